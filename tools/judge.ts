// This tool runs solutions on many cases. It shrinks each one's first failure to a few cells.

import type { Range } from "../lib/errors.ts";
import { clearProgress, tell } from "../lib/script.ts";
import { OutputClosed, writeOut } from "../lib/stdio.ts";
import { show } from "../lib/text.ts";
import type { Args } from "./cli/args.ts";
import { CASE_FLAGS, chooseProblem, readCaseOptions, VARIANT_NAMES } from "./cli/case_flags.ts";
import { tryWriting, writeFile } from "./cli/files.ts";
import { catchInterrupts } from "./cli/interrupt.ts";
import { afterDashes } from "./cli/shell.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { findHiddenFault } from "./diagnosis/hidden_fault.ts";
import type { Investigation } from "./diagnosis/investigate.ts";
import { judgeSolutions, type Solution } from "./diagnosis/judge_solutions.ts";
import { caseInFile, type CaseSet, casesInFolder, generatedCases } from "./judging/cases.ts";
import { ownPathOf, rowsFor } from "./judging/programs/rows.ts";
import { unusedOf } from "./judging/programs/unused.ts";
import { readRoll, type Roll } from "./judging/roll.ts";
import { MOST_TIME_OUTS } from "./judging/scores.ts";
import { anySeed, COUNT, SEED, USUAL_COUNT } from "./kit/case_sets.ts";
import type { Problem } from "./kit/problem.ts";
import { PROBLEMS } from "./problems/mod.ts";
import { describeReport } from "./report/describe.ts";
import { handBack } from "./report/hand_back.ts";
import { toJson } from "./report/json.ts";
import { describeClass, describeUnused, formatCsv } from "./report/marks.ts";
import type { Report } from "./report/report.ts";
import { ReportsFolder } from "./report/reports_folder.ts";
import { saveFiles, solutionWords, stemFor, withSaved } from "./report/save.ts";
import { inFull } from "./report/words.ts";
import { LANGUAGES } from "./running/languages/mod.ts";

const USUAL_MOST_JOBS = 4;

const help = `Finds a case on which a solution fails, shrinks it, and shows what went wrong.

Usage: deno task judge PROBLEM [flags] FILE_OR_FOLDER...
       deno task judge PROBLEM [flags] -- COMMAND...

  PROBLEM                 ${Object.keys(PROBLEMS).join(", ")}
  FILE                    a source file: ${LANGUAGES.map(({ name }) => name).join(", ")}
                          It may use the files beside it.
  FOLDER                  a class: the programs in and below it
  COMMAND                 any other solution; run in this folder, with no shell
  --variant NAME          the form of another judge: ${VARIANT_NAMES}
  --cases N               run N random cases after the edge cases (default ${USUAL_COUNT})
  --seed N                the same seed gives the same cases (default: any)
  --shape NAME, --rows N  and the other flags of generate: only such random cases
  --case FILE             judge one input of your own
  --dir DIR               judge each test in DIR, and check its answer file
  --time-limit SECONDS    for a run; for station, for each map (default 2)
  --memory-limit MB       the most memory that a run may use (default: no limit)
  --flags=TEXT            more flags for the compiler, as in --flags=-std=c++20
  --shrink-time SECONDS   the CPU time for shrinking (default 10); 0 also skips slow
                          experiments, and the check of C or C++ with sanitizers after an AC
  --all                   go on after a failure, up to ${MOST_TIME_OUTS} time-outs, and count the cases passed
  --jobs N                how many cases run at once (default: the cores, up to ${USUAL_MOST_JOBS}; for a COMMAND, 1)
  --csv FILE              also write the marks for a spreadsheet; --force replaces an existing FILE
  --reports DIR           for a class: a new or empty folder (default: reports-PROBLEM-N)
  --json                  print the report as JSON; for a class, an array

Verdicts: AC, WA, TLE, MLE, RE, CE; for station also PV (protocol) and PLE (too many moves).
SKIP is for what could not be judged. Its row says what to do.
Exit: 0 for AC, 1 for any other verdict or a bad file, 2 wrong usage or a source that is SKIP.

Examples:
  deno task judge roboti mine.py
  deno task judge lost_car --variant luogu P1189.cpp
  deno task judge roboti --dir tests --all --csv marks.csv class/
  deno task judge station --cases 10 --time-limit 1 -- ./mine
`;

const GENERATING_FLAGS = ["cases", "seed", ...CASE_FLAGS];
const JUDGING_FLAGS = ["time-limit", "memory-limit", "shrink-time", "flags", "jobs"];

const MEGABYTES: Range = { name: "megabytes", min: 1, max: 1_000_000 };

const JOBS: Range = { name: "the number of jobs", min: 1, max: 64 };

function chooseCases(args: Args, problem: Problem): CaseSet {
  args.exclude("case", ["dir", ...GENERATING_FLAGS]);
  args.exclude("dir", GENERATING_FLAGS);
  const file = args.text("case");
  if (file) return caseInFile(problem, file);
  const folder = args.text("dir");
  if (folder) return casesInFolder(problem, folder);
  const count = args.integer("cases", { ...COUNT, min: 0 }) ?? USUAL_COUNT;
  const seed = args.integer("seed", SEED) ?? anySeed();
  return generatedCases(problem, { seed, count, options: readCaseOptions(args, problem) });
}

function checkSolutionWords({ words: [, file], command }: Args): void {
  if (file !== undefined && command.length > 0) {
    throw new UsageError(
      `found both ${show(file)} and a command after "--", wanted one solution or the other`,
    );
  }
  if (file === undefined && !command[0]) {
    throw new UsageError(
      `found no solution; give its source file, or its command ${afterDashes()}`,
    );
  }
}

/** This goes on even if nobody reads any more, so that the exit code still tells the verdict. */
function print(text: string): void {
  clearProgress();
  try {
    writeOut(text);
  } catch (error) {
    if (!(error instanceof OutputClosed)) throw error;
  }
}

function readJudging(args: Args, problem: Problem): Investigation {
  const cores = Math.min(navigator.hardwareConcurrency, USUAL_MOST_JOBS);
  return {
    problem,
    timeLimit: args.seconds("time-limit") ?? problem.variant?.timeLimit ?? 2,
    memoryLimit: args.integer("memory-limit", MEGABYTES) ?? problem.variant?.memoryLimit,
    shrinkSeconds: args.seconds("shrink-time", 0) ?? 10,
    // The runs of a command share the user's folder.
    jobs: args.integer("jobs", JOBS) ?? (args.command.length > 0 ? 1 : cores),
    all: args.has("all"),
    set: chooseCases(args, problem),
    signal: catchInterrupts(),
  };
}

function checkCsv(args: Args): void {
  const path = args.text("csv");
  if (path) tryWriting(path, args.has("force"));
}

function writeCsv(args: Args, reports: readonly Report[], { problem }: Investigation): void {
  const path = args.text("csv");
  if (path) writeFile(path, { data: formatCsv(reports, problem.name), replace: args.has("force") });
}

function printJson(value: object): void {
  print(`${JSON.stringify(value, null, 2)}\n`);
}

/** If the roll has no student, the solution is the user's command. */
async function judgeOne(
  args: Args,
  { students, flags }: Roll,
  judging: Investigation,
): Promise<number> {
  const { problem, signal } = judging;
  const { command } = args;
  const file = students.at(0)?.path;
  checkCsv(args);
  const cases = judging.set.cases();
  const solutions: Solution[] = file
    ? await rowsFor({ students }, judging)
    : [{ kind: "command", program: { command } }];
  let [report] = await Array.fromAsync(judgeSolutions(solutions, cases, judging));
  const { skip } = report;
  if (skip?.why === "interrupted") return signal.reason;
  if (skip?.why === "cannot-run" && !skip.stderr) throw new UsageError(skip.message);
  if (report.failure && report.verdict !== "CE") {
    const solution = file ? solutionWords(file, flags) : ["--", ...command];
    const files = await saveFiles(report, { stem: stemFor(report.failure, problem), problem });
    if (files) report = withSaved(report, { files, solution }, judging);
  }
  if (!args.has("json")) print(describeReport(report));
  const wasInterrupted = signal.aborted;

  // This takes some seconds, so the verdict is printed first.
  const [row] = solutions;
  const fault = report.verdict === "AC" && row.kind === "built" &&
    await findHiddenFault(row, judging);
  if (args.has("json")) {
    printJson(toJson(fault ? { ...report, notes: [...report.notes, fault] } : report));
  } else if (fault) print(`\n${inFull(fault)}\n`);

  if (!wasInterrupted) writeCsv(args, [report], judging);
  else if (args.has("csv")) tell("judge: Ctrl-C cut the judging short, so no CSV is written");
  if (report.skip) return 2;
  return report.verdict === "AC" ? 0 : 1;
}

/** A file in an unknown language does not change the exit code, unless all files are like that. */
function exitCodeOf(reports: readonly Report[]): number {
  const sources = reports.filter(({ skip }) => skip?.why !== "no-source");
  const isWhole = sources.every(({ skip, reportFile }) => !skip && reportFile);
  if (sources.length === 0 || !isWhole) return 2;
  return sources.every(({ verdict }) => verdict === "AC") ? 0 : 1;
}

async function markClass(
  args: Args,
  { students, flags, classFolder }: Required<Roll>,
  judging: Investigation,
): Promise<number> {
  const { problem, signal } = judging;
  const folder = new ReportsFolder(problem.name, args.text("reports"), classFolder);
  try {
    checkCsv(args); // This comes second, as the CSV file may be in the new folder.
  } catch (error) {
    folder.abandon();
    throw error;
  }

  const cases = judging.set.cases();
  const rows = await rowsFor({ students, classFolder }, judging);
  const reports: Report[] = [];
  for await (const report of judgeSolutions(rows, cases, judging)) {
    const name = folder.nameOf(report.file!);
    const ownPath = ownPathOf(rows[reports.length]);
    const student = { name, ownPath, folder: folder.claim(name), classFolder, flags };
    const isDone = report.skip?.why !== "interrupted";
    reports.push(isDone ? await handBack(report, student, judging) : report);
  }
  const unused = unusedOf(students, rows);
  if (args.has("json")) {
    printJson(reports.map(toJson));
    if (unused.length > 0) tell(describeUnused(unused).trimEnd());
  } else print(describeClass(reports, { all: args.has("all"), folder: folder.path, unused }));

  if (signal.aborted) {
    const noCsv = args.has("csv") ? ", so no CSV is written" : "";
    tell(
      `judge: Ctrl-C cut the marking short. It is not whole${noCsv}. The reports so far are kept`,
    );
    return signal.reason;
  }
  writeCsv(args, reports, judging);
  return exitCodeOf(reports);
}

function main(args: Args): Promise<number> {
  const problem = chooseProblem(args);
  checkSolutionWords(args);
  const reports = args.text("reports");
  const roll = readRoll(args.words.slice(1), {
    flags: args.text("flags"),
    outputs: [reports, args.text("csv")].flatMap((path) => path ?? []),
  });
  const { classFolder } = roll;
  if (reports && !classFolder) {
    throw new UsageError("--reports is for a class: give a folder, or several files");
  }
  const judging = readJudging(args, problem);
  if (classFolder) return markClass(args, { ...roll, classFolder }, judging);
  return judgeOne(args, roll, judging);
}

await runTool({
  name: "judge",
  help,
  values: [...GENERATING_FLAGS, ...JUDGING_FLAGS, "variant", "case", "dir", "csv", "reports"],
  switches: ["all", "force", "json"],
  takesCommand: true,
}, main);

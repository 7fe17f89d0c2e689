// Runs solutions on many cases, and shrinks the first that each fails to a few cells.

import type { Range } from "../lib/errors.ts";
import { clearProgress, showProgress } from "../lib/script.ts";
import { OutputClosed, writeOut } from "../lib/stdio.ts";
import { printable, show } from "../lib/text.ts";
import type { Args } from "./cli/args.ts";
import { CASE_FLAGS, chooseProblem, readCaseOptions, VARIANT_NAMES } from "./cli/case_flags.ts";
import { checkWritable, writeFile } from "./cli/files.ts";
import { catchInterrupts, exitIfInterrupted } from "./cli/interrupt.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { compileErrorReport } from "./diagnosis/compile_error.ts";
import { investigate, type Submission } from "./diagnosis/investigate.ts";
import { caseInFile, type CaseSet, casesInFolder, generatedCases } from "./judging/cases.ts";
import { MOST_TIME_OUTS, scoreAll } from "./judging/scores.ts";
import { readSources } from "./judging/sources.ts";
import { anySeed, COUNT, SEED, USUAL_COUNT } from "./kit/case_sets.ts";
import type { Problem } from "./kit/problem.ts";
import { PROBLEMS } from "./problems/mod.ts";
import { describeReport } from "./report/describe.ts";
import { toJson } from "./report/json.ts";
import { describeClass, formatCsv } from "./report/marks.ts";
import type { Report } from "./report/report.ts";
import { prefixFor, saveFailure, saveReport } from "./report/save.ts";
import { compile, type SourceFile } from "./running/compile.ts";
import { HAS_GROUPS } from "./running/kill.ts";
import { LANGUAGES } from "./running/languages.ts";
import { Queue } from "./running/queue.ts";

const USUAL_MOST_JOBS = 4;

const help = `Finds a case on which a solution fails, shrinks it, and shows what went wrong.

Usage: deno task judge PROBLEM [flags] FILE_OR_FOLDER...
       deno task judge PROBLEM [flags] -- COMMAND...

  PROBLEM                 ${Object.keys(PROBLEMS).join(", ")}
  FILE                    a source file: ${LANGUAGES.map(({ name }) => name).join(", ")}
  FOLDER                  a class: the source files in and below it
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
  --shrink-time SECONDS   the CPU time for shrinking (default 10); 0 also skips slow experiments
  --all                   go on after a failure, up to ${MOST_TIME_OUTS} time-outs, and count the cases passed
  --jobs N                how many cases run at once (default: the cores, up to ${USUAL_MOST_JOBS}; for a COMMAND, 1)
  --csv FILE              also write the marks for a spreadsheet; --force replaces an existing FILE
  --json                  print the report as JSON; for a class, an array

Verdicts: AC, WA, TLE, MLE, RE, CE; for station also PV (protocol) and PLE (too many moves).
Exit: 0 for AC, 1 for any other verdict or a bad file, 2 wrong usage.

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
    throw new UsageError('found no solution; give its source file, or its command after "--"');
  }
}

/** Prints, and goes on if nobody reads any more, so that the exit code is still the verdict's. */
function print(text: string): void {
  clearProgress();
  try {
    writeOut(text);
  } catch (error) {
    if (!(error instanceof OutputClosed)) throw error;
  }
}

/** The report on each solution, in order. */
async function judge(
  args: Args,
  problem: Problem,
  { sources, isClass }: ReturnType<typeof readSources>,
): Promise<Report[]> {
  // The runs of a command share the user's folder.
  const usualJobs = sources.length > 0
    ? Math.min(navigator.hardwareConcurrency, USUAL_MOST_JOBS)
    : 1;
  const settings = {
    problem,
    timeLimit: args.seconds("time-limit") ?? problem.variant?.timeLimit ?? 2,
    memoryLimit: args.integer("memory-limit", MEGABYTES) ?? problem.variant?.memoryLimit,
    shrinkSeconds: args.seconds("shrink-time", 0) ?? 10,
    jobs: args.integer("jobs", JOBS) ?? usualJobs,
    all: args.has("all"),
    set: chooseCases(args, problem),
  };
  const judging = { ...settings, signal: catchInterrupts() };
  const { set, signal, jobs } = judging;
  const prefixOf = (path: string | undefined): string =>
    prefixFor(problem, isClass ? path : undefined);

  async function enter(source: SourceFile): Promise<Submission | Report> {
    const { path } = source;
    showProgress(() => `compiling ${printable(path)}`, { atOnce: true });
    const program = await compile(source, signal);
    if (!("command" in program)) return compileErrorReport(source, program, judging);
    return { source, program };
  }

  const { command } = args;
  const entries = sources.length > 0
    ? await Array.fromAsync(new Queue(jobs).map(sources, enter))
    : [{ program: { command } }];
  await exitIfInterrupted(signal);
  const submissions = entries.filter((entry) => "program" in entry);
  const scores = await scoreAll(submissions.map(({ program }) => program), set, judging);
  await exitIfInterrupted(signal);

  // In a class each solution has a folder of its own, so they can be tried side by side, where CPU time is known.
  const width = HAS_GROUPS ? Math.min(jobs, entries.length) : 1;
  async function reportOn(entry: Submission | Report): Promise<Report> {
    let report = "program" in entry
      ? await investigate(entry, scores[submissions.indexOf(entry)], {
        ...judging,
        jobs: Math.floor(jobs / width),
      })
      : entry;
    if ("program" in entry && report.failure) {
      const { source } = entry as Submission;
      const asItIs = judging.shrinkSeconds === 0 ? ["--shrink-time", "0"] : [];
      const flags = source?.flags.length ? [`--flags=${source.flags.join(" ")}`] : [];
      const solution = [...asItIs, ...flags, ...source ? [source.path] : ["--", ...command]];
      const saved = saveFailure(report, { prefix: prefixOf(report.file), solution }, judging);
      report = { ...report, failure: { ...report.failure, saved } };
    }
    if (!isClass || !report.failure) return report;
    return { ...report, reportFile: saveReport(report, prefixOf(report.file)) };
  }
  return await Array.fromAsync(new Queue(width).map(entries, reportOn));
}

async function main(args: Args): Promise<number> {
  const problem = chooseProblem(args);
  checkSolutionWords(args);
  const csv = args.text("csv");
  const replace = args.has("force");
  if (csv) checkWritable(csv, replace);
  const named = readSources(args.words.slice(1), args.text("flags"));
  const reports = await judge(args, problem, named);

  if (args.has("json")) {
    print(`${JSON.stringify(named.isClass ? reports.map(toJson) : toJson(reports[0]), null, 2)}\n`);
  } else if (named.isClass) print(describeClass(reports, { all: args.has("all") }));
  else print(describeReport(reports[0]));
  if (csv) writeFile(csv, { data: formatCsv(reports, problem.name), replace });
  return reports.every(({ verdict }) => verdict === "AC") ? 0 : 1;
}

await runTool({
  name: "judge",
  help,
  values: [...GENERATING_FLAGS, ...JUDGING_FLAGS, "variant", "case", "dir", "csv"],
  switches: ["all", "force", "json"],
  takesCommand: true,
}, main);

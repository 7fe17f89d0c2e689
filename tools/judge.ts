// Runs solutions on many cases, and shrinks the first that each fails to a few cells.

import type { Range } from "../lib/errors.ts";
import { clearProgress, showProgress } from "../lib/script.ts";
import { OutputClosed, writeOut } from "../lib/stdio.ts";
import { printable, show } from "../lib/text.ts";
import { type Args, valueFlags } from "./cli/args.ts";
import { CASE_FLAGS, chooseProblem, readCaseOptions, VARIANT_NAMES } from "./cli/case_flags.ts";
import { expandStars } from "./cli/files.ts";
import { catchInterrupts, exitIfInterrupted } from "./cli/interrupt.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { compileErrorReport, investigate, type Submission } from "./diagnosis/investigate.ts";
import { caseInFile, type CaseSet, casesInFolder, generatedCases } from "./judging/cases.ts";
import { describeClass, describeReport } from "./judging/describe.ts";
import type { Report } from "./judging/report.ts";
import { scoreAll } from "./judging/scores.ts";
import { anySeed, COUNT, SEED, USUAL_COUNT } from "./kit/case_sets.ts";
import type { Problem } from "./kit/problem.ts";
import { PROBLEMS } from "./problems/mod.ts";
import { compile, readSource } from "./running/compile.ts";
import { LANGUAGES } from "./running/languages.ts";

const help = `Finds a case on which a solution fails, shrinks it, and shows what went wrong.

Usage: deno task judge PROBLEM [flags] FILE...
       deno task judge PROBLEM [flags] -- COMMAND...

  PROBLEM                 ${Object.keys(PROBLEMS).join(", ")}
  FILE                    a source file: ${LANGUAGES.map(({ name }) => name).join(", ")}
  COMMAND                 any other solution; run in this folder, with no shell
  --variant NAME          the form of another judge: ${VARIANT_NAMES}
  --cases N               run N random cases after the edge cases (default ${USUAL_COUNT})
  --seed N                the same seed gives the same cases (default: any)
  --shape NAME, --rows N  and the other flags of generate: only such random cases
  --case FILE             judge one input of your own
  --dir DIR               judge each test in DIR, and check its answer file
  --time-limit SECONDS    for a run; for station, for each map (default 2)
  --memory-limit MB       the most memory that a run may use (default: no limit)
  --shrink-time SECONDS   the most to spend on shrinking (default 10; 0 is off)
  --json                  print the report as JSON; for several files, an array

Verdicts: AC, WA, TLE, MLE, RE, CE; for station also PV (protocol) and PLE (too many moves).
Exit: 0 for AC, 1 for any other verdict or a bad file, 2 wrong usage.

Examples:
  deno task judge roboti mine.py
  deno task judge lost_car --variant luogu P1189.cpp
  deno task judge roboti --dir data/secret class/*.cpp
  deno task judge station --cases 10 --time-limit 1 -- ./mine
`;

const MEGABYTES: Range = { name: "megabytes", min: 1, max: 1_000_000 };

function chooseCases(args: Args, problem: Problem): CaseSet {
  const generating = ["cases", "seed", ...CASE_FLAGS];
  args.exclude("case", ["dir", ...generating]);
  args.exclude("dir", generating);
  const file = args.text("case");
  if (file) return caseInFile(problem, file);
  const folder = args.text("dir");
  if (folder) return casesInFolder(problem, folder);
  const count = args.integer("cases", { ...COUNT, min: 0 }) ?? USUAL_COUNT;
  const seed = args.integer("seed", SEED) ?? anySeed();
  return generatedCases(problem, { seed, count, options: readCaseOptions(args, problem) });
}

function chooseFiles({ words, command }: Args): string[] {
  const files = words.slice(1).flatMap(expandStars);
  if (files.length > 0 && command.length > 0) {
    throw new UsageError(
      `found both ${show(files[0])} and a command after "--", wanted one solution or the other`,
    );
  }
  if (files.length === 0 && !command[0]) {
    throw new UsageError('found no solution; give its source file, or its command after "--"');
  }
  return files;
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

/** The report on each solution, in order, as soon as it is made. */
async function* judge(
  args: Args,
  problem: Problem,
  files: readonly string[],
): AsyncGenerator<Report> {
  const timeLimit = args.seconds("time-limit") ?? problem.variant?.timeLimit ?? 2;
  const memoryLimit = args.integer("memory-limit", MEGABYTES) ?? problem.variant?.memoryLimit;
  const shrinkSeconds = args.seconds("shrink-time", 0) ?? 10;
  const sources = files.map(readSource);
  const set = chooseCases(args, problem);
  const signal = catchInterrupts();
  const judging = { problem, timeLimit, memoryLimit, signal };

  const entries: (Submission | Report)[] = [];
  for (const source of sources) {
    const file = source.path;
    showProgress(() => `compiling ${printable(file)}`, { atOnce: true });
    const program = await compile(source, { signal });
    await exitIfInterrupted(signal);
    entries.push(
      "command" in program
        ? { source, words: [file], program }
        : compileErrorReport(file, program, set),
    );
  }
  if (files.length === 0) {
    entries.push({ words: ["--", ...args.command], program: { command: args.command } });
  }

  const submissions = entries.filter((entry) => "program" in entry);
  const scores = await scoreAll(submissions.map(({ program }) => program), set, judging);
  for (const entry of entries) {
    if ("program" in entry) {
      yield investigate(entry, scores[submissions.indexOf(entry)], {
        ...judging,
        set,
        shrinkSeconds,
      });
    } else yield entry;
  }
}

async function main(args: Args): Promise<number> {
  const problem = chooseProblem(args);
  const files = chooseFiles(args);
  const several = files.length > 1;
  const reports: Report[] = [];
  for await (const report of judge(args, problem, files)) {
    reports.push(report);
    if (args.has("json")) continue;
    print(
      several
        ? `== ${printable(report.file!)}\n${describeReport(report)}\n`
        : describeReport(report),
    );
  }
  if (args.has("json")) print(`${JSON.stringify(several ? reports : reports[0], null, 2)}\n`);
  else if (several) print(describeClass(reports));
  return reports.every(({ verdict }) => verdict === "AC") ? 0 : 1;
}

await runTool({
  name: "judge",
  help,
  flags: {
    ...valueFlags("variant", "cases", "seed", ...CASE_FLAGS, "case", "dir"),
    ...valueFlags("time-limit", "memory-limit", "shrink-time"),
    json: "boolean",
  },
  takesCommand: true,
}, main);

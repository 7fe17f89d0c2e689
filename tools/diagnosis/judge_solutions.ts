// From solutions to their reports: compile them, run the cases, and explain each failure.
import { showProgress } from "../../lib/script.ts";
import { printable } from "../../lib/text.ts";
import { UsageError } from "../cli/usage.ts";
import type { Entry, Skip } from "../judging/roll.ts";
import { scoreAll } from "../judging/scores.ts";
import { nothingRun, type Report } from "../report/report.ts";
import { compile } from "../running/compile.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import { Queue } from "../running/queue.ts";
import { compileErrorReport } from "./compile_error.ts";
import { investigate, type Investigation, type Submission } from "./investigate.ts";

/** So many solutions share each case that is made. Their reports are done before the next ones begin. */
const GROUP = 10;

/** A file or folder of the user's, or a command. */
type Solution = Entry | { readonly command: readonly string[] };

function skipped(file: string | undefined, skip: Skip, { set }: Investigation): Report {
  return { file, verdict: "SKIP", ...nothingRun(set), skip, notes: [] };
}

/** Something to run, or else the report already. */
async function prepare(solution: Solution, judging: Investigation): Promise<Submission | Report> {
  if ("command" in solution) return { program: solution };
  const { path } = solution;
  if (solution.skip) return skipped(path, solution.skip, judging);
  if (judging.signal.aborted) return skipped(path, { why: "interrupted" }, judging);
  const { source } = solution;
  showProgress(() => `compiling ${printable(path)}`, { atOnce: true });
  try {
    const program = await compile(source, judging.signal);
    if (judging.signal.aborted) return skipped(path, { why: "interrupted" }, judging);
    if ("command" in program) return { source, program };
    return await compileErrorReport(source, program, judging);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return skipped(path, { why: "cannot-run", message: error.message }, judging);
  }
}

async function* judgeGroup(
  solutions: readonly Solution[],
  judging: Investigation,
): AsyncGenerator<Report> {
  const { set, jobs } = judging;
  const cases = judging.signal.aborted ? [] : set.cases();
  const prepared = await Array.fromAsync(
    new Queue(jobs).map(solutions, (solution) => prepare(solution, judging)),
  );
  const submissions = prepared.filter((each) => "program" in each);
  const programs = submissions.map(({ program }) => program);
  const scores = await scoreAll(programs, { cases, count: set.count }, judging);

  // Failures are explained side by side where CPU time is known, as they then do not disturb each other.
  const failures = scores.filter(({ failure }) => failure).length;
  const width = HAS_GROUPS ? Math.max(1, Math.min(jobs, failures)) : 1;
  yield* new Queue(width).map(prepared, async (each) => {
    if (!("program" in each)) return each;
    const score = scores[submissions.indexOf(each)];
    const file = each.source?.path;
    if (score.cannotRun) {
      return skipped(file, { why: "cannot-run", message: score.cannotRun }, judging);
    }
    if (!score.failure && score.passed < set.count) {
      return skipped(file, { why: "interrupted" }, judging);
    }
    return await investigate(each, score, { ...judging, jobs: Math.floor(jobs / width) });
  });
}

/** A report on each solution, in order. After Ctrl-C, those that are not judged yet are SKIP. */
export async function* judgeSolutions(
  solutions: readonly Solution[],
  judging: Investigation,
): AsyncGenerator<Report> {
  for (let first = 0; first < solutions.length; first += GROUP) {
    const group = solutions.slice(first, first + GROUP);
    yield* judgeGroup(group, judging);
  }
}

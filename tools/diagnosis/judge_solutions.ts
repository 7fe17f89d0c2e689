// From compiled solutions to their reports: run the cases, and explain each failure.
import { UsageError } from "../cli/usage.ts";
import type { Cases } from "../judging/cases.ts";
import { usesOf } from "../judging/programs/assemble.ts";
import { doubtAboutMissing } from "../judging/programs/missing.ts";
import type { Row } from "../judging/programs/rows.ts";
import { type Score, scoreAll } from "../judging/scores.ts";
import { type Skip, skipForDoubt, skipForFault } from "../judging/skip.ts";
import { nothingRun, type Report } from "../report/report.ts";
import type { Program } from "../running/compile.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import { Queue } from "../running/queue.ts";
import { checkRoom } from "../running/scratch.ts";
import { compileErrorReport } from "./compile_error.ts";
import { investigate, type Investigation } from "./investigate.ts";

/** So many solutions share each case that is made. Their reports are done before the next ones begin. */
const GROUP = 10;

/** A file or folder of the user's, or a command. */
type Solution = Row | Program;

function programOf(solution: Solution): Program | undefined {
  if ("command" in solution) return solution;
  return !solution.skip && "command" in solution.build ? solution.build : undefined;
}

/** Why a program that was started gets no mark, if it does not. */
function whyUnmarked(solution: Solution, score: Score, count: number): Skip | undefined {
  if (score.cannotRun) return skipForFault({ message: score.cannotRun });
  if (!score.failure) return score.passed < count ? { why: "interrupted" } : undefined;
  const { verdict, stderr } = score.failure.trial;
  if (verdict !== "RE" || !("build" in solution)) return undefined;
  checkRoom(stderr.end, solution.source.text);
  const doubt = doubtAboutMissing(stderr.end, solution, solution.home);
  return doubt && skipForDoubt(doubt, solution.path);
}

/** With no score, it has not run. Gives a `Skip` if it gets no mark. */
async function reportOn(
  solution: Solution,
  score: Score | undefined,
  judging: Investigation,
): Promise<Report | Skip> {
  const skip = score && whyUnmarked(solution, score, judging.set.count);
  if (skip) return skip;
  if ("command" in solution) return await investigate({ program: solution }, score!, judging);
  if (solution.skip) return solution.skip;
  const { source, build } = solution;
  const report = "command" in build
    ? await investigate({ source, program: build }, score!, judging)
    : await compileErrorReport(source, build, judging);
  return { ...report, uses: usesOf(solution) };
}

async function* judgeGroup(
  solutions: readonly Solution[],
  cases: Cases,
  judging: Investigation,
): AsyncGenerator<Report> {
  const { set, jobs } = judging;
  const programs = solutions.flatMap((solution) => programOf(solution) ?? []);
  const scores = await scoreAll(programs, { cases, count: set.count }, judging);

  // Failures are explained side by side where CPU time is known, as they then do not disturb each other.
  const failures = solutions.length - scores.filter(({ failure }) => !failure).length;
  const width = HAS_GROUPS ? Math.max(1, Math.min(jobs, failures)) : 1;
  yield* new Queue(width).map(solutions, async (solution): Promise<Report> => {
    const score = scores[programs.indexOf(programOf(solution)!)];
    const result = await reportOn(solution, score, { ...judging, jobs: Math.floor(jobs / width) })
      .catch((error) => error instanceof UsageError ? skipForFault(error) : Promise.reject(error));
    if ("verdict" in result) return result;
    const file = "path" in solution ? solution.path : undefined;
    return { file, verdict: "SKIP", ...nothingRun(set), skip: result, notes: [] };
  });
}

/**
 * A report on each solution, in order. After Ctrl-C, those that are not judged yet are SKIP.
 * `first` are cases that were begun earlier, so that they were made while the solutions were compiled.
 */
export async function* judgeSolutions(
  solutions: readonly Solution[],
  first: Cases,
  judging: Investigation,
): AsyncGenerator<Report> {
  for (let start = 0; start < solutions.length; start += GROUP) {
    const cases = start === 0 ? first : judging.signal.aborted ? [] : judging.set.cases();
    yield* judgeGroup(solutions.slice(start, start + GROUP), cases, judging);
  }
}

// This file runs the cases on compiled solutions, explains each failure, and gives the reports.
import { dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import type { Cases } from "../judging/cases.ts";
import type { Row } from "../judging/programs/rows.ts";
import { type Score, scoreAll } from "../judging/scores.ts";
import { type Skip, skipForError, skipForFault } from "../judging/skip.ts";
import { nothingRun, type Report } from "../report/report.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import type { Program } from "../running/program.ts";
import { Queue } from "../running/queue.ts";
import { compileErrorReport } from "./compile_error.ts";
import { investigate, type Investigation } from "./investigate.ts";
import { whyUnmarked } from "./unmarked.ts";

/** Each case is made once for this many solutions. One group is finished before the next begins. */
const GROUP = 10;

/** A solution is a file or a folder of the user's, or a command. */
export type Solution = Row | { readonly kind: "command"; readonly program: Program };

function programOf(solution: Solution): Program | undefined {
  if (solution.kind === "command") return solution.program;
  return solution.kind === "built" && solution.build.kind === "compiled"
    ? solution.build
    : undefined;
}

/** A solution that has not run has no score. The result is a `Skip` if it gets no mark. */
async function reportOn(
  solution: Solution,
  score: Score | undefined,
  judging: Investigation,
): Promise<Report | Skip> {
  const { set } = judging;
  if (score?.cannotRun) return skipForFault(score.cannotRun);
  if (score && !score.failure && score.passed < set.count) return { why: "interrupted" };
  if (solution.kind === "command") return await investigate(solution, score!, judging);
  if (solution.kind === "skipped") return solution.skip;

  const skip = await whyUnmarked(solution, score, judging);
  if (skip) return skip;
  const { source, build } = solution;
  if (build.kind === "error") return compileErrorReport(source, build, set);
  return await investigate({ source, program: build }, score!, judging);
}

/** A report names a row's other files by their paths from the source's folder. */
function filesOf(row: Row): Pick<Report, "file" | "uses" | "partOf"> {
  const names = (paths: readonly string[]): string[] | undefined =>
    paths.length > 0 ? paths.map((path) => pathFrom(dirname(row.path), path)).sort() : undefined;
  return {
    file: row.path,
    uses: names(row.uses),
    partOf: names(row.kind === "built" ? row.partOf : []),
  };
}

async function* judgeGroup(
  solutions: readonly Solution[],
  cases: Cases,
  judging: Investigation,
): AsyncGenerator<Report> {
  const { set, jobs } = judging;
  const programs = solutions.flatMap((solution) => programOf(solution) ?? []);
  const scores = await scoreAll(programs, { cases, count: set.count }, judging);

  // We explain failures side by side only where the system tells CPU time, because there the runs
  // do not disturb each other's times.
  const failures = solutions.length - scores.filter(({ failure }) => !failure).length;
  const width = HAS_GROUPS ? Math.max(1, Math.min(jobs, failures)) : 1;
  yield* new Queue(width).map(solutions, async (solution): Promise<Report> => {
    const score = scores[programs.indexOf(programOf(solution)!)];
    const result = await reportOn(solution, score, { ...judging, jobs: Math.floor(jobs / width) })
      .catch(skipForError);
    const files = solution.kind === "command" ? {} : filesOf(solution);
    if ("verdict" in result) return { ...result, ...files };
    return { ...files, verdict: "SKIP", ...nothingRun(set), skip: result, notes: [] };
  });
}

/**
 * This gives a report on each solution, in order. After Ctrl-C, those that are not judged yet are
 * SKIP. The first group uses the cases in `first`, which were made while the solutions compiled.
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

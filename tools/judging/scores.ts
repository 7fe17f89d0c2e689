// Running one solution, or a class of them, on the same cases.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import { exitIfInterrupted } from "../cli/interrupt.ts";
import type { Problem } from "../kit/problem.ts";
import type { Program } from "../running/compile.ts";
import type { Limits } from "../running/run.ts";
import { firstLines } from "../running/stderr.ts";
import type { CaseSet, TestCase } from "./cases.ts";
import { runTrial, type Trial } from "./trial.ts";

/** What one solution has done so far. */
export interface Score {
  passed: number;
  /** The most in any run. The last two are absent where the system cannot tell them. */
  seconds: number;
  cpuSeconds?: number;
  megabytes?: number;
  /** On each map that it played: its moves, and those of our solver. */
  readonly moves: { readonly yours: number[]; readonly ours: number[] };
  /** The first case that it passed while it wrote to stderr. */
  stderr?: { readonly case: string; readonly text: string };
  /** The first case that it failed, after which it ran no more. */
  failure?: { readonly case: TestCase; readonly trial: Trial };
  /** Some of the small inputs that it passed, which a guess at its mistake must fit too. */
  readonly smallPasses: Input[];
}

export interface Judging extends Limits {
  readonly problem: Problem;
  readonly signal: AbortSignal;
}

/** The longest input that counts as small. */
export const SMALL_INPUT = 3000;
const MOST_SMALL_PASSES = 300;

function larger(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined ? b : Math.max(a, b ?? 0);
}

function record(score: Score, testCase: TestCase, trial: Trial): void {
  score.seconds = Math.max(score.seconds, trial.seconds);
  score.cpuSeconds = larger(score.cpuSeconds, trial.cpuSeconds);
  score.megabytes = larger(score.megabytes, trial.megabytes);
  score.moves.yours.push(...trial.dialogue?.moves ?? []);
  if (trial.verdict !== "AC") {
    score.failure = { case: testCase, trial };
    return;
  }
  score.passed++;
  if (trial.input.length <= SMALL_INPUT && score.passed <= MOST_SMALL_PASSES) {
    score.smallPasses.push(trial.input);
  }
  const text = firstLines(trial.stderr);
  if (text) score.stderr ??= { case: testCase.name, text };
}

/** Runs each program up to its first failure. Each case is made and solved once for them all. */
export async function scoreAll(
  programs: readonly Program[],
  { cases, count }: CaseSet,
  { problem, ...options }: Judging,
): Promise<Score[]> {
  const scores = programs.map((): Score => ({
    passed: 0,
    seconds: 0,
    smallPasses: [],
    moves: { yours: [], ours: [] },
  }));
  let number = 0;
  for (const testCase of cases) {
    const { input, wanted = problem.answer(input) } = testCase;
    number++;
    showProgress(() => `case ${number} of ${count}`, { atOnce: true });
    const ourMoves = problem.interactive ? problem.ourMoves(input) : undefined;
    const ours: number[] = [];
    for (const [i, score] of scores.entries()) {
      if (score.failure) continue;
      const trial = await runTrial(problem, { input, wanted }, {
        ...options,
        program: programs[i],
      });
      await exitIfInterrupted(options.signal);
      record(score, testCase, trial);

      const maps = trial.dialogue?.moves.length ?? 0;
      while (ours.length < maps) {
        ours.push(ourMoves!.next().value);
        await exitIfInterrupted(options.signal);
      }
      score.moves.ours.push(...ours.slice(0, maps));
    }
    if (scores.every(({ failure }) => failure)) break;
  }
  return scores;
}

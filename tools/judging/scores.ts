// Running one solution, or a class of them, on the same cases.
import { showProgress } from "../../lib/script.ts";
import { exitIfInterrupted } from "../cli/interrupt.ts";
import { USUAL_COUNT } from "../kit/case_sets.ts";
import type { Problem } from "../kit/problem.ts";
import type { Program } from "../running/compile.ts";
import type { Limits } from "../running/run.ts";
import { firstLines } from "../running/stderr.ts";
import { type CaseSet, generatedCases } from "./cases.ts";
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
  failure?: { readonly case: string; readonly trial: Trial };
}

export interface Judging extends Limits {
  readonly problem: Problem;
  readonly signal: AbortSignal;
}

function larger(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined ? b : Math.max(a, b ?? 0);
}

function record(score: Score, name: string, trial: Trial): void {
  score.seconds = Math.max(score.seconds, trial.seconds);
  score.cpuSeconds = larger(score.cpuSeconds, trial.cpuSeconds);
  score.megabytes = larger(score.megabytes, trial.megabytes);
  score.moves.yours.push(...trial.dialogue?.moves ?? []);
  if (trial.verdict !== "AC") {
    score.failure = { case: name, trial };
    return;
  }
  score.passed++;
  const text = firstLines(trial.stderr);
  if (text) score.stderr ??= { case: name, text };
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
    moves: { yours: [], ours: [] },
  }));
  let number = 0;
  for (const { name, input, wanted = problem.answer(input) } of cases) {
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
      record(score, name, trial);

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

/** The variant, if any, whose cases a program passes. */
export async function variantPassed(
  program: Program,
  seed: number,
  { problem, ...options }: Judging,
): Promise<Problem | undefined> {
  for (const variant of Object.values(problem.variants)) {
    showProgress(() => `trying --variant ${variant.variant!.name}`, { atOnce: true });
    let passes = true;
    for (const testCase of generatedCases(variant, { seed, count: USUAL_COUNT }).cases) {
      const { verdict } = await runTrial(variant, testCase, { ...options, program });
      passes = verdict === "AC" && !options.signal.aborted;
      if (!passes) break;
    }
    if (passes) return variant;
  }
}

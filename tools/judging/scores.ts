// This file runs one solution, or a whole class, on the same cases.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import { hearSignals } from "../cli/interrupt.ts";
import { UsageError } from "../cli/usage.ts";
import type { Problem } from "../kit/problem.ts";
import type { TestCase } from "../kit/test_cases.ts";
import type { Program } from "../running/program.ts";
import type { Use } from "../running/launch.ts";
import { Queue } from "../running/queue.ts";
import type { Limits } from "../running/run.ts";
import { firstLines } from "../running/stderr.ts";
import type { Cases } from "./cases.ts";
import { runTrial, type Trial } from "./trial.ts";

/** A score sums up one solution's runs so far. Its times and memory are the highest of any run. */
export interface Score extends Use {
  passed: number;
  failed: number;
  timeOuts: number;
  seconds: number;
  charged: number;
  /** For each map that it played, these count its moves and those of our solver. */
  readonly moves: { readonly yours: number[]; readonly ours: number[] };
  /** This is the first case that it passed while it wrote to stderr. */
  stderr?: { readonly case: string; readonly text: string };
  /** This is the first case that timed out beside other runs, and then passed alone. */
  passedAlone?: string;
  /** If the solution could not be started, this says why. */
  cannotRun?: string;
  /** This is the first case that it failed. */
  failure?: { readonly case: TestCase; readonly trial: Trial };
  /** This is the first case that it failed among those that are not strictly valid. */
  failedInvalid?: TestCase;
  /** It has passed these small inputs. A classic mistake that we name must pass them too. */
  readonly smallPasses: Input[];
}

export interface Judging extends Limits {
  readonly problem: Problem;
  readonly signal: AbortSignal;
  /** This many runs go side by side. */
  readonly jobs: number;
  /** If this is true, the judging goes on after a failure. */
  readonly all?: boolean;
}

/** An input up to this length counts as small. */
export const SMALL_INPUT = 3000;
const MOST_SMALL_PASSES = 300;
/** Even with --all, a solution is not run again after this many time-outs. */
export const MOST_TIME_OUTS = 3;

/** In a turn, one program runs on one case. */
interface Turn {
  readonly testCase: TestCase;
  readonly program: Program;
  readonly score: Score;
}

function larger(a: number | undefined, b: number | undefined): number | undefined {
  return a === undefined ? b : Math.max(a, b ?? 0);
}

function record(score: Score, testCase: TestCase, trial: Trial): void {
  score.seconds = Math.max(score.seconds, trial.seconds);
  score.charged = Math.max(score.charged, trial.charged);
  score.cpuSeconds = larger(score.cpuSeconds, trial.cpuSeconds);
  score.megabytes = larger(score.megabytes, trial.megabytes);
  const moves = trial.kind === "dialogue" ? trial.dialogue.moves : [];
  score.moves.yours.push(...moves);
  score.moves.ours.push(...testCase.ourMoves?.slice(0, moves.length) ?? []);
  if (trial.verdict !== "AC") {
    score.failure ??= { case: testCase, trial };
    if (testCase.fault) score.failedInvalid ??= testCase;
    score.failed++;
    if (trial.verdict === "TLE") score.timeOuts++;
    return;
  }
  score.passed++;
  if (trial.input.length <= SMALL_INPUT && score.passed <= MOST_SMALL_PASSES) {
    score.smallPasses.push(trial.input);
  }
  const text = firstLines(trial.stderr);
  if (text) score.stderr ??= { case: testCase.name, text };
}

/**
 * This runs each program on the cases, up to its first failure unless `all` is set. Each case is
 * made and solved once for all the programs.
 */
export async function scoreAll(
  programs: readonly Program[],
  { cases, count }: { cases: Cases; count: number },
  { problem, jobs, all, ...options }: Judging,
): Promise<Score[]> {
  const scores = programs.map((): Score => ({
    passed: 0,
    failed: 0,
    timeOuts: 0,
    seconds: 0,
    charged: 0,
    smallPasses: [],
    moves: { yours: [], ours: [] },
  }));
  const isOver = ({ failed, timeOuts, cannotRun }: Score): boolean =>
    cannotRun !== undefined || (all ? timeOuts >= MOST_TIME_OUTS : failed > 0);
  const queue = new Queue(jobs);

  async function* turns(): AsyncGenerator<Turn> {
    let number = 0;
    for await (const testCase of cases) {
      number++;
      showProgress(() => `case ${number} of ${count}`, { atOnce: true });
      for (const [i, score] of scores.entries()) {
        if (!isOver(score)) yield { testCase, score, program: programs[i] };
      }
      if (scores.every(isOver) || options.signal.aborted) return;
    }
  }

  /** The result has no trial if the program cannot be started, or if Ctrl-C has ended the run. */
  async function play(turn: Turn): Promise<Turn & { trial?: Trial; wasAlone: boolean }> {
    const wasAlone = queue.width === 1;
    const ending = await runTrial(problem, turn.testCase, { ...options, program: turn.program })
      .catch((error) => error instanceof UsageError ? error : Promise.reject(error));
    // On Windows Ctrl-C also reaches the solution, which may die of it before we hear it.
    if (ending instanceof UsageError || ending.verdict !== "AC") await hearSignals();
    if (options.signal.aborted) return { ...turn, wasAlone };
    if (!(ending instanceof UsageError)) return { ...turn, trial: ending, wasAlone };
    turn.score.cannotRun = ending.message;
    return { ...turn, wasAlone };
  }

  for await (const played of queue.map(turns(), play)) {
    const { testCase, score, program, wasAlone } = played;
    let { trial } = played;
    if (!trial || isOver(score)) continue;
    // Runs side by side slow each other down. So a time-out counts only if the run was alone.
    if (trial.verdict === "TLE" && !wasAlone && count * programs.length > 1) {
      showProgress(() => "TLE; running that case alone", { atOnce: true });
      await queue.drain();
      ({ trial } = await play({ testCase, score, program }));
      if (!trial) continue;
      if (trial.verdict === "AC") {
        score.passedAlone ??= testCase.name;
        queue.width = 1;
      }
    }
    record(score, testCase, trial);
  }
  await queue.drain();
  return scores;
}

// A time-out is one of two things: the solution is slow, or it is stuck.
import type { Trial } from "../judging/trial.ts";
import { type Cause, MORE_TIME, type Slow, type Stuck, WELL_OVER } from "../report/findings.ts";
import type { Lab } from "./lab.ts";
import { findUndefinedBehaviour } from "./sanitizers.ts";
import { halved, MEASURABLE, runLonger, type Timing } from "./time_out.ts";
import { findException } from "./traces.ts";

/** No size of a tiny case is larger. */
const TINY = 12;
/** The growths that are told, if each of several pairs of runs is that near to one. */
const FACTORS = [2, 4, 8];
const TOLERANCE = 1.22;
const PAIRS_OF_RUNS = 3;
/** In seconds. A case that takes longer is too dear to run so often. */
const LONGEST_BASE = 0.7;

function isTiny({ input }: Trial, { problem }: Lab): boolean {
  const measures = problem.measure(input);
  return Object.keys(problem.sizes).every((size) => measures[size] <= TINY);
}

/** How the time grows as each size doubles, up to that of `base`. */
async function measureGrowth(base: Trial, startUp: number, lab: Lab): Promise<Slow["growth"]> {
  const workOf = (trial: Trial | undefined): number => (trial?.charged ?? NaN) - startUp;
  if (workOf(base) < MEASURABLE || workOf(base) > LONGEST_BASE) return [];
  const baseWork = [workOf(base)];

  async function factorOf(half: string): Promise<number | undefined> {
    let factors = FACTORS;
    for (let pair = 0; pair < PAIRS_OF_RUNS && factors.length > 0; pair++) {
      baseWork[pair] ??= workOf(await lab.run(base.input, { isOnlyTimed: true }));
      const ratio = baseWork[pair] / workOf(await lab.run(half, { isOnlyTimed: true }));
      factors = factors.filter((factor) =>
        ratio < factor * TOLERANCE && ratio > factor / TOLERANCE
      );
    }
    return factors[0];
  }

  const growth = [];
  for (const size of Object.keys(lab.problem.sizes)) {
    const half = halved(base.input, size, lab);
    const factor = half && await factorOf(half);
    if (factor) growth.push({ size, factor });
  }
  return growth;
}

/** Whether half the limit goes with nothing to compute. Advice on the algorithm would then mislead. */
async function isSlowOnBareGrid({ input }: Trial, lab: Lab): Promise<boolean> {
  const { problem, subject } = lab;
  if (problem.interactive) return false;
  const bare = await lab.run(problem.steps.bare(input), { timeLimit: subject.timeLimit / 2 });
  return bare?.verdict === "TLE";
}

/** What a run that was stopped had spent most of its time on. A wait for a busy machine is neither. */
export function activityIn({ charged, slept }: Trial): "computing" | "asleep" | "unknown" {
  if (slept === undefined) return "unknown";
  return slept > charged / 2 ? "asleep" : "computing";
}

function stuckIn(longRun: Trial, lab: Lab): Stuck {
  return {
    kind: "stuck",
    how: activityIn(longRun),
    seconds: MORE_TIME * lab.subject.timeLimit,
    isTiny: isTiny(longRun, lab),
    progress: longRun.kind === "dialogue" ? longRun.dialogue.progress : undefined,
  };
}

export async function explainTimeOut(
  failure: Trial,
  lab: Lab,
  timing?: Timing,
): Promise<Cause | undefined> {
  const { timeLimit } = lab.subject;
  const longRun = timing?.longRun ?? await runLonger(failure, lab);
  if (!longRun) return undefined;
  const hasEnded = longRun.verdict !== "TLE";
  const ended = hasEnded ? longRun : timing?.slowCase;
  if (!ended) return stuckIn(longRun, lab);

  // A recursion may take longer than the limit to fill the stack.
  if (ended.verdict === "RE") {
    const crash = findException(ended, lab) ?? await findUndefinedBehaviour(ended, lab);
    if (crash) return crash;
  }
  if (longRun.verdict === "AC" && longRun.charged < timeLimit / WELL_OVER) {
    return { kind: "unsteady" };
  }
  const tiny = timing?.startUp === undefined && isTiny(longRun, lab);
  const isSlowWhenBare = !hasEnded && await isSlowOnBareGrid(longRun, lab);
  const base = isSlowWhenBare ? undefined : timing?.slowCase;
  return {
    kind: "slow",
    timeLimit,
    seconds: hasEnded ? longRun.charged : MORE_TIME * timeLimit,
    hasEnded,
    verdictAtEnd: ended.verdict,
    isTiny: tiny,
    isSlowWhenBare,
    growth: base ? await measureGrowth(base, timing!.startUp!, lab) : [],
    speedNeeded: hasEnded || isSlowWhenBare ? undefined : lab.problem.speedNeeded,
  };
}

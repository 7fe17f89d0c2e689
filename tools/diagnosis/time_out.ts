// The case to report for a time-out. Shrinking as usual would end on the limit, where the next run may
// pass. So a solution that is slow keeps a large case, and only one that is stuck gets a small one.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { orRefusal } from "../kit/strict_format.ts";
import type { TestCase } from "../kit/test_cases.ts";
import { MORE_TIME } from "../report/findings.ts";
import type { Lab } from "./lab.ts";
import { shrink, type Shrunk } from "./shrink.ts";

/** In seconds beyond the start-up. A shorter time is mostly noise. */
export const MEASURABLE = 0.2;
/** How many times each size is halved, on the way down from a failing case. */
const ROUNDS_OF_HALVING = 5;

/** What the search for a good case has shown of a time-out. */
export interface Timing {
  /** The seconds that a tiny case takes, if one has ended. */
  readonly startUp?: number;
  /** A limit that a small case passes with ease, unless the solution is stuck. */
  readonly shortLimit: number;
  /** A smaller case on which the solution ends, but takes so long that it is slow, and not stuck. */
  readonly slowCase?: Trial;
  /** The case to report, with `MORE_TIME`, if it has had that. */
  readonly longRun?: Trial;
}

export interface Narrowed extends Shrunk {
  /** The name of the case, if it is another than the one that failed first. */
  readonly name?: string;
  readonly timing?: Timing;
}

/** A valid case with about half of one size, and the other sizes as they are. */
export function halved(input: Input, size: string, lab: Lab): string | undefined {
  const { measure, halves, sizes } = lab.problem;
  const before = measure(input);
  if (before[size] < 2) return undefined;
  for (const smaller of halves(input)) {
    const after = orRefusal(() => measure(smaller));
    if (after instanceof InputError) continue;
    const fits = (name: string): boolean =>
      name === size
        ? Math.abs(after[name] / before[name] - 0.5) <= 0.1
        : after[name] === before[name];
    if (Object.keys(sizes).every(fits) && lab.doubtsAbout(smaller) < Infinity) return smaller;
  }
}

/** Smaller and smaller cases, the smallest first. Each has half of one size of the next. */
function ladderTo(input: Input, lab: Lab): Input[] {
  const ladder = [input];
  for (let round = 0; round < ROUNDS_OF_HALVING; round++) {
    for (const size of Object.keys(lab.problem.sizes)) {
      const lower = halved(ladder[0], size, lab);
      if (lower) ladder.unshift(lower);
    }
  }
  return ladder.slice(0, -1);
}

/** The first step of the ladder that takes long, if the time grows so that the failing case must be near the limit or over. */
async function climb({ input }: Trial, startUp: number, lab: Lab): Promise<Trial | undefined> {
  const ladder = ladderTo(input, lab);
  for (const [i, step] of ladder.entries()) {
    const trial = await lab.run(step, { isOnlyTimed: true });
    if (!trial || trial.verdict === "TLE") return undefined;
    const seconds = trial.charged - startUp;
    const stepsLeft = ladder.length - i;
    // As for a solution that is linear in each size.
    const atFullSize = seconds * 2 ** stepsLeft;
    const isEnough = seconds >= MEASURABLE || stepsLeft === 1;
    if (isEnough && atFullSize >= lab.subject.timeLimit / 4) return trial;
  }
}

function shortLimitFor(startUp: number, lab: Lab): number {
  return Math.min(lab.subject.timeLimit, 0.2 + 3 * Math.max(startUp, lab.startUp));
}

/** The case again, with more time. Such runs are few, and decide between slow and stuck, so they are free. */
export function runLonger({ input }: { input: Input }, lab: Lab): Promise<Trial | undefined> {
  const statedLimit = lab.subject.timeLimit;
  return lab.run(input, { timeLimit: MORE_TIME * statedLimit, statedLimit, isFree: true });
}

/** A slow solution keeps its case, unless it ends that with more time, but not the heaviest case. */
async function keepSlowCase(
  failure: Trial,
  lab: Lab,
  { timing, heaviest }: { timing: Timing; heaviest?: () => TestCase },
): Promise<Narrowed> {
  const longRun = timing.longRun ?? await runLonger(failure, lab);
  const asItIs = { trial: failure, passed: [], timing: { ...timing, longRun } };
  if (!longRun || longRun.verdict !== "AC" || !heaviest) return asItIs;
  const { name, input } = heaviest();
  const heavier = await runLonger({ input }, lab);
  if (heavier?.verdict !== "TLE") return asItIs;
  const slowCase = timing.slowCase ?? longRun;
  return { trial: heavier, name, passed: [], timing: { ...timing, slowCase, longRun: heavier } };
}

export async function narrowTimeOut(
  failure: Trial,
  lab: Lab,
  heaviest?: () => TestCase,
): Promise<Narrowed> {
  const { timeLimit } = lab.subject;
  const tinyInput = lab.problem.edgeCases()[0].make();
  const tiny = tinyInput === toText(failure.input) ? failure : await lab.run(tinyInput);
  if (!tiny || tiny.verdict === "TLE") {
    // Only its language tells how long it takes to start.
    const shortLimit = lab.subject.source ? shortLimitFor(0, lab) : timeLimit;
    return { trial: tiny ?? failure, passed: [], timing: { shortLimit } };
  }
  const startUp = tiny.charged;
  const shortLimit = shortLimitFor(startUp, lab);
  const timing = { startUp, shortLimit };

  const slowCase = await climb(failure, startUp, lab);
  if (slowCase) return keepSlowCase(failure, lab, { timing: { ...timing, slowCase }, heaviest });
  const small = await shrink(failure, lab, { timeLimit: shortLimit });
  const longRun = await runLonger(small.trial, lab);
  if (!longRun) return { trial: failure, passed: [], timing };
  if (longRun.verdict === "TLE") {
    const trial = small.trial === failure ? failure : longRun;
    return { trial, passed: small.passed, timing: { ...timing, longRun } };
  }
  const ended = small.trial === failure ? { longRun } : { slowCase: longRun };
  return keepSlowCase(failure, lab, { timing: { ...timing, ...ended }, heaviest });
}

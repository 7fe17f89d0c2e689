// The case to report for a time-out. Shrinking as usual would end on the limit, where the next run may
// pass. So a solution that is slow keeps a large case, and only one that is stuck gets a small one.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { orRefusal } from "../kit/strict_format.ts";
import type { TestCase } from "../kit/test_cases.ts";
import type { Lab } from "./lab.ts";
import { shrink, type Shrunk } from "./shrink.ts";

/** How many times the limit a solution gets, to show whether it ends. */
const MORE_TIME = 2.5;
/** A run that takes this many times the limit will not pass by luck. */
export const WELL_OVER = 1.5;
/** In seconds beyond the start-up. A shorter time is mostly noise. */
export const MEASURABLE = 0.04;

/** A valid case with about half of one size, and the other sizes as they are. */
export function halved(input: Input, size: string, lab: Lab): string | undefined {
  const { measure, shrink, sizes } = lab.problem;
  const before = measure(input);
  if (before[size] < 2) return undefined;
  for (const smaller of shrink(input)) {
    if (lab.secondsLeft === 0) return undefined;
    const after = orRefusal(() => measure(smaller));
    if (after instanceof InputError) continue;
    const fits = (name: string): boolean =>
      name === size
        ? Math.abs(after[name] / before[name] - 0.5) <= 0.1
        : after[name] === before[name];
    if (Object.keys(sizes).every(fits) && lab.doubtsAbout(smaller) < Infinity) {
      return smaller;
    }
  }
}

/** The case with all its sizes halved again and again, the smallest first. */
function ladderTo(input: Input, lab: Lab): Input[] {
  const lower = Object.keys(lab.problem.sizes).reduce(
    (smaller, size) => halved(smaller, size, lab) ?? smaller,
    input,
  );
  return lower === input ? [] : [...ladderTo(lower, lab), lower];
}

/** The last step of the ladder that ends, if the time grows so that the failing case must be near the limit or over. */
async function climb({ input }: Trial, startUp: number, lab: Lab): Promise<Trial | undefined> {
  const ladder = ladderTo(input, lab);
  let before = MEASURABLE / 4;
  for (const [i, step] of ladder.entries()) {
    const trial = await lab.run(step, {});
    if (!trial || trial.verdict === "TLE") return undefined;
    const seconds = workOf(trial, startUp);
    // Three sizes are halved at each step, so 8 is the growth of a solution that is linear in each.
    const atFullSize = seconds * Math.min(8, seconds / before) ** (ladder.length - i);
    const isEnough = seconds >= 3 * MEASURABLE || seconds >= MEASURABLE && i === ladder.length - 1;
    if (isEnough && atFullSize >= lab.subject.timeLimit / 2) return trial;
    before = Math.max(seconds, MEASURABLE / 4);
  }
}

/** The seconds of a run beyond its start-up. A busy machine adds none, where CPU time is known. */
export function workOf({ seconds, cpuSeconds = Infinity }: Trial, startUp: number): number {
  return Math.max(0, Math.min(seconds, cpuSeconds + 0.01) - startUp);
}

export async function shrinkTimeOut(
  failure: Trial,
  lab: Lab,
  heaviest?: () => TestCase,
): Promise<Shrunk> {
  const { timeLimit } = lab.subject;
  const asItIs = { trial: failure, thresholds: [] };
  const tinyInput = lab.problem.edgeCases()[0].make();
  const tiny = tinyInput === toText(failure.input) ? failure : await lab.run(tinyInput);
  if (!tiny || tiny.verdict === "TLE") return { ...asItIs, trial: tiny ?? failure };
  const { timing } = lab;
  timing.startUp = workOf(tiny, 0);

  timing.slowCase = await climb(failure, timing.startUp, lab);
  if (!timing.slowCase) {
    // Time is kept for the run that shows whether the small case ends at all.
    const kept = Math.min(MORE_TIME * timeLimit + 0.5, lab.secondsLeft * 0.7);
    lab.allow(lab.secondsLeft - kept);
    const small = await shrink(failure, lab, { timeLimit: shortLimit(lab) });
    lab.allow(kept + lab.secondsLeft);
    const longRun = await runLonger(small.trial, lab);
    if (!longRun) return asItIs;
    if (small.trial === failure || longRun.verdict === "TLE") timing.longRun = longRun;
    else timing.slowCase = longRun;
    if (longRun.verdict === "TLE") {
      return { ...small, trial: small.trial === failure ? failure : longRun };
    }
  }

  const longRun = timing.longRun ??= await runLonger(failure, lab);
  if (!longRun || longRun.seconds >= WELL_OVER * timeLimit || !heaviest) return asItIs;
  const { name, input } = heaviest();
  const heavier = await lab.run(input, { timeLimit: WELL_OVER * timeLimit });
  if (heavier?.verdict !== "TLE") return asItIs;
  timing.slowCase ??= longRun;
  timing.longRun = heavier;
  return { trial: heavier, name, thresholds: [] };
}

/** A limit that a small case passes with ease, unless the solution is stuck. */
export function shortLimit({ subject, timing }: Lab): number {
  return Math.min(subject.timeLimit, 0.2 + 3 * (timing.startUp ?? subject.timeLimit));
}

/** The case again, with as much more time as the budget has. Nothing, if that is not well over the limit. */
export function runLonger({ input }: Trial, lab: Lab): Promise<Trial | undefined> {
  const { timeLimit } = lab.subject;
  const allowed = Math.min(MORE_TIME * timeLimit, Math.floor(lab.secondsLeft - 0.5));
  return allowed < WELL_OVER * timeLimit
    ? Promise.resolve(undefined)
    : lab.run(input, { timeLimit: allowed });
}

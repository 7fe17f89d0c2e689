// Why a solution failed: a small case, then its cause, its threshold or pattern, and its mistake.
import { toText } from "../../lib/reader.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import type { TestCase } from "../kit/test_cases.ts";
import type { CarriedState, Cause, Mistake, Pattern, Threshold } from "../report/findings.ts";
import { findCause, findFaultInCode } from "./experiments.ts";
import type { Lab } from "./lab.ts";
import { nameMistake } from "./name_mistake.ts";
import { findUnsteadiness } from "./other_inputs.ts";
import { findPattern } from "./pattern.ts";
import { shrink, withoutLaterMaps } from "./shrink.ts";
import { findCarriedState } from "./steps.ts";
import { findThresholds, staysLarge } from "./thresholds.ts";
import { type Narrowed, narrowTimeOut } from "./time_out.ts";

/** For the cause, the threshold and the pattern together, after shrinking. */
export const EXPERIMENT_SECONDS = 10;
const MISTAKE_SECONDS = 5;

interface Diagnosis {
  /** The run to report. */
  readonly trial: Trial;
  /** The name of its case, if that is neither the one that failed first nor made from it. */
  readonly name?: string;
  readonly cause?: Cause;
  readonly thresholds: readonly Threshold[];
  readonly pattern?: Pattern;
  readonly mistake?: Mistake;
}

interface Options {
  /** With 0, only the quick experiments are made. */
  readonly shrinkSeconds: number;
  /** Small inputs that were accepted. */
  readonly passes?: readonly Input[];
  readonly heaviest?: () => TestCase;
}

/** These causes leave nothing for other cases to tell. */
const WHOLE_STORY: readonly Cause["kind"][] = [
  "ignores-input",
  "unplayed-steps",
  "leftover-state",
  "unflushed",
  "slow",
  "unsteady",
];

async function narrow(failure: Trial, lab: Lab, options: Options): Promise<Narrowed> {
  const { shrinkSeconds, heaviest } = options;
  if (shrinkSeconds === 0) return { trial: failure, passed: [] };
  lab.begin("shrinking", shrinkSeconds);
  const played = withoutLaterMaps(failure, lab);
  return await (failure.verdict === "TLE"
    ? narrowTimeOut(played, lab, heaviest)
    : shrink(played, lab));
}

export async function diagnose(failure: Trial, lab: Lab, options: Options): Promise<Diagnosis> {
  const quickOnly = options.shrinkSeconds === 0;
  // This comes before shrinking, which would put another run in the place of the one that failed.
  lab.begin("cause", EXPERIMENT_SECONDS);
  const unsteady = failure.verdict !== "TLE" && await findUnsteadiness(failure, lab);
  if (unsteady) {
    const fault = await findFaultInCode(failure, lab, { quickOnly });
    if (fault) lab.note(fault);
    return { trial: failure, cause: unsteady, thresholds: [] };
  }

  const { trial, name, passed, timing } = await narrow(failure, lab, options);
  lab.begin("cause", EXPERIMENT_SECONDS);
  const cause = await findCause(trial, lab, { quickOnly, timing });

  const hasMoreToTell = !quickOnly && !(cause && WHOLE_STORY.includes(cause.kind));
  const changes = timing && { timeLimit: timing.shortLimit };
  lab.begin("threshold");
  const thresholds = hasMoreToTell ? await findThresholds(trial, lab, { passed, changes }) : [];
  let pattern: Pattern | undefined;
  let carried: CarriedState | undefined;
  if (hasMoreToTell && thresholds.length === 0) {
    lab.note(...staysLarge(trial, passed.length, lab));
    // The line of a crash is often only where a misread step comes to light.
    if (trial.verdict === "RE") carried = await findCarriedState(trial, lab);
    lab.begin("pattern");
    const failures = [trial, failure, ...lab.seen.filter(({ verdict }) => verdict !== "AC")];
    pattern = await findPattern(failures, lab, { changes, hasCause: cause !== undefined });
  }

  lab.begin("mistake", MISTAKE_SECONDS);
  const { passes = [] } = options;
  const mistake = await nameMistake({ failures: [trial, failure], passes }, lab);
  // A named mistake tells more than that the steps pass alone.
  if (carried && !mistake) lab.note(carried);
  const isOutdone = mistake && cause?.kind === "carried-state";
  return { trial, name, cause: isOutdone ? undefined : cause, thresholds, pattern, mistake };
}

/**
 * A test may have other words than the statement's, such as `EAST` for `E`, and those may cause any failure.
 * So we look for a cause only in the same case as the statement writes it, if that fails too.
 */
export async function diagnoseInvalid(
  failure: Trial,
  lab: Lab,
  options: Options,
): Promise<Diagnosis> {
  const tidy = lab.problem.tidy(failure.input);
  if (tidy === toText(failure.input)) return await diagnose(failure, lab, options);
  const again = options.shrinkSeconds > 0 ? await lab.run(tidy) : undefined;
  if (again?.verdict === failure.verdict) return await diagnose(again, lab, options);
  return { trial: failure, thresholds: [] };
}

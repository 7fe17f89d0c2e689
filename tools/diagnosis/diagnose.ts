// This file finds out why a solution failed. It shrinks the case, and then looks for a cause, a
// threshold or a pattern, and a classic mistake.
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

/** After shrinking, the searches for a cause, a threshold and a pattern share this budget. */
export const EXPERIMENT_SECONDS = 10;
const MISTAKE_SECONDS = 5;

interface Diagnosis {
  /** The report shows this run. */
  readonly trial: Trial;
  /** The case has a name here only if it is neither the first failing case nor made from that. */
  readonly name?: string;
  readonly cause?: Cause;
  readonly thresholds: readonly Threshold[];
  readonly pattern?: Pattern;
  readonly mistake?: Mistake;
}

interface Options {
  /** If this is 0, we do not shrink, and make only the quick experiments. */
  readonly shrinkSeconds: number;
  /** The solution has passed these small inputs. */
  readonly passes?: readonly Input[];
  readonly heaviest?: () => TestCase;
}

/** Each of these causes explains the failure fully, so we need no threshold or pattern. */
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
  // This comes first, because shrinking replaces the run that failed with another run.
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
    // A step that was read wrongly may cause a crash later, on a line that has no bug.
    if (trial.verdict === "RE") carried = await findCarriedState(trial, lab);
    lab.begin("pattern");
    const failures = [trial, failure, ...lab.seen.filter(({ verdict }) => verdict !== "AC")];
    pattern = await findPattern(failures, lab, { changes, hasCause: cause !== undefined });
  }

  lab.begin("mistake", MISTAKE_SECONDS);
  const { passes = [] } = options;
  const mistake = await nameMistake({ failures: [trial, failure], passes }, lab);
  // A named mistake tells more than "each step passes alone", so it replaces that finding.
  if (carried && !mistake) lab.note(carried);
  const isOutdone = mistake && cause?.kind === "carried-state";
  return { trial, name, cause: isOutdone ? undefined : cause, thresholds, pattern, mistake };
}

/**
 * A test may use other words than the statement does, such as `EAST` for `E`, and that alone may
 * cause any failure. So we write the case in the statement's words, and look for a cause only if it
 * still fails.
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

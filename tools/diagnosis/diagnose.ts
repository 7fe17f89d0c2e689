// Why a solution failed: a small case, then its cause, its pattern and its mistake.
import type { Input } from "../../lib/text.ts";
import type { Cause, Failure } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import { describeMistake } from "../kit/mistake.ts";
import type { TestCase } from "../kit/test_cases.ts";
import { findCause } from "./experiments.ts";
import type { Lab } from "./lab.ts";
import { nameMistake } from "./name_mistake.ts";
import { findUnsteadiness } from "./other_inputs.ts";
import { findPattern } from "./pattern.ts";
import { shrink, type Shrunk } from "./shrink.ts";
import { shrinkTimeOut } from "./time_out.ts";

/** For all the experiments together, after shrinking. */
const EXPERIMENT_SECONDS = 10;

export interface Diagnosis extends Shrunk, Pick<Failure, "cause" | "pattern" | "mistake"> {}

/** These causes leave nothing for small cases to tell. */
const WHOLE_STORY: readonly Cause["kind"][] = [
  "ignores-input",
  "exit-code",
  "unflushed",
  "slow",
  "unsteady",
];

export async function diagnose(
  failure: Trial,
  lab: Lab,
  { shrinkSeconds, passes = [], heaviest }: {
    shrinkSeconds: number;
    passes?: readonly Input[];
    heaviest?: () => TestCase;
  },
): Promise<Diagnosis> {
  const quickOnly = shrinkSeconds === 0;
  // Shrinking would put another run in the place of the one that failed.
  const unsteady = failure.verdict !== "TLE" && await findUnsteadiness(failure, lab, 1);
  if (unsteady) return { trial: failure, thresholds: [], cause: unsteady };

  lab.allow(shrinkSeconds);
  const isTimeOut = failure.verdict === "TLE" && !quickOnly;
  const shrunk = isTimeOut
    ? await shrinkTimeOut(failure, lab, heaviest)
    : await shrink(failure, lab);
  if (!quickOnly && !isTimeOut && lab.secondsLeft === 0 && !lab.subject.signal?.aborted) {
    lab.notes.push(
      `Shrinking stopped after ${shrinkSeconds} s. A larger --shrink-time may give a smaller case.`,
    );
  }

  lab.allow(EXPERIMENT_SECONDS);
  const cause = await findCause(shrunk.trial, lab, { quickOnly });
  const needsPattern = !quickOnly && !(cause && WHOLE_STORY.includes(cause.kind)) &&
    shrunk.thresholds.length === 0;
  const failures = [shrunk.trial, failure, ...lab.seen.filter(({ verdict }) => verdict !== "AC")];
  const text = needsPattern ? await findPattern(failures, lab) : undefined;

  // This takes a few runs only, and they are made even if the pattern has used up the budget.
  lab.allow(Infinity);
  const named = await nameMistake({ failures: [shrunk.trial, failure], passes }, lab);
  return {
    ...shrunk,
    cause,
    pattern: text ? { text } : undefined,
    mistake: named && { name: named.name, text: describeMistake(named), mend: named.mend },
  };
}

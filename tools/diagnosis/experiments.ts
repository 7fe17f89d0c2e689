// A cause is stated only when a run has shown it. An experiment changes one thing, runs the solution,
// and gives a cause or nothing. None reasons from a symptom alone, or from the wall clock.
import { showProgress } from "../../lib/script.ts";
import type { Trial } from "../judging/trial.ts";
import type { Cause, Crash, UndefinedBehaviour } from "../report/findings.ts";
import type { Verdict } from "../running/run.ts";
import type { Lab } from "./lab.ts";
import {
  findExitCode,
  findIgnoredInput,
  findLeftoverState,
  findMissingFile,
  findUnsteadiness,
} from "./other_inputs.ts";
import { findUndefinedBehaviour } from "./sanitizers.ts";
import { explainSilence, findLoop } from "./silence.ts";
import { explainTimeOut } from "./slow.ts";
import { findCarriedState, findUnplayedSteps } from "./steps.ts";
import type { Timing } from "./time_out.ts";
import { findAbort, findException } from "./traces.ts";

interface Experiment {
  readonly verdicts: readonly Verdict[];
  /** Whether it takes so few runs that it is made with --shrink-time 0 too. */
  readonly isQuick?: boolean;
  find(failure: Trial, lab: Lab, timing?: Timing): Cause | undefined | Promise<Cause | undefined>;
}

const ANY: readonly Verdict[] = ["WA", "RE", "TLE", "MLE", "PV", "PLE"];

/** The most telling first: the first that finds a cause is the last that is made. */
const EXPERIMENTS: readonly Experiment[] = [
  { find: findException, verdicts: ANY, isQuick: true },
  { find: findExitCode, verdicts: ["RE"], isQuick: true },
  { find: findIgnoredInput, verdicts: ["WA"], isQuick: true },
  { find: findLeftoverState, verdicts: ["WA", "RE", "TLE", "PV", "PLE"] },
  { find: explainSilence, verdicts: ["TLE"] },
  { find: findUndefinedBehaviour, verdicts: ANY },
  { find: findAbort, verdicts: ["RE"], isQuick: true },
  { find: findMissingFile, verdicts: ["RE"], isQuick: true },
  { find: findUnsteadiness, verdicts: ["WA", "RE", "PV", "PLE"] },
  { find: findUnplayedSteps, verdicts: ["WA"] },
  { find: findCarriedState, verdicts: ["WA"] },
  { find: findLoop, verdicts: ["PLE"], isQuick: true },
  { find: explainTimeOut, verdicts: ["TLE"] },
];

export async function findCause(
  failure: Trial,
  lab: Lab,
  { quickOnly, timing }: { quickOnly: boolean; timing?: Timing },
): Promise<Cause | undefined> {
  const doing = `${failure.verdict}; looking for the cause (Ctrl-C reports it)`;
  showProgress(() => doing, { atOnce: true });
  for (const { verdicts, isQuick, find } of EXPERIMENTS) {
    if (!verdicts.includes(failure.verdict) || quickOnly && !isQuick) continue;
    const cause = await find(failure, lab, timing);
    if (cause) return cause;
  }
}

/** Only the experiments that lead to a line of the source. */
export async function findFaultInCode(
  failure: Trial,
  lab: Lab,
  { quickOnly }: { quickOnly: boolean },
): Promise<Crash | UndefinedBehaviour | undefined> {
  const crash = findException(failure, lab);
  return crash || quickOnly ? crash : await findUndefinedBehaviour(failure, lab);
}

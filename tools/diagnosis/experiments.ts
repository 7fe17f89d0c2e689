// A cause is stated only when a run has shown it. An experiment changes one thing, runs the solution,
// and gives a cause or nothing. None reasons from a symptom alone.
import { showProgress } from "../../lib/script.ts";
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import type { Verdict } from "../running/run.ts";
import type { Lab } from "./lab.ts";
import {
  findExitCode,
  findIgnoredInput,
  findLeftoverState,
  findUnsteadiness,
} from "./other_inputs.ts";
import { findUndefinedBehaviour } from "./sanitizers.ts";
import { explainSilence } from "./silence.ts";
import { findLoop, findSlowness, findStuck } from "./slow.ts";
import { findException } from "./traces.ts";

interface Experiment {
  /** For the line of progress. */
  readonly doing: string;
  readonly verdicts: readonly Verdict[];
  /** Whether it takes so few runs that it is made with --shrink-time 0 too. */
  readonly isQuick?: boolean;
  find(failure: Trial, lab: Lab): Cause | undefined | Promise<Cause | undefined>;
}

const ANY: readonly Verdict[] = ["WA", "RE", "TLE", "MLE", "PV", "PLE"];

/** In order: the first that finds a cause is the last that is made. */
const EXPERIMENTS: readonly Experiment[] = [
  { doing: "reading stderr", verdicts: ANY, isQuick: true, find: findException },
  { doing: "trying other inputs", verdicts: ["WA"], isQuick: true, find: findIgnoredInput },
  {
    doing: "running the map alone",
    verdicts: ["WA", "RE", "TLE", "PV", "PLE"],
    find: findLeftoverState,
  },
  { doing: "looking for a line that is not flushed", verdicts: ["TLE"], find: explainSilence },
  { doing: "compiling with the sanitizers", verdicts: ANY, find: findUndefinedBehaviour },
  { doing: "reading its output", verdicts: ["RE"], isQuick: true, find: findExitCode },
  { doing: "trying other inputs", verdicts: ["RE"], isQuick: true, find: findIgnoredInput },
  { doing: "running the case again", verdicts: ["WA", "RE", "PV", "PLE"], find: findUnsteadiness },
  { doing: "reading its moves", verdicts: ["PLE"], isQuick: true, find: findLoop },
  { doing: "timing it", verdicts: ["TLE"], find: findSlowness },
  { doing: "timing it", verdicts: ["TLE"], find: findStuck },
];

export async function findCause(
  failure: Trial,
  lab: Lab,
  { quickOnly }: { quickOnly: boolean },
): Promise<Cause | undefined> {
  for (const { doing, verdicts, isQuick, find } of EXPERIMENTS) {
    if (!verdicts.includes(failure.verdict) || quickOnly && !isQuick) continue;
    showProgress(() => `${failure.verdict}; ${doing} (Ctrl-C reports it)`, { atOnce: true });
    const cause = await find(failure, lab);
    if (cause) return cause;
  }
}

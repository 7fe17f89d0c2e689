// This file checks a C or C++ program after an AC. A write outside an array may do no harm here,
// and still fail on another judge.
import { showProgress } from "../../lib/script.ts";
import { UsageError } from "../cli/usage.ts";
import type { TestCase } from "../kit/test_cases.ts";
import type { BuiltRow } from "../judging/programs/rows.ts";
import type { Cases } from "../judging/cases.ts";
import type { HiddenFault } from "../report/findings.ts";
import { EXPERIMENT_SECONDS } from "./diagnose.ts";
import { type Investigation, labFor } from "./investigate.ts";
import { buildWithChecks, readReport, SECONDS_FOR_A_RUN } from "./sanitizers.ts";

/**
 * This many cases run together. The number ignores --jobs, so that the result is always the same.
 */
const BATCH = 4;
/** This is enough for all the edge cases. More small cases would leave no budget for the large ones. */
const MOST_CASES = 400;

/** The small cases come first, so that a few slow ones cannot use up the budget. */
async function smallestFirst(cases: Cases): Promise<TestCase[]> {
  const all: TestCase[] = [];
  for await (const testCase of cases) {
    all.push({ name: testCase.name, input: testCase.input });
    if (all.length === MOST_CASES) break;
  }
  return all.sort((a, b) => a.input.length - b.input.length);
}

async function runWithChecks(
  { source, build }: BuiltRow,
  judging: Investigation,
): Promise<HiddenFault | undefined> {
  if (build.kind === "error" || !build.rebuild || judging.shrinkSeconds === 0) return undefined;
  showProgress(() => "AC; checking it with the sanitizers (Ctrl-C ends that)", { atOnce: true });
  const lab = labFor({ source, program: build }, judging);
  const [program, cases] = await Promise.all([
    buildWithChecks(lab),
    smallestFirst(judging.set.cases()),
  ]);
  if (!program) return undefined;
  const changes = { program, timeLimit: SECONDS_FOR_A_RUN, memoryLimit: undefined };

  lab.begin("cause", EXPERIMENT_SECONDS);
  for (let start = 0; start < cases.length; start += BATCH) {
    const batch = cases.slice(start, start + BATCH);
    const trials = await lab.runAll(batch.map(({ input }) => input), changes);
    if (!trials) return undefined;
    for (const [i, { verdict, stderr }] of trials.entries()) {
      const fault = verdict === "RE" ? readReport(stderr.end, lab.subject) : undefined;
      if (fault?.kind === "undefined-behaviour") {
        return { kind: "hidden-fault", fault, case: batch[i].name };
      }
    }
  }
}

/** This runs the passed cases again on a build with the sanitizers, until the budget ends. */
export function findHiddenFault(
  row: BuiltRow,
  judging: Investigation,
): Promise<HiddenFault | undefined> {
  // The verdict stays AC, even if this machine has no room for another build.
  return runWithChecks(row, judging)
    .catch((error) => error instanceof UsageError ? undefined : Promise.reject(error));
}

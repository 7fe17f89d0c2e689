// This file runs a solution on one case, for a batch problem or an interactive one.
import type { Input } from "../../lib/text.ts";
import type { Conversation } from "../dialogue/converse.ts";
import { playInteractive } from "../dialogue/interactive.ts";
import { compareOutputs, isStop, type OutputComparison } from "../kit/comparison.ts";
import type { BatchProblem, Problem } from "../kit/problem.ts";
import { playBatch } from "../running/batch.ts";
import type { Result, RunOptions } from "../running/run.ts";

export interface BatchTrial extends Result {
  readonly kind: "batch";
  readonly input: Input;
  readonly wanted: string;
  readonly given: string;
  /** This is true if we cut the output off, which is then the reason for the WA. */
  readonly isEndless?: boolean;
  readonly comparison: OutputComparison;
}

export interface DialogueTrial extends Result {
  readonly kind: "dialogue";
  readonly input: Input;
  readonly dialogue: Conversation;
}

export type Trial = BatchTrial | DialogueTrial;

/** This judges the output of a run. Until now, its verdict has told only how the run ended. */
export function judgeOutput(
  { outputs }: BatchProblem,
  run: Omit<BatchTrial, "kind" | "comparison">,
): BatchTrial {
  const comparison = compareOutputs({ ...run, wasStopped: isStop(run.verdict) }, outputs);
  const trial: BatchTrial = { ...run, kind: "batch", comparison };
  if (run.verdict !== "AC" || comparison.kind !== "wrong") return trial;
  return { ...trial, verdict: "WA", reason: comparison.fault };
}

/** `wanted` is the right answer, if it is known already. */
export async function runTrial(
  problem: Problem,
  { input, wanted }: { input: Input; wanted?: string },
  options: RunOptions,
): Promise<Trial> {
  if (problem.interactive) {
    return { kind: "dialogue", input, ...await playInteractive(problem, input, options) };
  }
  wanted ??= problem.answer(input);
  return judgeOutput(problem, { input, wanted, ...await playBatch({ input, wanted }, options) });
}

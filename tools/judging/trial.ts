// One case put to a solution, whichever kind the problem is.
import type { Input } from "../../lib/text.ts";
import type { Conversation } from "../dialogue/converse.ts";
import { playInteractive } from "../dialogue/interactive.ts";
import { firstDifference } from "../kit/compare.ts";
import type { Problem } from "../kit/problem.ts";
import { playBatch } from "../running/batch.ts";
import type { Result, RunOptions } from "../running/run.ts";

export interface BatchTrial extends Result {
  readonly kind: "batch";
  readonly input: Input;
  readonly wanted: string;
  readonly given: string;
}

export interface DialogueTrial extends Result {
  readonly kind: "dialogue";
  readonly input: Input;
  readonly dialogue: Conversation;
}

export type Trial = BatchTrial | DialogueTrial;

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
  const played = await playBatch({ input, wanted }, options);
  const trial: BatchTrial = { kind: "batch", input, wanted, ...played };
  if (trial.verdict !== "AC" || !firstDifference(trial.given, wanted)) return trial;
  return { ...trial, verdict: "WA", reason: problem.describeDifference(trial.given, wanted) };
}

// One case put to a solution, whichever kind the problem is.
import type { Input } from "../../lib/text.ts";
import type { Conversation } from "../dialogue/converse.ts";
import { playInteractive } from "../dialogue/interactive.ts";
import { firstDifference } from "../kit/compare.ts";
import type { Problem } from "../kit/problem.ts";
import { playBatch } from "../running/batch.ts";
import type { Result, RunOptions } from "../running/run.ts";

export interface Trial extends Result {
  readonly input: Input;
  /** Of a batch problem. */
  readonly outputs?: { readonly wanted: string; readonly given: string };
  /** Of an interactive problem. */
  readonly dialogue?: Pick<Conversation, "transcript" | "moves"> & Partial<Conversation>;
}

/** `wanted` is the right answer, if it is known already. */
export async function runTrial(
  problem: Problem,
  { input, wanted }: { input: Input; wanted?: string },
  options: RunOptions,
): Promise<Trial> {
  if (problem.interactive) return { ...await playInteractive(problem, input, options), input };
  wanted ??= problem.answer(input);
  const { given, ...result } = await playBatch({ input, wanted }, options);
  const trial = { ...result, input, outputs: { wanted, given } };
  if (result.verdict !== "AC" || !firstDifference(given, wanted)) return trial;
  return { ...trial, verdict: "WA", reason: problem.describeDifference(given, wanted) };
}

// One input put to a solution, whichever kind the problem is.
import type { Input, Problem } from "../problems/problem.ts";
import { playBatch } from "./batch.ts";
import { playInteractive } from "./interactive.ts";
import type { Result, RunOptions } from "./solution.ts";

export interface Trial extends Result {
  readonly input: Input;
  /** Of a batch problem. */
  readonly outputs?: { readonly wanted: string; readonly given: string };
  /** Of an interactive problem: the moves on each map begun, and what the last one hid. */
  readonly talk?: {
    readonly transcript: string[];
    readonly moves: number[];
    readonly hidden: string;
  };
}

export async function runTrial(
  problem: Problem,
  { input, ...options }: RunOptions & { input: Input },
): Promise<Trial> {
  if (problem.interactive) {
    const referee = problem.referee(input);
    const { transcript, ...result } = await playInteractive(referee, options);
    const hidden = problem.reveal(input, referee.map);
    return {
      ...result,
      input,
      talk: { transcript, moves: referee.moves, hidden },
    };
  }
  const wanted = problem.answer(input);
  const { given, ...result } = await playBatch({ input, wanted }, options);
  return { ...result, input, outputs: { wanted, given } };
}

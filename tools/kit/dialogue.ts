// What the tools know of the judge's side of an interactive problem.
import { counted } from "./wording.ts";

/** A wrong answer, a protocol violation, or too many moves; and why. */
export interface Refusal {
  readonly verdict: "WA" | "PV" | "PLE";
  readonly reason: string;
  /** Whether the fault is only that the output ended before the last answer. */
  readonly endedEarly?: boolean;
  /** The move of this map, from 1, of which the reason speaks. */
  readonly move?: number;
}

/** How far a solution has come on one map. */
export interface Progress {
  readonly moves: number;
  readonly answers: number;
  readonly answersWanted: number;
}

export function describeProgress({ moves, answers, answersWanted }: Progress): string {
  if (answers === answersWanted) return "it has answered every map";
  return `it has made ${counted(moves, "move")}, and given ${answers} of ${answersWanted} answers`;
}

/** How far a solution has come in a case, which is one map after another. */
export interface RefereeState {
  /** The index of the map in play. */
  readonly map: number;
  /** The moves made on each map so far. */
  readonly moves: readonly number[];
  /** The first fault. After it, the judge listens no more. */
  readonly refusal: Refusal | undefined;
  /** Whether every map is answered rightly. */
  readonly finished: boolean;
  /** The refusal that a wrong part of an answer has earned, while the referee waits for the rest. */
  wrongSoFar(): Refusal | undefined;
  /** The verdict if the solution's output ends here; `undefined` accepts it. */
  verdictAtEnd(): Refusal | undefined;
  /** On the map in play. */
  readonly progress: Progress;
}

/** The judge's side of one case, with no I/O: the solution's bytes in, text to send out. */
export interface Dialogue {
  readonly referee: RefereeState;
  /** The lines so far: the judge's after `<`, the solution's after `>`. */
  readonly transcript: readonly string[];
  /** The text that opens the dialogue. */
  begin(): string;
  /** Takes the next bytes of the solution's output, and gives the reply. */
  hear(bytes: Uint8Array): string;

  /** The lines of the transcript up to the move that the refusal speaks of, if it speaks of one. */
  linesToRefusedMove(): string | undefined;
}

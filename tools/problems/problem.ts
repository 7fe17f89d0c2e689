// All that a tool knows of a problem. An input is text, or a file's bytes.
import type { Range } from "../../lib/errors.ts";
import type { Referee } from "../../lib/station/referee.ts";
import type { Film } from "../replay/film.ts";
import type { Random } from "./random.ts";
import type { ShapeTraits, Wish } from "./shapes.ts";

export type Input = string | Uint8Array;

interface Common {
  readonly shapes: Readonly<Record<string, ShapeTraits>>;
  /** The statement's limits, by the names of their flags. */
  readonly sizes: Readonly<Record<string, Range>>;
  /** A strictly valid input. */
  generate(random: Random, wish: Wish): string;
  /** Throws an `InputError` unless the input is strictly valid. Gives warnings. */
  validate(input: Input): string[];
  /** Any input that the solver reads, in the statement's exact layout. */
  tidy(input: Input): string;
  /** Smaller inputs, the boldest cuts first. They need not be valid. */
  shrink(input: Input): Iterable<string>;
  /** What an `.ans` file holds. */
  answer(input: Input): string;
  /** A film of each map. Checks the input at once; a transcript is for an interactive problem. */
  films(input: Input, transcript?: string): (() => Film)[];
}

/** The solution reads an input and prints the answer. */
export interface BatchProblem extends Common {
  readonly interactive: false;
}

/** The solution talks to a referee, about one map after another. */
export interface InteractiveProblem extends Common {
  readonly interactive: true;
  referee(input: Input): Referee;
  /** The moves that our solver makes on each of the first `maps`. */
  ourMoves(input: Input, maps: number): number[];
  /** A picture of what is hidden in one map. */
  reveal(input: Input, map: number): string;
  /** An answer in the one form, of those that mean the same, that `answer` gives. */
  tidyAnswer(text: string, input: Input): string;
}

export type Problem = BatchProblem | InteractiveProblem;

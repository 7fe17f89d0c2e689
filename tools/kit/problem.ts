// All that a tool knows of a problem.
import type { Range } from "../../lib/errors.ts";
import type { Input } from "../../lib/text.ts";
import type { OutputRules } from "./comparison.ts";
import type { Dialogue } from "./dialogue.ts";
import type { Edge } from "./edges.ts";
import type { BatchMistake, InteractiveMistake } from "./mistake.ts";
import type { Random } from "./random.ts";
import type { CaseOptions, ShapeFacts } from "./shapes.ts";
import type { Steps } from "./steps.ts";
import type { Study } from "./study.ts";

/** How the problem differs on one online judge. */
export interface Variant {
  /** The value of --variant. */
  readonly name: string;
  /** The judge, and the differences. */
  readonly about: string;
  /** That judge's limits, where we know them: in seconds and in megabytes. */
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
}

interface Common {
  /** The name that the tools take. */
  readonly name: string;
  /** Its other forms, each of which is a problem with a `variant`. */
  readonly variants: Readonly<Record<string, Problem>>;
  readonly variant?: Variant;
  readonly shapes: Readonly<Record<string, ShapeFacts>>;
  /** The statement's limits, by the names of their flags. */
  readonly sizes: Readonly<Record<string, Range>>;
  /** A strictly valid input. */
  generate(random: Random, options: CaseOptions): string;
  /** Throws an `InputError` unless the input is strictly valid. Gives warnings. */
  validate(input: Input): string[];
  /** Any input that the solver reads, in the statement's exact layout. */
  tidy(input: Input): string;
  /** The cases that every generated run begins with, small ones first. */
  edgeCases(): Edge[];
  /** How large an input is: by the names of `sizes`, and in any other way that matters. */
  measure(input: Input): Record<string, number>;
  /** Inputs to try in place of a failing one, the largest cut first. They need not be valid, or smaller. */
  shrink(input: Input, failedMap?: number): Iterable<string>;
  /** Smaller inputs, among which are some with half of one size. They need not be valid. */
  halves(input: Input): Iterable<string>;
  /** What an `.ans` file holds. */
  answer(input: Input): string;
  readonly study: Study;
  /** A sentence on what is fast enough. */
  readonly speedNeeded: string;
  /** Cases of which the original statement does not say that they are allowed. They are run last. */
  readonly unpromised?: {
    /** Ends the words "cases where …". */
    readonly when: string;
    isAnswer(wanted: string): boolean;
  };
}

/** The solution reads an input and prints the answer. */
export interface BatchProblem extends Common {
  readonly interactive: false;
  readonly mistakes: readonly BatchMistake[];
  readonly steps: Steps;
  readonly outputs: OutputRules;
}

/** The solution talks to a referee, about one map after another. */
export interface InteractiveProblem extends Common {
  readonly interactive: true;
  readonly mistakes: readonly InteractiveMistake[];
  /** The answers in a transcript, in a form that does not depend on the moves. */
  answersIn(transcript: readonly string[]): string;
  dialogue(input: Input): Dialogue;
  /** The text that tells a solution to stop. */
  readonly farewell: string;
  /** A case of just the maps with an index from `from` up to, but not with, `to`. */
  someMaps(input: Input, from: number, to: number): string;
  /** The number of moves that our solver makes on each map. */
  ourMoves(input: Input): number[];
  /** A picture of what is hidden in one map. */
  reveal(input: Input, map: number): string;
  /** An answer in the one form, of those that mean the same, that `answer` gives. Throws on other text. */
  tidyAnswer(text: string, input: Input): string;
}

export type Problem = BatchProblem | InteractiveProblem;

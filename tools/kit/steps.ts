// What the judge needs of a batch problem to find the step that goes wrong.
import type { Input } from "../../lib/text.ts";
import { emptied, type GridAndSteps, stepAlone } from "./grid_and_steps.ts";

export interface Steps {
  /** What one is called. With an s, it is the name of a size. */
  readonly name: string;
  count(input: Input): number;
  /** The right answer if only the first `count` steps are played. */
  answerAfter(input: Input, count: number): string;
  /** A case of the same size with nothing on its grid but the mark, and just the first step. */
  bare(input: Input): string;
  /** The cases of just the step with this index: one for each position that the earlier steps leave. */
  alone(input: Input, step: number): IteratorObject<string>;
}

export function stepsOf<Case, Step>(
  form: GridAndSteps<Case, Step>,
  { name, parse, write, answer }: {
    name: string;
    parse(input: Input): Case;
    write(theCase: Case): string;
    answer(theCase: Case): string;
  },
): Steps {
  return {
    name,
    count: (input) => form.split(parse(input))[1].length,
    answerAfter(input: Input, count: number): string {
      const [grid, steps] = form.split(parse(input));
      return answer(form.join(grid, steps.slice(0, count)));
    },
    bare(input: Input): string {
      const [grid, steps] = form.split(parse(input));
      return write(form.join(emptied(grid, form), steps.slice(0, 1)));
    },
    alone: (input, step) => stepAlone(parse(input), form, step).map(write),
  };
}

// This file tells whether a text is an input, and for which problem.
import { InputError } from "../../../lib/errors.ts";
import { orRefusal } from "../../kit/strict_format.ts";
import { FILMS, problemLike } from "../../problems/films.ts";

function problemThatReads(input: string): string | undefined {
  return Object.keys(FILMS).find((name) => Array.isArray(orRefusal(() => FILMS[name](input))));
}

/**
 * This gives the problem of a good input. For a bad input, it throws the error of the problem that
 * the input seems to be meant for.
 */
export function problemOf(input: string, chosen: string): string {
  const problem = chosen || (problemThatReads(input) ?? problemLike(input));
  if (!problem) {
    throw new InputError(
      "This is not a good input. Which problem is it for? Choose one above, to see its fault.",
    );
  }
  const fault = orRefusal(() => FILMS[problem](input));
  if (fault instanceof InputError) throw new InputError(`${problem}: ${fault.message}`);
  return problem;
}

export function isGoodInput(text: string): boolean {
  return problemThatReads(text) !== undefined;
}

/**
 * This gives the problem for which a text is an input, even a faulty one. An input has both rows of
 * a grid and lines of numbers, and no right output has both.
 */
export function problemOfInput(text: string): string | undefined {
  const hasGridAndNumbers = /^ *[.*XRI]/m.test(text) && /^ *\d/m.test(text);
  return problemThatReads(text) ?? (hasGridAndNumbers ? problemLike(text) : undefined);
}

// Of which problem an input is.
import { InputError } from "../../../lib/errors.ts";
import { orRefusal } from "../../kit/strict_format.ts";
import { FILMS, problemLike } from "../../problems/films.ts";

function problemThatReads(input: string): string | undefined {
  return Object.keys(FILMS).find((name) => Array.isArray(orRefusal(() => FILMS[name](input))));
}

/** The problem of a good input. For a bad one, throws the message of the problem that it is meant for. */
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

/** Nothing, for a good input. */
export function whyNoInput(text: string): string | undefined {
  if (problemThatReads(text)) return undefined;
  const problem = problemLike(text);
  if (!problem) return "It is taken as your output, as it is not an input of any of the problems.";
  const fault = orRefusal(() => FILMS[problem](text));
  if (!(fault instanceof InputError)) return undefined;
  return `It is taken as your output. It is not a valid ${problem} input: ${fault.message}`;
}

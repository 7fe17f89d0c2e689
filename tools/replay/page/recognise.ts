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
 * This gives the problem for which a text is an input, good or faulty. An input has a line of sizes
 * before its grid, and more lines after it. An output with one debug line has only one of the two.
 * Such a text is an input only if its grid is for another problem than the `open` one.
 */
export function problemOfInput(text: string, open: string): string | undefined {
  const good = problemThatReads(text);
  if (good) return good;
  const lines = text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  const isRow = (line: string): boolean => /^(?:[.*]|[XRI][^a-z]*$)/.test(line);
  const [firstRow, firstNumber] = [
    lines.findIndex(isRow),
    lines.findIndex((line) => /^\d/.test(line)),
  ];
  if (firstRow < 0 || firstNumber < 0) return undefined;
  if (firstNumber < firstRow && !isRow(lines.at(-1)!)) return problemLike(text);
  const problem = problemLike(lines.filter(isRow).join("\n"));
  return problem === open ? undefined : problem;
}

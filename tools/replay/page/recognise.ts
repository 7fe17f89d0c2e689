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
 * So a text that ends with its grid counts only if the grid is not like those of the `open` problem.
 */
export function problemOfInput(text: string, open: string): string | undefined {
  const good = problemThatReads(text);
  if (good) return good;
  const lines = text.split(/[\r\n]+/).map((line) => line.trim()).filter(Boolean);
  const isRow = (line: string): boolean => /^[.*XRI]/.test(line);
  const firstRow = lines.findIndex(isRow);
  if (firstRow < 0 || !lines.slice(0, firstRow).some((line) => /^\d/.test(line))) return undefined;
  if (!isRow(lines.at(-1)!)) return problemLike(text);
  const problem = problemLike(lines.filter(isRow).join("\n"));
  return problem === open ? undefined : problem;
}

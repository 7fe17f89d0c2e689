// A solution may rely on the statement's layout, so we give a user's test that layout. We change
// none of its words.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import type { Input } from "../../lib/text.ts";
import type { Problem } from "../kit/problem.ts";
import { orRefusal } from "../kit/strict_format.ts";

/** These spaces have no width. */
const UNSEEN = /[\u200b\u2060]/g;

function withoutWhiteSpace(text: string): string {
  return text.replace(/\s+/g, "");
}

/** The result has the statement's line ends and white space, and no BOM. `EAST` stays `EAST`. */
export function inStatementsLayout(problem: Problem, input: Input): string {
  const [text, tidy] = [toText(input).replace(UNSEEN, ""), problem.tidy(input)];
  if (text === tidy || withoutWhiteSpace(text) === withoutWhiteSpace(tidy)) return tidy;

  // The test uses other words than the statement, so we only clean the white space of each line. We
  // keep the result if it still means the same.
  const lines = text.split(/[\r\n]+/).map((line) => line.trim().replace(/\s+/g, " "));
  const spaced = lines.filter(Boolean).map((line) => `${line}\n`).join("");
  const meaning = orRefusal(() => problem.tidy(spaced));
  return meaning instanceof InputError || meaning !== tidy ? text : spaced;
}

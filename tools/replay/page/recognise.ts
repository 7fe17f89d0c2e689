/// <reference lib="dom" />
// What a student's files are: which is the input, and of which problem.
import { InputError } from "../../../lib/errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "../../../lib/limits.ts";
import { toText } from "../../../lib/reader.ts";
import { orRefusal } from "../../kit/strict_format.ts";
import { FILMS, problemLike } from "../../problems/films.ts";
import type { NamedText } from "../page_data.ts";

export async function readText(file: File): Promise<NamedText> {
  if (file.size > MAX_INPUT_BYTES) throw new InputError(TOO_MUCH_INPUT);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new InputError(`cannot read ${file.name}`);
  });
  return { name: file.name, text: toText(new Uint8Array(bytes)) };
}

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

/** Above 0 for an input, and below 0 for an output. What a file holds counts more than its name. */
function likenessToInput({ name, text }: NamedText): number {
  if (problemThatReads(text)) return 3;
  const hasSizeAndGrid = /^\s*\d+ +\d+\b[^]*?[.*XRI]/.test(text.slice(0, 10_000));
  if (/\.in$|^in(put|\b)/i.test(name)) return hasSizeAndGrid ? 2 : 1;
  return hasSizeAndGrid && !/\.(out|output|ans|interaction)$|^out/i.test(name) ? 1 : -1;
}

export async function sortFiles(files: readonly File[]): Promise<{ input?: File; attempt?: File }> {
  const likeness = await Promise.all(
    files.map(async (file) => likenessToInput(await readText(file))),
  );
  const [first, second] = files;
  if (!second) return likeness[0] > 0 ? { input: first } : { attempt: first };
  if (files.length > 2 || likeness[0] === likeness[1]) {
    throw new InputError("found files of one kind, wanted one input and one output or transcript");
  }
  return likeness[0] > likeness[1]
    ? { input: first, attempt: second }
    : { input: second, attempt: first };
}

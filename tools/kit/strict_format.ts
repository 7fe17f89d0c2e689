// The strict check of the format. The forgiving parser reads the input, we write
// it out again as the statement has it, and the two must be the same.
import { InputError } from "../../lib/errors.ts";
import { decode, type Input, show } from "../../lib/text.ts";

/** The rule that is broken, by the first character that differs. */
const RULES: [RegExp, string][] = [
  [/^$/, "every line ends with a line feed, the last one too"],
  [/^[\ufeff\ufffd]/, "the file is plain ASCII, with no byte order mark"],
  [/^\r/, "lines end with a line feed alone"],
  [/^\n/, "no blank lines, and no line breaks within a list"],
  [/^\s/, "no white space but one space between numbers or commands"],
  [/^[0+]/, "numbers have no leading zero or sign"],
  [/^[a-z]/, "letters are upper case, and there is no title"],
  [/^/, "the statement's layout, and nothing more"],
];

export function checkStrictFormat(input: Input, wanted: string): void {
  const text = typeof input === "string" ? input : decode(input);
  if (text === wanted) return;
  let at = 0;
  while (text[at] === wanted[at]) at++;
  const name = (c: string | undefined): string =>
    c === undefined ? "the end of the input" : c === "\n" ? "a line feed" : show(c);
  const [, rule] = RULES.find(([pattern]) => pattern.test(text.slice(at, at + 1)))!;
  const lines = text.slice(0, at).split("\n");
  throw new InputError(
    `found ${name(text[at])}, wanted ${name(wanted[at])}: ${rule}`,
    { line: lines.length, column: lines.at(-1)!.length + 1 },
  );
}

/** What `read` gives, or the `InputError` that it throws. */
export function orRefusal<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

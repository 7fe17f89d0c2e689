// Moves may wrap over lines, so other digits that are pasted with them would pass for moves.
import { InputError } from "../errors.ts";
import type { GridSize } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { type Reader, REST } from "../reader.ts";

/** More characters than the most moves have, with a space after each, their count, and line numbers. */
const ENOUGH = 4 * MAX_STEPS;

/** The rest of the line, with single spaces; or enough of it. */
function readLine(reader: Reader): string {
  let line = "";
  for (; reader.peek() !== "" && line.length <= ENOUGH; reader.skip(REST)) {
    line += reader.peek(REST).replace(/ +/g, " ");
  }
  return line;
}

/** The lines that come next, as far as they are digits and spaces; or enough of them. */
function readDigitLines(reader: Reader): string[] {
  const lines: string[] = [];
  for (let length = 0; length <= ENOUGH && reader.next();) {
    const line = readLine(reader);
    const digits = /^[\d ]*/.exec(line)![0];
    if (digits) lines.push(digits.trimEnd());
    if (digits !== line) break;
    length += line.length;
  }
  return lines;
}

/** Whether the lines are as an editor wraps one long line. */
function isWrapped(lines: readonly string[]): boolean {
  const width = lines[0].length;
  return lines.every((line, i) =>
    i < lines.length - 1 ? line.length === width : line.length <= width
  );
}

/** The first word, if it is the number of digits after it. But single digits, as in "3 8 6 6", are moves. */
function countIn(firstLine: string, digits: string): string | undefined {
  const [first] = firstLine.split(" ", 1);
  const areSingleDigits = firstLine !== first && !/\d\d/.test(firstLine);
  const after = digits.length - first.length;
  return !areSingleDigits && after > 0 && Number(first) === after ? first : undefined;
}

/** The n for which `digits` is 1, 2, 3 and so on up to n; or else 0. */
function countsUpTo(digits: string): number {
  let n = 0;
  for (let at = 0; at < digits.length; at += String(n).length) {
    n++;
    if (!digits.startsWith(String(n), at)) return 0;
  }
  return n;
}

/** Throws if the digits may as well be moves with their count, or with a code block's line numbers. */
export function refuseOtherNumbers(reader: Reader, { rows }: GridSize): void {
  const goBack = reader.mark();
  const spaced = readDigitLines(reader);
  goBack();
  if (spaced.length === 0) return;

  function refuse(line: number, found: string, other: string): never {
    for (let passed = 0; reader.next() && passed < line; passed++) reader.skipLine();
    throw new InputError(
      `found ${found}, which may be moves or ${other}. If they are moves, join them to the others; if not, remove them`,
      reader.place(),
    );
  }

  const lines = spaced.map((line) => line.replaceAll(" ", ""));
  const digits = lines.join("");
  // A code block has a line for the size, one for each row, and one for the moves.
  const fewestNumbers = isWrapped(lines) ? rows + 2 : 3;
  for (let line = 1, at = lines[0].length; line < lines.length; at += lines[line++].length) {
    const last = countsUpTo(digits.slice(at));
    if (last >= fewestNumbers) {
      refuse(line, `the numbers 1 to ${last}`, "a code block's line numbers");
    }
  }
  const count = countIn(spaced[0], digits);
  if (count) refuse(0, `the digits "${count}"`, "the count of the moves");
}

// Moves may wrap over lines, so other digits that are pasted with them would pass for moves.
import { InputError, type Place } from "../errors.ts";
import type { GridSize } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import type { Reader } from "../reader.ts";

/** A line of digits, in words that spaces part. */
interface DigitLine {
  readonly place: Place;
  readonly words: string[];
}

/** The lines of digits that come next, or enough of them. The reader stays where it is. */
function peekDigitLines(reader: Reader): DigitLine[] {
  const goBack = reader.mark();
  const lines: DigitLine[] = [];
  for (let digits = 0; digits <= 2 * MAX_STEPS && reader.next();) {
    const word = reader.peekRun(/^\d+/, MAX_STEPS);
    if (!word) break;
    if (lines.at(-1)?.place.line !== reader.lineNumber) {
      lines.push({ place: reader.place(), words: [] });
    }
    lines.at(-1)!.words.push(word);
    digits += word.length;
    reader.advance(word.length);
  }
  goBack();
  return lines;
}

/** Whether the lines are as an editor wraps one long line. */
function isWrapped(texts: readonly string[]): boolean {
  const width = texts[0].length;
  return texts.length > 1 && texts.at(-1)!.length <= width &&
    texts.slice(0, -1).every((text) => text.length === width);
}

/** Whether the first word stands apart, and is the number of digits after it. */
function beginsWithCount([first, second]: readonly string[], digits: string): boolean {
  const standsApart = second === undefined || second.length > first.length;
  return standsApart && Number(first) === digits.length - first.length;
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
  const lines = peekDigitLines(reader);
  const texts = lines.map(({ words }) => words.join(""));
  if (texts.every((text) => text.length === 1)) return;
  const digits = texts.join("");
  const wrapped = isWrapped(texts);
  const doubt = (line: number, found: string, other: string): InputError =>
    new InputError(
      `found ${found}, which may be moves or ${other}. If they are moves, join them to the others; if not, remove them`,
      lines[line].place,
    );

  if (!wrapped && beginsWithCount(lines[0].words, digits)) {
    throw doubt(0, `the digits "${lines[0].words[0]}"`, "the count of the moves");
  }
  // A code block has a line for the size, one for each row, and one for the moves.
  const fewestNumbers = wrapped ? rows + 2 : 3;
  for (let line = 1, at = texts[0].length; line < texts.length; at += texts[line++].length) {
    const last = countsUpTo(digits.slice(at));
    if (last >= fewestNumbers) {
      throw doubt(line, `the numbers 1 to ${last}`, "a code block's line numbers");
    }
  }
}

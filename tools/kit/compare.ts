// Outputs are compared as online judges do: line ends and trailing white space do not count.
import type { Place } from "../../lib/errors.ts";
import { show } from "../../lib/text.ts";
import { counted } from "./wording.ts";

interface Difference extends Place {
  readonly reason: string;
}

const BLANK_START = "the first line is blank, and a judge does not skip it";

export function linesOf(text: string): string[] {
  const trimmed = text.trimEnd();
  return trimmed ? trimmed.split(/\r\n?|\n/).map((line) => line.trimEnd()) : [];
}

export function firstDifference(given: string, wanted: string): Difference | undefined {
  if (given === wanted) return undefined;
  const [ours, theirs] = [linesOf(wanted), linesOf(given)];
  let row = 0;
  while (row < ours.length && ours[row] === theirs[row]) row++;
  if (row === ours.length && row === theirs.length) return undefined;
  let at = 0;
  while (ours[row]?.[at] !== undefined && ours[row][at] === theirs[row]?.[at]) {
    at++;
  }
  const name = (line: string | undefined): string =>
    line === undefined
      ? "the end of the output"
      : at < line.length
      ? show(line[at])
      : "the end of the line";
  const [line, column] = [row + 1, at + 1];
  const found = name(theirs[row]);
  const reason = `line ${line}, column ${column}: found ${found}, wanted ${name(ours[row])}`;
  return { line, column, reason };
}

/** Of an output that is laid out as a grid, but for its white space. */
function describeSpaces(found: readonly string[]): string | undefined {
  if (found[0] === "") return BLANK_START;
  if (found.every((line) => /^\s*\S(\s+\S)+$/.test(line))) {
    return "found spaces between the cells, wanted none";
  }
}

function describeWrongSize(found: readonly string[], rows: readonly string[]): string | undefined {
  const width = rows[0].length;
  const sizeOf = (lines: readonly string[]): string =>
    `${counted(lines.length, "row")} of ${counted(lines[0].length, "cell")}`;
  const odd = found.findIndex((line) => line.length !== width);
  if (odd < 0 && found.length === rows.length) return undefined;
  const start = "the output has the wrong size";
  if (found.join("") === rows.join("") && found.length < rows.length) {
    return `${start}: its cells are right, but line breaks are missing`;
  }
  if (odd >= 0 && found[odd].startsWith(rows[odd])) {
    const rest = show(found[odd].slice(width));
    return `${start}: row ${odd + 1} has extra output after the right cells: ${rest}`;
  }
  if (found.every(({ length }) => length === found[0].length)) {
    return `${start}: wanted ${sizeOf(rows)}, found ${sizeOf(found)}`;
  }
  return `${start}: wanted ${counted(width, "cell")} in row ${odd + 1}, found ${found[odd].length}`;
}

/** How a wrong output differs from a wanted grid, given what each kind of cell is called. */
export function describeGridDifference(
  given: string,
  wanted: string,
  names: Readonly<Record<string, string>>,
): string {
  const found = linesOf(given);
  const rows = linesOf(wanted);
  const { line, column } = firstDifference(given, wanted)!;
  if (found.length === 0) return `wanted ${counted(rows.length, "row")}, found no output`;
  const otherSize = describeExtraOutput(given, wanted) ?? describeSpaces(found) ??
    describeWrongSize(found, rows);
  if (otherSize) return otherSize;
  const row = found[line - 1];
  const name = (symbol: string): string =>
    Object.hasOwn(names, symbol) ? names[symbol] : show(symbol);
  const foundCell = name(row[column - 1]);
  const wantedCell = name(rows[line - 1][column - 1]);
  return `row ${line}, column ${column}: wanted ${wantedCell}, found ${foundCell}`;
}

/** If the right answer is there, with more before or after it, says so. */
export function describeExtraOutput(given: string, wanted: string): string | undefined {
  const found = linesOf(given).join("\n");
  const answer = linesOf(wanted).join("\n");
  const firstLine = (text: string): string => show(text.trim().split("\n", 1)[0]);
  if (found.startsWith(`${answer}\n`)) {
    return `found extra output after the right answer: ${firstLine(found.slice(answer.length))}`;
  }
  if (found.endsWith(`\n${answer}`)) {
    const before = found.slice(0, -answer.length);
    if (before.trim() === "") return `${BLANK_START}; the rest is right`;
    return `found extra output before the right answer: ${firstLine(before)}`;
  }
}

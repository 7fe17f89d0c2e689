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

/** A stopped output with the rest of the right one after it, from the place where it stopped. */
export function completed(given: string, wanted: string): string {
  const lines = given.split(/\r\n?|\n/);
  const rest = linesOf(wanted).slice(lines.length - 1);
  if (rest.length === 0) return given;
  return given + rest.with(0, rest[0].slice(lines.at(-1)!.length)).join("\n");
}

/** Of an output that is laid out as a grid, but for its white space. */
function describeSpaces(found: readonly string[]): string | undefined {
  if (found[0] === "") return BLANK_START;
  if (found.every((line) => /^\s*\S(\s+\S)+$/.test(line))) {
    return "found spaces between the cells, wanted none";
  }
}

/** Of one line that has not the length of its row. `number` counts from 1. */
function describeWrongWidth(line: string, row: string, number: number): string {
  if (line.startsWith(row)) {
    return `row ${number} has extra output after the right cells: ${show(line.slice(row.length))}`;
  }
  return `wanted ${counted(row.length, "cell")} in row ${number}, found ${line.length}`;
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
  const hasExtra = odd >= 0 && found[odd].startsWith(rows[odd]);
  if (!hasExtra && found.every(({ length }) => length === found[0].length)) {
    return `${start}: wanted ${sizeOf(rows)}, found ${sizeOf(found)}`;
  }
  return `${start}: ${describeWrongWidth(found[odd], rows[odd] ?? rows[0], odd + 1)}`;
}

/** What each kind of cell is called, by its symbol. */
type CellNames = Readonly<Record<string, string>>;

/** Of the first difference, which is in a line that has the length of its row. */
function describeCell(given: string, wanted: string, names: CellNames): string {
  const { line, column } = firstDifference(given, wanted)!;
  const [found, right] = [given, wanted].map((text) => {
    const symbol = linesOf(text)[line - 1][column - 1];
    return Object.hasOwn(names, symbol) ? names[symbol] : show(symbol);
  });
  return `row ${line}, column ${column}: wanted ${right}, found ${found}`;
}

/** Only its first wrong line is told, so that nothing is said of the rows that it never printed. */
function describeStopped(given: string, wanted: string, names: CellNames): string {
  const whole = completed(given, wanted);
  const { line: number } = firstDifference(whole, wanted)!;
  const [printed = "", line = "", row] = [given, whole, wanted]
    .map((text) => linesOf(text).at(number - 1));
  if (row === undefined) return describeExtraOutput(given, wanted)!;
  if (line === "") return number === 1 ? BLANK_START : `line ${number} is blank`;
  const isCell = (symbol: string): boolean => Object.hasOwn(names, symbol);
  const hasOnlyCells = [...line.replace(/\s/g, "")].every(isCell);
  const spaces = hasOnlyCells && printed && describeSpaces([printed]);
  if (spaces) return spaces;
  // A row may have other symbols for its cells, as 0 for a dot. Then equal cells have equal symbols.
  const hasRowsPattern = [...printed].every((symbol, i) => symbol === printed[row.indexOf(row[i])]);
  if (line.length === row.length && ([...printed].some(isCell) || hasRowsPattern)) {
    return describeCell(whole, wanted, names);
  }
  if (line.startsWith(row) || hasOnlyCells) return describeWrongWidth(line, row, number);
  return `line ${number} is an extra line, not a row of the grid: ${show(printed)}`;
}

export interface Outputs {
  readonly given: string;
  readonly wanted: string;
  /** Whether the solution crashed or was killed, so that what it has not printed is no fault. */
  readonly wasStopped?: boolean;
}

/** How a wrong output differs from a wanted grid. */
export function describeGridDifference(
  { given, wanted, wasStopped }: Outputs,
  names: CellNames,
): string {
  if (wasStopped) return describeStopped(given, wanted, names);
  const [found, rows] = [linesOf(given), linesOf(wanted)];
  if (found.length === 0) return `wanted ${counted(rows.length, "row")}, found no output`;
  return describeExtraOutput(given, wanted) ?? describeSpaces(found) ??
    describeWrongSize(found, rows) ?? describeCell(given, wanted, names);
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

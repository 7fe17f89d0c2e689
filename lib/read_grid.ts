// The part of the input that all three problems share: a size, then rows.
import { firstRare, type GridRules, quoteCell } from "./check_grid.ts";
import { describeRange, InputError, type Place } from "./errors.ts";
import {
  asText,
  type Grid,
  gridFromText,
  type GridInText,
  type GridSize,
  hasEvenGaps,
} from "./grid.ts";
import type { Reader } from "./reader.ts";
import { encodeInto } from "./text.ts";

const MOST_HEADINGS = 10;
/** Two numbers, even if they are written as "3,4" or "3x4". */
const TWO_NUMBERS = /^[+-]?\d+( +[+-]?\d|[ ,.;X×*]+\d+[ ,.;]*$)/;

/**
 * Reads any headings, then "rows columns", then the rows. Rows that are evenly spaced stay where
 * they are, if `accept` finds them sound. Any others are gathered into a new text.
 */
export function findGrid(
  reader: Reader,
  rules: GridRules,
  accept: (grid: GridInText) => boolean = (grid) => isSound(grid, rules),
): GridInText {
  skipHeadings(reader, rules);
  const rows = reader.integer(rules.rows);
  const columns = reader.integer(rules.columns);
  const onOneLine = reader.nextInLine() && isCells(reader.peek(), rules);
  if (!onOneLine) reader.endLine();
  reader.next();
  return reader.takeRows({ rows, columns }, accept) ??
    asText(readRows(reader, { rows, columns, rules, onOneLine }));
}

/** The same, as a grid that shares nothing with the input. */
export function readGrid(reader: Reader, rules: GridRules): Grid {
  return gridFromText(findGrid(reader, rules));
}

/** Whether the rows have the same gap after each, one start, and no unknown cell. */
function isSound(grid: GridInText, rules: GridRules): boolean {
  const rare = firstRare(grid, rules);
  return rare.length === 1 && grid.text[rare[0]] === rules.start && hasEvenGaps(grid);
}

function isCells(text: string, { common, start }: GridRules): boolean {
  return [...text].every((symbol) => [...common, start].includes(symbol.charCodeAt(0)));
}

/** Whether the line is the size, or a faulty try at it. A heading may begin with "①" or "1.". */
function isMeantAsSize(reader: Reader): boolean {
  return TWO_NUMBERS.test(reader.peekText()) || /^"[+-]?\d+"$/.test(reader.found());
}

/** Whether a line is a part of a case: the row with the start, or a size with cells after it. */
function isOfACase(line: string, rules: GridRules): boolean {
  const afterSize = /\d +\d+ +(\S+)/.exec(line)?.[1];
  if (afterSize) return isCells(afterSize, rules);
  const row = line.replaceAll(" ", "");
  return isCells(row, rules) && row.split(String.fromCharCode(rules.start)).length === 2;
}

/** Moves past lines such as "Sample Input 1", if the size comes after them. */
function skipHeadings(reader: Reader, rules: GridRules): void {
  if (!reader.next() || isMeantAsSize(reader)) return;
  const found = reader.found();
  const place = reader.place();
  let rowsSeen = 0;
  for (let count = 0; count < MOST_HEADINGS; count++) {
    const line = reader.peekText();
    if (isCells(line, rules)) rowsSeen++;
    if (rowsSeen > 1 || isOfACase(line, rules) || line.includes("\0")) break;
    reader.skipLine();
    if (!reader.next()) break;
    // After a row, one number is the moves of an input that lacks its size.
    if (rowsSeen > 0 && /^\d+$/.test(reader.peekText())) break;
    if (isMeantAsSize(reader)) return;
  }
  throw new InputError(`found ${found}, wanted ${describeRange(rules.rows)}`, place);
}

interface RowsToRead extends GridSize {
  readonly rules: GridRules;
  /** Whether a space may part one row from the next. */
  readonly onOneLine?: boolean;
  /** Receives the place of every cell. */
  readonly places?: Place[];
}

/** Gathers the rows, which forgives spaces anywhere, and finds the faults. */
export function readRows(
  reader: Reader,
  { rows, columns, rules, onOneLine, places }: RowsToRead,
): Grid {
  const cells = new Uint8Array(rows * columns);
  const common = new RegExp(`^[${String.fromCharCode(...rules.common)}]{8,}`);
  let start: Place | undefined;

  function readCell(row: number): number {
    const cell = reader.peek().charCodeAt(0);
    if (cell === rules.start) {
      if (start) {
        const first = `line ${start.line}, column ${start.column}`;
        reader.fail(`just one: the first is at ${first}`, `a second start ${quoteCell(cell)}`);
      }
      start = reader.place();
    } else if (!rules.common.includes(cell)) {
      const kinds = `${rules.common.map(quoteCell).join(", ")} or ${quoteCell(rules.start)}`;
      reader.fail(`${kinds} in row ${row + 1} of ${rows}`, reader.found(1));
    }
    places?.push(reader.place());
    reader.advance();
    return cell;
  }

  function readRow(row: number, rowCells: Uint8Array): void {
    const endsAtSpace = onOneLine && reader.peekWord().length > 1;
    for (let column = 0; column < columns;) {
      if (endsAtSpace && reader.peek() === " " || !reader.nextInLine()) {
        reader.fail(`${columns} cells in row ${row + 1}, which has ${column}`, reader.found(1));
      }
      const run = places ? "" : reader.peekRun(common, columns - column);
      if (run) {
        encodeInto(run, rowCells.subarray(column));
        reader.advance(run.length);
        column += run.length;
      } else rowCells[column++] = readCell(row);
    }
  }

  reader.next();
  const top = reader.place();
  for (let row = 0; row < rows; row++) {
    if (!reader.next()) reader.fail(`row ${row + 1} of ${rows}`);
    readRow(row, cells.subarray(row * columns, (row + 1) * columns));
    const goesOn = onOneLine ? reader.peekWord() !== "" : reader.nextInLine();
    if (goesOn) reader.fail(`the end of row ${row + 1} after ${columns} cells`);
  }
  if (start) return { rows, columns, cells };
  const wanted = `one ${quoteCell(rules.start)}`;
  throw new InputError(`found no start in the grid that begins here, wanted ${wanted}`, top);
}

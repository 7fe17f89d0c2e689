// The part of the input that all three problems share: a size, then rows.
import { firstRare, type GridRules, quoteCell } from "./check_grid.ts";
import { describeRange, InputError, type Place } from "./errors.ts";
import {
  gathered,
  type Grid,
  type GridInBytes,
  type GridSize,
  hasEvenGaps,
  inBytes,
} from "./grid.ts";
import { type Reader, REST, WORD } from "./reader.ts";
import { decode, encodeInto } from "./text.ts";

const MOST_HEADINGS = 10;
/** A number by itself; or two, even if they are written as "3,4" or "3x4". Not "1." or "①". */
const MEANT_AS_SIZE = /^[+-]?\d+( |$|[,.;X×*][ ,.;X×*]*\d+[ ,.;]*$)/;
const LONGEST_GAP = 200;

/**
 * Reads any headings, then "rows columns", then the rows. Rows that are evenly spaced stay where
 * they are, if `accept` finds them sound. Any others are gathered into new bytes.
 */
export function findGrid(
  reader: Reader,
  rules: GridRules,
  accept: (grid: GridInBytes) => boolean = (grid) => isSound(grid, rules),
): GridInBytes {
  skipHeadings(reader, rules);
  const size = { rows: reader.integer(rules.rows), columns: reader.integer(rules.columns) };
  const onOneLine = reader.nextInLine() && isCells(reader.peek(), rules);
  if (onOneLine) return inBytes(readRows(reader, { ...size, rules, onOneLine }));
  reader.endLine();
  reader.next();
  return takeEvenRows(reader, size, accept) ?? inBytes(readRows(reader, { ...size, rules }));
}

/** The same, as a grid that shares nothing with the input. */
export function readGrid(reader: Reader, rules: GridRules): Grid {
  return gathered(findGrid(reader, rules));
}

/** The white space that begins at a byte. It is ASCII, so its length is its number of bytes. */
function gapAt(bytes: Uint8Array, offset: number): string {
  return /^[ \t\r\n]*/.exec(decode(bytes.subarray(offset, offset + LONGEST_GAP)))![0];
}

function countLineEnds(gap: string): number {
  return gap.split(/\r\n?|\n/).length - 1;
}

/** Only the gaps after the first row and the last are seen here. The rest is for `accept` to check. */
function takeEvenRows(
  reader: Reader,
  { rows, columns }: GridSize,
  accept: (grid: GridInBytes) => boolean,
): GridInBytes | undefined {
  const bytes = reader.bytesFromLineStart();
  const offset = gapAt(bytes, 0).length;
  const gap = gapAt(bytes, offset + columns);
  const grid = { rows, columns, bytes, offset, stride: columns + gap.length };
  const end = offset + (rows - 1) * grid.stride + columns;
  const lineEnds = countLineEnds(gap);
  if (lineEnds === 0 || countLineEnds(gapAt(bytes, end)) === 0 || !accept(grid)) return undefined;
  reader.skipBytes(end, (rows - 1) * lineEnds);
  return grid;
}

/** Whether the rows have the same gap after each, one start, and no unknown cell. */
function isSound(grid: GridInBytes, rules: GridRules): boolean {
  const rare = firstRare(grid, rules);
  return rare.length === 1 && grid.bytes[rare[0]] === rules.startCell && hasEvenGaps(grid);
}

function isCells(text: string, { common, startCell }: GridRules): boolean {
  return [...text].every((symbol) => [...common, startCell].includes(symbol.charCodeAt(0)));
}

/** Whether a line is a part of a case: the row with the start, or a size with cells after it. */
function isOfACase(line: string, rules: GridRules): boolean {
  const afterSize = /\d +\d+ +(\S+)/.exec(line)?.[1];
  if (afterSize) return isCells(afterSize, rules);
  const row = line.replaceAll(" ", "");
  return isCells(row, rules) && row.split(String.fromCharCode(rules.startCell)).length === 2;
}

/** Moves past lines such as "Sample Input 1", if the size comes after them. */
function skipHeadings(reader: Reader, rules: GridRules): void {
  if (!reader.next() || MEANT_AS_SIZE.test(reader.peek(REST))) return;
  const goBack = reader.mark();
  let rowsSeen = 0;
  for (let count = 0; count < MOST_HEADINGS; count++) {
    const line = reader.peek(REST).trimEnd();
    if (isCells(line, rules)) rowsSeen++;
    if (rowsSeen > 1 || isOfACase(line, rules) || line.includes("\0")) break;
    reader.skipLine();
    if (!reader.next()) break;
    // After a row, one number is the moves of an input that lacks its size.
    if (rowsSeen > 0 && /^\d+ *$/.test(reader.peek(REST))) break;
    if (MEANT_AS_SIZE.test(reader.peek(REST))) return;
  }
  goBack();
  reader.fail(describeRange(rules.rows));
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
  const { common, startCell } = rules;
  const cells = new Uint8Array(rows * columns);
  const plainRow = new RegExp(`^[${String.fromCharCode(...common)}]{${columns}}$`);
  // On one line, a row is so many symbols with spaces between them, or else a word.
  const whole = onOneLine ? new RegExp(`^(?:(?:\\S\\s+){${columns - 1}}\\S(?!\\S)|\\S+)`) : REST;
  let startPlace: Place | undefined;

  function checkCell(cell: number, row: number): void {
    if (cell === startCell && startPlace) {
      const first = `line ${startPlace.line}, column ${startPlace.column}`;
      reader.fail(`just one: the first is at ${first}`, `a second start ${quoteCell(cell)}`);
    }
    if (cell === startCell) startPlace = reader.place();
    else if (!common.includes(cell)) {
      const kinds = `${common.map(quoteCell).join(", ")} or ${quoteCell(startCell)}`;
      reader.fail(`${kinds} in row ${row + 1} of ${rows}`, reader.found());
    }
  }

  function readCellByCell(row: number): void {
    const endsAtSpace = onOneLine && reader.peek(WORD).length > 1;
    for (let column = 0; column < columns; reader.skip()) {
      if (endsAtSpace && reader.peek() === " " || !reader.nextInLine()) {
        reader.fail(`${columns} cells in row ${row + 1}, which has ${column}`);
      }
      for (const symbol of reader.peek()) {
        if (column === columns) reader.fail(`the end of row ${row + 1} after ${columns} cells`);
        checkCell(symbol.charCodeAt(0), row);
        places?.push(reader.place());
        cells[row * columns + column++] = symbol.charCodeAt(0);
      }
    }
  }

  /** Nearly every row has no start and no fault. Tells whether this one was so. */
  function readAtOnce(row: number): boolean {
    const symbols = reader.peek(whole).replaceAll(" ", "");
    if (places || !plainRow.test(symbols)) return false;
    encodeInto(symbols, cells.subarray(row * columns));
    reader.skip(whole);
    return true;
  }

  reader.next();
  const top = reader.place();
  for (let row = 0; row < rows; row++) {
    if (!reader.next()) reader.fail(`row ${row + 1} of ${rows}`);
    if (!readAtOnce(row)) readCellByCell(row);
    const goesOn = onOneLine ? reader.peek(WORD) !== "" : reader.nextInLine();
    if (goesOn) reader.fail(`the end of row ${row + 1} after ${columns} cells`);
  }
  if (startPlace) return { rows, columns, cells };
  const wanted = `one ${quoteCell(startCell)}`;
  throw new InputError(`found no start in the grid that begins here, wanted ${wanted}`, top);
}

// A grid is one flat array of the very bytes that its text is made of, so
// reading and printing it are block copies.
import { decode, LINE_FEED } from "./text.ts";

/** A rectangle of cells. Each problem exports a constant for each kind of cell. */
export interface Grid {
  /** The height. */
  readonly rows: number;
  /** The width. */
  readonly columns: number;
  /** One byte a cell, row by row: cell (r, c) is `cells[r * columns + c]`. */
  readonly cells: Uint8Array;
}

/** The height and the width of a grid. */
export type GridSize = Pick<Grid, "rows" | "columns">;

/** A grid that is still where it was read: row r begins at `bytes[offset + r * stride]`. */
export interface GridInBytes extends GridSize {
  readonly bytes: Uint8Array;
  readonly offset: number;
  readonly stride: number;
}

/** A cell by its row and column, from 0; or the way from one cell to another. */
export interface Point {
  /** From the top. */
  readonly row: number;
  /** From the left. */
  readonly column: number;
}

/** The row and column of the cell with this index. */
export function pointOf(cell: number, { columns }: GridSize): Point {
  return { row: Math.floor(cell / columns), column: cell % columns };
}

/** The index of the cell at a point inside the grid. */
export function cellOf({ row, column }: Point, { columns }: GridSize): number {
  return row * columns + column;
}

export function add(a: Point, b: Point): Point {
  return { row: a.row + b.row, column: a.column + b.column };
}

export function isInside({ row, column }: Point, { rows, columns }: GridSize): boolean {
  return row >= 0 && row < rows && column >= 0 && column < columns;
}

/** A compass direction. North is up. */
export type Direction = "N" | "E" | "S" | "W";

/** Clockwise, so that the opposite of each is two places on. */
export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

export function opposite(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 2) % 4];
}

/** One step in each direction. */
export const STEP: Readonly<Record<Direction, Point>> = {
  N: { row: -1, column: 0 },
  E: { row: 0, column: 1 },
  S: { row: 1, column: 0 },
  W: { row: 0, column: -1 },
};

/** What one step in `direction` adds to the index of a cell. */
export function offsetOf(direction: Direction, grid: GridSize): number {
  return cellOf(STEP[direction], grid);
}

/** A grid that shares nothing with `grid`, and whose cells are a plain `Uint8Array`. */
export function copyGrid({ rows, columns, cells }: Grid): Grid {
  return { rows, columns, cells: new Uint8Array(cells) };
}

export function inBytes({ rows, columns, cells }: Grid): GridInBytes {
  return { rows, columns, bytes: cells, offset: 0, stride: columns };
}

/** Copies the rows to `target`, each with `gap` line feeds after it. `target` may be the grid's own bytes. */
function copyRows(grid: GridInBytes, target: Uint8Array, gap: 0 | 1): Uint8Array {
  const { rows, columns, bytes, offset, stride } = grid;
  for (let row = 0; row < rows; row++) {
    const from = offset + row * stride;
    const to = row * (columns + gap);
    if (target === bytes) target.copyWithin(to, from, from + columns);
    else target.set(bytes.subarray(from, from + columns), to);
    if (gap) target[to + columns] = LINE_FEED;
  }
  return target.subarray(0, rows * (columns + gap));
}

/** The cells with no gaps, in `target`: by default new bytes, but they may be the grid's own. */
export function gathered(
  grid: GridInBytes,
  target: Uint8Array = new Uint8Array(grid.rows * grid.columns),
): Grid {
  return { rows: grid.rows, columns: grid.columns, cells: copyRows(grid, target, 0) };
}

/** The rows as they are printed, each ended by a line feed. They are written over `spare`, if it has room. */
export function gridToBytes(grid: GridInBytes, spare?: Uint8Array): Uint8Array {
  const { rows, columns, bytes, offset, stride } = grid;
  const length = rows * (columns + 1);
  const hasLineFeeds = stride === columns + 1 && bytes[offset + columns] === LINE_FEED &&
    bytes[offset + length - 1] === LINE_FEED;
  if (hasLineFeeds) return bytes.subarray(offset, offset + length);
  return copyRows(grid, spare && spare.length >= length ? spare : new Uint8Array(length), 1);
}

/** The grid's text, each row ended by a line feed. */
export function gridToText(grid: Grid): string {
  return decode(gridToBytes(inBytes(grid)));
}

/** Whether the bytes between each two rows are those between the first two. */
export function hasEvenGaps({ rows, columns, bytes, offset, stride }: GridInBytes): boolean {
  for (let at = offset + columns; at < offset + stride; at++) {
    for (let row = 1; row < rows - 1; row++) {
      if (bytes[at + row * stride] !== bytes[at]) return false;
    }
  }
  return true;
}

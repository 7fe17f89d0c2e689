// A grid is one flat array of the very bytes that its text is made of, so
// reading and printing it are block copies.
import { decode } from "./text.ts";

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

/** A cell by its row and column, from 0; or the way from one cell to another. */
export interface Point {
  readonly row: number;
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

/** The grid's text as bytes, each row ended by a line feed. */
export function gridToBytes({ rows, columns, cells }: Grid): Uint8Array {
  const bytes = new Uint8Array(rows * (columns + 1));
  bytes.set(cells);
  for (let row = rows - 1; row >= 0; row--) {
    bytes.copyWithin(row * (columns + 1), row * columns, (row + 1) * columns);
    bytes[row * (columns + 1) + columns] = 0x0a;
  }
  return bytes;
}

/** The grid's text, each row ended by a line feed. */
export function gridToText(grid: Grid): string {
  return decode(gridToBytes(grid));
}

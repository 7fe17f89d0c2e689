// A grid is one flat array of the very bytes that its text is made of, so
// reading and printing it are block copies.
import { check, describeRange, isWithin, type Range } from "./errors.ts";

/** A rectangle of cells. Each problem exports a constant for each kind of cell. */
export interface Grid {
  /** The height. */
  readonly rows: number;
  /** The width. */
  readonly columns: number;
  /** One byte a cell, row by row: cell (r, c) is `cells[r * columns + c]`. */
  readonly cells: Uint8Array;
}

/** A compass direction. North is up. */
export type Direction = "N" | "E" | "S" | "W";

/** Clockwise, so that the opposite of each is two places on. */
export const DIRECTIONS: readonly Direction[] = ["N", "E", "S", "W"];

/** What one step in `direction` adds to the index of a cell. */
export function offsetOf(direction: Direction, columns: number): number {
  return { N: -columns, E: 1, S: columns, W: -1 }[direction];
}

/** What a problem's grids may hold: two common kinds of cell, and one start. */
export interface Legend {
  readonly rows: Range;
  readonly columns: Range;
  readonly common: readonly [number, number];
  readonly start: number;
  /** A faster way to tell that a row holds common cells alone. */
  readonly allCommon?: (row: Uint8Array) => boolean;
}

/** Whether `row` holds common cells alone. */
export function allCommon(row: Uint8Array, legend: Legend): boolean {
  if (legend.allCommon) return legend.allCommon(row);
  const [a, b] = legend.common;
  for (let i = 0; i < row.length; i++) {
    if (row[i] !== a && row[i] !== b) return false;
  }
  return true;
}

/** The cells of one row, as a view. */
export function rowOf({ columns, cells }: Grid, row: number): Uint8Array {
  return cells.subarray(row * columns, (row + 1) * columns);
}

/** A cell's symbol, in quotes. */
export function quoteCell(cell: number): string {
  return `"${String.fromCharCode(cell)}"`;
}

/** Checks a grid that a program has built, and gives the index of its start. */
export function checkGrid(grid: Grid, legend: Legend): number {
  for (const side of ["rows", "columns"] as const) {
    const found = grid?.[side];
    const wanted = describeRange(legend[side]);
    check(isWithin(found, legend[side]), { name: side, found, wanted });
  }
  const { rows, columns, cells } = grid;
  check(cells instanceof Uint8Array, {
    name: "cells",
    found: cells,
    wanted: "a Uint8Array",
  });
  check(cells.length === rows * columns, {
    name: "cells.length",
    found: cells.length,
    wanted: `rows × columns = ${rows * columns}`,
  });

  const [a, b] = legend.common;
  const one = `one start (${legend.start}, ${quoteCell(legend.start)})`;
  let start = -1;
  for (let row = 0; row < rows; row++) {
    if (allCommon(rowOf(grid, row), legend)) continue;
    for (let i = row * columns; i < (row + 1) * columns; i++) {
      if (cells[i] === a || cells[i] === b) continue;
      check(cells[i] === legend.start && start < 0, {
        name: `cells[${i}]`,
        found: cells[i],
        wanted: `${a} (${quoteCell(a)}), ${b} (${quoteCell(b)}) or just ${one}`,
      });
      start = i;
    }
  }
  check(start >= 0, { name: "starts in cells", found: 0, wanted: one });
  return start;
}

/** The grid's text as bytes, each row ended by a line feed. */
export function gridToBytes(grid: Grid): Uint8Array {
  const width = grid.columns + 1;
  const bytes = new Uint8Array(grid.rows * width).fill(0x0a);
  for (let row = 0; row < grid.rows; row++) {
    bytes.set(rowOf(grid, row), row * width);
  }
  return bytes;
}

/** The grid's text, each row ended by a line feed. */
export function gridToText(grid: Grid): string {
  return new TextDecoder().decode(gridToBytes(grid));
}

// What a problem's grids may hold, and the checks of a grid that a program has built.
import { check, checkRange, InputError, type Range } from "./errors.ts";
import { type Direction, DIRECTIONS, type Grid, type GridInBytes, inBytes } from "./grid.ts";
import { decode, isBytes } from "./text.ts";

/** What a problem's grids may hold: two common kinds of cell, and one start. */
export interface GridRules {
  readonly rows: Range;
  readonly columns: Range;
  readonly common: readonly [number, number];
  readonly startCell: number;
}

/** A cell's symbol, in quotes. */
export function quoteCell(cell: number): string {
  return `"${String.fromCharCode(cell)}"`;
}

/** Checks the size of a grid that a program has built. */
export function checkSize(grid: Grid, rules: GridRules): void {
  for (const side of ["rows", "columns"] as const) {
    checkRange(side, { value: grid?.[side], range: rules[side] });
  }
  const { rows, columns, cells } = grid;
  check(isBytes(cells), {
    name: "cells",
    found: cells,
    wanted: "a Uint8Array",
  });
  check(cells.length === rows * columns, {
    name: "cells.length",
    found: cells.length,
    wanted: `rows × columns = ${rows * columns}`,
  });
}

/** The first two cells that are of neither common kind, by their offsets. */
export function firstRare(grid: GridInBytes, { common }: GridRules): number[] {
  const { rows, columns, bytes, offset, stride } = grid;
  // A small input is over before a loop of ours would be compiled; a pattern is quicker.
  const commonRun = new RegExp(`[${String.fromCharCode(...common)}]*`, "y");
  const rare: number[] = [];
  for (let row = 0, from = offset; row < rows && rare.length < 2; row++, from += stride) {
    const cells = decode(bytes.subarray(from, from + columns));
    for (let at = 0; at < columns && rare.length < 2; at++) {
      commonRun.lastIndex = at;
      commonRun.test(cells);
      at = commonRun.lastIndex;
      if (at < columns) rare.push(from + at);
    }
  }
  return rare;
}

/** Checks a grid that a program has built. */
export function checkGrid(grid: Grid, rules: GridRules): void {
  checkSize(grid, rules);
  const { cells } = grid;
  const [first, second] = firstRare(inBytes(grid), rules);
  const bad = cells[first] === rules.startCell ? second : first;
  if (first !== undefined && bad === undefined) return;

  const [a, b] = rules.common;
  const one = `one start (${rules.startCell}, ${quoteCell(rules.startCell)})`;
  if (first === undefined) throw new InputError(`starts in cells: found 0, wanted ${one}`);
  const wanted = `${a} (${quoteCell(a)}), ${b} (${quoteCell(b)}) or just ${one}`;
  throw new InputError(`cells[${bad}]: found ${cells[bad]}, wanted ${wanted}`);
}

/** Checks a direction that a program has given. */
export function checkDirection(direction: Direction): void {
  check(DIRECTIONS.includes(direction), {
    name: "direction",
    found: direction,
    wanted: '"N", "E", "S" or "W"',
  });
}

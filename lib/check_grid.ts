// What a problem's grids may hold, and the checks of a grid that a program has built.
import { check, checkRange, InputError, type Range } from "./errors.ts";
import { asText, type Direction, DIRECTIONS, type Grid, type GridInText } from "./grid.ts";
import { isBytes } from "./text.ts";

/** What a problem's grids may hold: two common kinds of cell, and one start. */
export interface GridRules {
  readonly rows: Range;
  readonly columns: Range;
  readonly common: readonly [number, number];
  readonly start: number;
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

/** How many cells are of neither common kind. */
export function countRare(
  { rows, columns, text, start, stride }: GridInText,
  rules: GridRules,
): number {
  const isRare = new Uint8Array(256).fill(1);
  for (const cell of rules.common) isRare[cell] = 0;
  let count = 0;
  for (let row = 0, from = start; row < rows; row++, from += stride) {
    count += sumOver(isRare, text, from, from + columns);
  }
  return count;
}

/** Adds up what `table` gives for each byte. It has no branch, which a processor could not predict. */
export function sumOver(table: Uint8Array, text: Uint8Array, from: number, to: number): number {
  let sum = 0;
  for (let i = from; i < to; i++) sum += table[text[i]];
  return sum;
}

/** Checks a grid that a program has built, and gives the index of its start. */
export function checkGrid(grid: Grid, rules: GridRules): number {
  checkSize(grid, rules);
  const { cells } = grid;
  const start = cells.indexOf(rules.start);
  if (start >= 0 && countRare(asText(grid), rules) === 1) return start;

  const [a, b] = rules.common;
  const one = `one start (${rules.start}, ${quoteCell(rules.start)})`;
  const bad = cells.findIndex((cell, i) => cell !== a && cell !== b && i !== start);
  if (bad < 0) throw new InputError(`starts in cells: found 0, wanted ${one}`);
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

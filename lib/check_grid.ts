// What a problem's grids may hold, and the checks of a grid that a program has built.
import { check, checkRange, type Range } from "./errors.ts";
import type { Grid } from "./grid.ts";
import { decode, isBytes } from "./text.ts";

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

/** Checks a grid that a program has built, and gives the index of its start. */
export function checkGrid(grid: Grid, rules: GridRules): number {
  checkSize(grid, rules);
  const { cells } = grid;
  const [a, b] = rules.common;
  const one = `one start (${rules.start}, ${quoteCell(rules.start)})`;
  // A small input is over before a loop of ours would be compiled; a pattern is quicker.
  const rare = new RegExp(`[^${String.fromCharCode(a, b)}]`, "g");
  const [first, second] = decode(cells).matchAll(rare);
  const start = first?.index ?? cells.length;
  check(start < cells.length, {
    name: "starts in cells",
    found: 0,
    wanted: one,
  });
  const bad = cells[start] === rules.start ? second?.index ?? cells.length : start;
  check(bad === cells.length, {
    name: `cells[${bad}]`,
    found: cells[bad],
    wanted: `${a} (${quoteCell(a)}), ${b} (${quoteCell(b)}) or just ${one}`,
  });
  return start;
}

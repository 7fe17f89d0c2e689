// Cells, counts and directions in words.
import { type Grid, pointOf } from "../../lib/grid.ts";

/** As in "row 1, column 2". */
export function nameCell(cell: number, grid: Grid): string {
  const { row, column } = pointOf(cell, grid);
  return `row ${row + 1}, column ${column + 1}`;
}

/** As in "1 robot" and "1,024 robots". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const MOST_NAMED = 10;

/** The first few names of a list. */
export function someOf(names: readonly string[]): string {
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : "");
}

export const COMPASS = { N: "north", E: "east", S: "south", W: "west" } as const;

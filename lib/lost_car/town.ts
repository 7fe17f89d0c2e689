// A town's cells, and what a kernel does with them.
import { checkSize, type GridRules } from "../check_grid.ts";
import { InputError } from "../errors.ts";
import type { Direction, Grid, GridInBytes, Point } from "../grid.ts";
import { COLUMNS, ROWS } from "../limits.ts";

/** A cell that the car can drive on, `.` in text. */
export const ROAD = 0x2e;
/** A cell that it cannot, `X` in text. */
export const OBSTACLE = 0x58;
/** The car's start or, in an answer, a cell where it may be; `*` in text. */
export const CAR = 0x2a;

export const GRID_RULES: GridRules = {
  rows: ROWS,
  columns: COLUMNS,
  common: [ROAD, OBSTACLE],
  startCell: CAR,
};

/** A town and the directions in which the car drove through it. */
export interface Journey {
  /** Cells of {@linkcode ROAD} and {@linkcode OBSTACLE}, and a {@linkcode CAR} wherever the car may start. */
  readonly town: Grid;
  /** Each takes the car one cell or more. A repeated direction counts again. */
  readonly commands: readonly Direction[];
}

export const MOST_COMMANDS_AT_ONCE = 1024;

/** Holds one town as the bytes of its text, and as bits the set of cells where the car may be. */
export interface Kernel {
  /** Gives its bytes, made `length` long, with what they held. Earlier views of them end. */
  resizeBytes(length: number): Uint8Array;
  /**
   * Reads a town whose bytes are a part of the kernel's, and gives its number of cars. Gives -1 if it has
   * an unknown cell, or if the gaps between its rows are not all the same.
   */
  pack(town: GridInBytes): number;
  /** Follows commands, as in "ESW": `MOST_COMMANDS_AT_ONCE` at the most. */
  drive(commands: string): void;
  hasCar(point: Point): boolean;
  countCars(): number;
  /** Makes the stars in its bytes those of the set. */
  unpack(): void;
  /** All of the set, to save and to restore. */
  bits(): Uint8Array;
}

/** Checks a town that a program has built. It may have any number of cars. */
export function checkTown(town: Grid): void {
  checkSize(town, GRID_RULES);
  const { cells } = town;
  const isKnown = new Uint8Array(256);
  for (const cell of [ROAD, OBSTACLE, CAR]) isKnown[cell] = 1;
  let bad = 0;
  while (bad < cells.length && isKnown[cells[bad]]) bad++;
  if (bad === cells.length) return;
  throw new InputError(`cells[${bad}]: found ${cells[bad]}, wanted ROAD, OBSTACLE or CAR`);
}

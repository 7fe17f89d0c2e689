// A town's cells, and what a kernel does with them.
import type { GridRules } from "../check_grid.ts";
import type { GridSize, Point } from "../grid.ts";
import { COLUMNS, ROWS } from "../limits.ts";

/** A cell that the car can drive on, `.` in text. */
export const ROAD = 0x2e;
/** A cell that it cannot, `X` in text. */
export const OBSTACLE = 0x58;
/** The car's start or, in an answer, a cell where it may be; `*` in text. */
export const CAR = 0x2a;

export const LINE_FEED = 0x0a;

export const GRID_RULES: GridRules = {
  rows: ROWS,
  columns: COLUMNS,
  common: [ROAD, OBSTACLE],
  start: CAR,
};

/** Where a town is in a kernel's text. Row r begins at `start + r * stride`. */
export interface TownInText extends GridSize {
  readonly start: number;
  /** The number of columns, or one more if a line feed ends each row. */
  readonly stride: number;
}

export const MOST_COMMANDS_AT_ONCE = 1024;

/** Holds one town as text, and as bits the set of cells where the car may be. */
export interface Kernel {
  /** Makes the text `length` bytes long, keeping what it holds, and gives it. Earlier views of it end. */
  resizeText(length: number): Uint8Array;
  /** Reads the town from the text. False unless it has roads, obstacles, one car and its line feeds. */
  pack(town: TownInText): boolean;
  /** Follows commands, as in "ESW": `MOST_COMMANDS_AT_ONCE` at the most. */
  drive(commands: string): void;
  hasCar(point: Point): boolean;
  /** Makes the stars in the text those of the set. */
  unpack(): void;
  /** All of the set, to save and to restore. */
  bits(): Uint8Array;
}

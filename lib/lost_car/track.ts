// The solver one command at a time, for a program that animates or steers.
import { checkDirection } from "../check_grid.ts";
import { checkRange } from "../errors.ts";
import { cellOf, type Direction, type Grid, type Point } from "../grid.ts";
import { Positions } from "./solve.ts";

/** The cells where a car may be. A call that is refused changes nothing. */
export interface Tracker {
  /** Follows one command, in O(area / 128). */
  drive(direction: Direction): void;
  /** Whether the car may be at a point in the town, in O(1). */
  has(point: Point): boolean;
  /** In how many cells the car may be, in O(area / 128). */
  count(): number;
  /** A new copy of the town, with a `CAR` wherever the car may be, in O(area). */
  town(): Grid;
}

/**
 * Starts to track a car that may be in any {@linkcode CAR} cell of a town, in O(area).
 *
 * Takes up to 5,000 cells a side. Throws an `InputError` on bad data.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * const tracker = lostCar.track(lostCar.parse("1 3\n*..\n0\n").town);
 * tracker.drive("E");
 * deepEqual([tracker.count(), tracker.has({ row: 0, column: 0 })], [2, false]);
 * ```
 */
export function track(town: Grid): Tracker {
  const positions = new Positions(town);
  const size = { rows: town.rows, columns: town.columns };
  return {
    drive(direction: Direction): void {
      checkDirection(direction);
      positions.drive(direction);
    },
    has(point: Point): boolean {
      const [row, column] = [point?.row, point?.column];
      checkRange("row", { value: row, range: { name: "a row", min: 0, max: size.rows - 1 } });
      checkRange("column", {
        value: column,
        range: { name: "a column", min: 0, max: size.columns - 1 },
      });
      return positions.has(cellOf({ row, column }, size));
    },
    count: (): number => positions.count(),
    town: (): Grid => positions.town(),
  };
}

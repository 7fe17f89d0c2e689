// Follow every route at once: keep the set of cells where the car may be, and let each command
// turn it into the next set. A kernel holds the set as bits; plain_kernel.ts explains how.
import { checkSize } from "../check_grid.ts";
import { checkedList, progressOf, type ProgressOptions } from "../errors.ts";
import { type Direction, DIRECTIONS, type Grid, type GridSize, inBytes, pointOf } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { createKernel } from "./kernel.ts";
import { checkTown, GRID_RULES, type Journey, type Kernel } from "./town.ts";

/** The cells where the car may be, which takes one command at a time. */
export class Positions {
  #kernel: Kernel;
  #size: GridSize;
  #cells: Uint8Array;

  constructor(town: Grid, kernel: Kernel = createKernel()) {
    checkSize(town, GRID_RULES);
    const { rows, columns, cells } = town;
    this.#kernel = kernel;
    this.#size = { rows, columns };
    this.#cells = kernel.resizeBytes(cells.length);
    this.#cells.set(cells);
    // The kernel tells only that a cell is bad, and the slower check tells which.
    if (kernel.pack(inBytes({ rows, columns, cells: this.#cells })) < 0) checkTown(town);
  }

  /** Follows one command, in O(area / 128). */
  drive(command: Direction): void {
    this.#kernel.drive(command);
  }

  /** Whether the car may be in the cell with this index. */
  has(cell: number): boolean {
    return this.#kernel.hasCar(pointOf(cell, this.#size));
  }

  count(): number {
    return this.#kernel.countCars();
  }

  /** Gives a function that brings the set back to what it is now. */
  save(): () => void {
    const bits = this.#kernel.bits();
    const saved = bits.slice();
    return (): void => bits.set(saved);
  }

  /** The town, with a `CAR` in each cell of the set. */
  town(): Grid {
    this.#kernel.unpack();
    return { ...this.#size, cells: this.#cells.slice() };
  }
}

/**
 * Gives the town with a {@linkcode CAR} in every cell where the car may have
 * stopped. There is none if no route fits the commands. The given town may have
 * any number of cars, so a result can be the next input.
 *
 * Takes up to 5,000 cells a side and 100,000 commands, in
 * O(area × (1 + commands / 128)). Throws an `InputError` on bad data.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * const { CAR, ROAD } = lostCar;
 * const town = { rows: 1, columns: 3, cells: Uint8Array.of(CAR, ROAD, ROAD) };
 * const { cells } = lostCar.solve({ town, commands: ["E"] });
 * deepEqual([...cells], [ROAD, CAR, CAR]);
 * ```
 */
export function solve(journey: Journey, options?: ProgressOptions): Grid {
  const positions = new Positions(journey?.town);
  const commands = checkedList(journey.commands, {
    name: "commands",
    max: MAX_STEPS,
    valid: (command) => DIRECTIONS.includes(command),
    wanted: '"N", "E", "S" or "W"',
  });
  const onProgress = progressOf(options);
  for (let i = 0; i < commands.length; i++) {
    positions.drive(commands[i]);
    onProgress(i + 1, commands.length);
  }
  return positions.town();
}

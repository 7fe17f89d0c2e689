// A simulated robot, in a station whose teleports are known.
import { checkDirection } from "../check_grid.ts";
import { check, InputError } from "../errors.ts";
import { type Direction, type Grid, offsetOf } from "../grid.ts";
import {
  candidates,
  checkedRoom,
  checkPairs,
  emptyCells,
  type Pair,
  type Room,
  START,
  touch,
} from "./room.ts";
import { after, canMove, type Terrain, terrainOf, withLayout } from "./terrain.ts";

/** One map of a case: a room, and the pairs hidden in it. */
export interface Station {
  readonly room: Room;
  readonly pairs: readonly Pair[];
}

/** If cell `number` cannot be a teleport beside the `earlier` ones: what is wrong, and what is wanted instead. */
export function teleportFault(
  { map }: Room,
  { number, earlier }: { number: number; earlier: readonly number[] },
): { fault: string; wanted: string } | undefined {
  const empty = emptyCells(map);
  const cell = empty[number - 1];
  if (cell === undefined) {
    return {
      fault: `there is no cell ${number}`,
      wanted: `a cell's number, from 1 to ${empty.length}`,
    };
  }
  if (!candidates(map).includes(cell)) {
    return {
      fault: `cell ${number} touches an obstacle`,
      wanted: "a teleport that touches no obstacle",
    };
  }
  if (earlier.includes(number)) {
    return { fault: `cell ${number} is used twice`, wanted: "each cell only once" };
  }
  const near = earlier.find((other) => touch(empty[other - 1], cell, map.columns));
  if (!near) return undefined;
  const fault = `cells ${near} and ${number} touch`;
  return { fault, wanted: `teleports that do not touch, but ${fault}` };
}

/** A robot that moves through a station as the statement says. */
export class Robot {
  /** The index of the cell that it is in. */
  cell: number;
  #terrain: Terrain;
  #map: Grid;

  constructor({ room: { map }, pairs }: Station) {
    const empty = emptyCells(map);
    const layout = pairs.flat().map((number) => empty[number - 1]);
    this.#terrain = withLayout(terrainOf(map), layout);
    this.#map = map;
    this.cell = map.cells.indexOf(START);
  }

  /** Tries a direction, and gives the reply. */
  move(direction: Direction): boolean {
    const step = offsetOf(direction, this.#map);
    const moved = canMove(this.#terrain, this.cell, step);
    this.cell = after(this.#terrain, this.cell, step);
    return moved;
  }
}

/** One move of a simulated robot. */
export interface Move {
  /** The way that it tried. */
  readonly direction: Direction;
  /** False if it bumped. */
  readonly moved: boolean;
  /** The number of the cell that it is in now: empty cells count from 1, row by row. */
  readonly cell: number;
}

/** Options for {@linkcode simulate}. */
export interface SimulateOptions {
  /** Called after each move, also after a bump. */
  readonly onMove?: (move: Move) => void;
}

/**
 * Hides `pairs` in a room, and gives a robot at its start: a function that
 * tries a direction, in O(1), and tells whether the robot moved.
 *
 * Throws an `InputError` unless there are `room.pairCount` pairs that keep the
 * statement's distance from the obstacles and from each other.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { station } from "@grid-problems/solvers";
 *
 * const rows = ["*******", "*.....*", "*S....*", "*.....*", "*.....*", "*******"];
 * const room = station.parse(["6 7 1", ...rows].join("\n"));
 * const move = station.simulate(room, [[7, 9]]);
 * deepEqual([move("E"), move("E")], [true, false]);
 * ```
 */
export function simulate(
  room: Room,
  pairs: readonly Pair[],
  options?: SimulateOptions,
): (direction: Direction) => boolean {
  room = checkedRoom(room);
  checkPairs(pairs);
  check(pairs.length === room.pairCount, {
    name: "pairs",
    found: pairs,
    wanted: `an array of ${room.pairCount}`,
  });
  pairs.flat().forEach((number, i, all) => {
    const wanted = teleportFault(room, { number, earlier: all.slice(0, i) })?.wanted;
    if (wanted) {
      throw new InputError(
        `pairs[${i >> 1}]: found ${number}, wanted ${wanted}`,
      );
    }
  });
  const onMove = options?.onMove ?? ((): void => {});
  check(typeof onMove === "function", { name: "onMove", found: onMove, wanted: "a function" });
  const numbers = new Map(emptyCells(room.map).map((cell, i) => [cell, i + 1]));
  const robot = new Robot({ room, pairs });
  return (direction: Direction): boolean => {
    checkDirection(direction);
    const moved = robot.move(direction);
    onMove.call(options, { direction, moved, cell: numbers.get(robot.cell)! });
    return moved;
  };
}

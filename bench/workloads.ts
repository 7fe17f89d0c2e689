// The inputs that the benchmarks share. Each is checked to be alive at its end:
// a car that is stuck, or a player who has lost, would measure nothing.
import { lostCar, roboti } from "../mod.ts";
import { Random } from "../tools/kit/random.ts";
import {
  drive,
  scatteredTown,
  SHAPES as TOWNS,
  type Size,
} from "../tools/problems/lost_car/generate.ts";
import { formatJourney } from "../tools/problems/lost_car/input.ts";
import { SHAPES as GAMES } from "../tools/problems/roboti/generate.ts";
import { formatGame } from "../tools/problems/roboti/input.ts";

export const FULL: Size = { rows: 1000, columns: 1000, commands: 1000 };
export const OBSTACLE_PERCENTS: readonly number[] = [0, 2, 10, 30];

function alive(journey: lostCar.Journey): string {
  if (!lostCar.solve(journey).cells.includes(lostCar.CAR)) {
    throw new Error("no position is left, so this town measures nothing");
  }
  return formatJourney(journey);
}

/** Scattered obstacles, the start in a clearing, and random commands with no repeats. */
export function openTown(percent: number, size: Size = FULL): string {
  const random = new Random(percent);
  const town = scatteredTown(random, size, percent);
  return alive(drive(random, { town, count: size.commands, repeats: 0 }));
}

export function shapedTown(shape: string): string {
  return alive(TOWNS[shape].make(new Random(1), FULL)!);
}

/**
 * The slowest town for tiles: a spine with a corridor on every other row. South or north empties
 * the corridors, and east must then fill them from end to end.
 */
export function combTown({ rows, columns, commands }: Size = FULL): string {
  const cells = new Uint8Array(rows * columns).fill(lostCar.ROAD);
  for (let row = 1; row < rows; row += 2) {
    cells.fill(lostCar.OBSTACLE, row * columns + 1, (row + 1) * columns);
  }
  cells[0] = lostCar.CAR;
  const cycle = ["S", "E", "W", "N", "E", "W"] as const;
  const town = { rows, columns, cells };
  const list = Array.from({ length: commands }, (_, i) => cycle[i % cycle.length]);
  // One round shows that the car lives through any number of them.
  alive({ town, commands: [...cycle, ...cycle] });
  return formatJourney({ town, commands: list });
}

function survived(game: roboti.Game): string {
  if (!roboti.solve(game).survived) {
    throw new Error("the player loses, so this game measures nothing");
  }
  return formatGame(game);
}

/** The player runs to the far corner, with a full block of robots behind. */
export function trailingBlock(side: number): string {
  const block = Math.floor(side * 2 / 3);
  const cells = new Uint8Array(side * side).fill(roboti.EMPTY);
  for (let row = 0; row < block; row++) cells.fill(roboti.ROBOT, row * side, row * side + block);
  cells[(block + 1) * (side + 1)] = roboti.PLAYER;
  return survived({
    board: { rows: side, columns: side, cells },
    moves: Array(side - block - 2).fill(3),
  });
}

/** The most merging: the player waits in a corner, and each move merges just two rows and two columns. */
export function waitingInCorner(side: number, moves: number): string {
  const cells = new Uint8Array(side * side).fill(roboti.EMPTY);
  cells[0] = roboti.PLAYER;
  return survived({ board: { rows: side, columns: side, cells }, moves: Array(moves).fill(5) });
}

/** A square board on which the player survives as many moves as it has rows. */
export function survivedGame(side: number): string {
  return survived(GAMES.survivor.make(new Random(1), { rows: side, columns: side, moves: side })!);
}

// Random commands soon leave no position, and then test nothing. So, but for
// the shape that wants just that, they are the moves of one car that we drive.
import type { Range } from "../../../lib/errors.ts";
import {
  add,
  cellOf,
  type Direction,
  DIRECTIONS,
  type Grid,
  isInside,
  offsetOf,
  opposite,
  pointOf,
  STEP,
} from "../../../lib/grid.ts";
import { COLUMNS, ROWS } from "../../../lib/limits.ts";
import { CAR, type Journey, OBSTACLE, ROAD } from "../../../lib/lost_car/town.ts";
import { built } from "../../kit/edges.ts";
import type { Random } from "../../kit/random.ts";
import type { Shape } from "../../kit/shapes.ts";

export type Size = Record<"rows" | "columns" | "commands", number>;

/** The statement's limits. */
export const SIZES: Record<keyof Size, Range> = {
  rows: { ...ROWS, max: 1000 },
  columns: { ...COLUMNS, max: 1000 },
  commands: { name: "the number of commands", min: 1, max: 1000 },
};

/** The cell one step on, or -1 past the edge. */
function neighbour(town: Grid, cell: number, direction: Direction): number {
  const next = add(pointOf(cell, town), STEP[direction]);
  return isInside(next, town) ? cellOf(next, town) : -1;
}

/** A town with `percent` obstacles, and the car in a clearing. */
export function scatteredTown(random: Random, { rows, columns }: Size, percent: number): Grid {
  const town = built({ rows, columns }, () => random.chance(percent) ? OBSTACLE : ROAD);
  const [row, column] = [random.below(rows), random.below(columns)];
  const radius = 1 + Math.floor(Math.max(rows, columns) / 200);
  const [from, to] = [Math.max(0, column - radius), Math.min(columns, column + radius + 1)];
  for (let r = Math.max(0, row - radius); r <= row + radius && r < rows; r++) {
    town.cells.fill(ROAD, r * columns + from, r * columns + to);
  }
  town.cells[cellOf({ row, column }, town)] = CAR;
  return town;
}

function anyTown(random: Random, size: Size): Grid {
  return scatteredTown(random, size, random.pick([0, 2, 10, 30]));
}

/** Corridors one cell wide, with one way between any two cells. */
function maze(random: Random, { rows, columns }: Size): Grid {
  const town = built({ rows, columns }, () => OBSTACLE);
  const path = [random.below(rows * columns)];
  town.cells[path[0]] = CAR;
  while (path.length > 0) {
    const here = path.at(-1)!;
    const ways = DIRECTIONS.filter((direction) => {
      const door = neighbour(town, here, direction);
      return door >= 0 &&
        town.cells[neighbour(town, door, direction)] === OBSTACLE;
    });
    if (ways.length === 0) path.pop();
    else {
      const step = offsetOf(random.pick(ways), town);
      town.cells[here + step] = town.cells[here + 2 * step] = ROAD;
      path.push(here + 2 * step);
    }
  }
  return town;
}

/** `repeats` commands in 100 go the last way again, if they can. */
type Style = { repeats: number; ways?: readonly Direction[] };

/** Drives a car for `count` commands. */
export function drive(random: Random, plan: Style & { town: Grid; count: number }): Journey {
  const { town, count, repeats, ways = DIRECTIONS } = plan;
  const commands: Direction[] = [];
  let car = town.cells.indexOf(CAR);
  const isOpen = (way: Direction): boolean =>
    (town.cells[neighbour(town, car, way)] ?? OBSTACLE) !== OBSTACLE;
  while (commands.length < count) {
    const last = commands.at(-1);
    const turns = ways.filter((way) => way !== last && isOpen(way));
    const way = last && isOpen(last) && random.chance(repeats)
      ? last
      : random.pick(turns.length > 0 ? turns : ways);
    commands.push(way);
    for (let on = true; on && isOpen(way); on = random.chance(50)) {
      car = neighbour(town, car, way);
    }
  }
  return { town, commands };
}

/** No stretch of road in a row is long enough for the run of east or west commands. */
function noPositionLeft(random: Random, size: Size): Journey {
  const town = anyTown(random, size);
  const longest = random.between(1, Math.min(size.commands, 6));
  for (let cell = 0, stretch = 0; cell < town.cells.length; cell++) {
    if (cell % town.columns === 0) stretch = 0;
    stretch = town.cells[cell] === OBSTACLE ? 0 : stretch + 1;
    if (stretch <= longest) continue;
    stretch = town.cells[cell] === CAR ? 1 : 0;
    town.cells[cell - stretch] = OBSTACLE;
  }
  const commands = [...drive(random, { town, count: size.commands, repeats: 0 }).commands];
  const from = random.between(0, size.commands - longest);
  return { town, commands: commands.fill(random.pick(["E", "W"]), from, from + longest) };
}

/** With `mayRepeat` false, no command is the same as the one before it. */
function shapes(mayRepeat: boolean): Record<string, Shape<Size, Journey>> {
  function journeyIn(
    makeTown: (random: Random, size: Size) => Grid,
    style: Style,
  ): Shape<Size, Journey>["make"] {
    return (random, size) => {
      const plan = { town: makeTown(random, size), count: size.commands, ...style };
      return mayRepeat
        ? drive(random, plan)
        : reverseRepeats(drive(random, { ...plan, repeats: 0 }));
    };
  }

  return {
    "random": { about: "scattered obstacles", make: journeyIn(anyTown, { repeats: 20 }) },
    "repeats": { about: "runs of the same command", make: journeyIn(anyTown, { repeats: 85 }) },
    "maze": { about: "corridors one cell wide", make: journeyIn(maze, { repeats: 20 }) },
    "row": {
      about: "a single row",
      make: journeyIn(anyTown, { repeats: 60 }),
      adjust: (size) => ({ ...size, rows: 1 }),
    },
    "column": {
      about: "a single column",
      make: journeyIn(anyTown, { repeats: 60 }),
      adjust: (size) => ({ ...size, columns: 1 }),
    },
    "east-west": {
      about: "no command but E and W",
      make: journeyIn(anyTown, { repeats: 40, ways: ["E", "W"] }),
    },
    "nowhere": { about: "no position is left", make: noPositionLeft },
    "worst": {
      about: "full size, nearly open, so that most cells stay possible",
      make: journeyIn(
        (random, size) => scatteredTown(random, size, random.pick([0, 2, 10])),
        { repeats: 0 },
      ),
      fullSize: true,
    },
  };
}

/** A car that cannot move at all gets commands by chance. This turns a repeated one round. */
function reverseRepeats({ town, commands }: Journey): Journey {
  const changed = [...commands];
  for (let i = 1; i < changed.length; i++) {
    if (changed[i] === changed[i - 1]) changed[i] = opposite(changed[i]);
  }
  return { town, commands: changed };
}

export const SHAPES: Record<string, Shape<Size, Journey>> = shapes(true);

/** The shapes repeats and nowhere are made of repeated commands, so they are left out. */
export const SHAPES_WITHOUT_REPEATS: Record<string, Shape<Size, Journey>> = Object.fromEntries(
  Object.entries(shapes(false)).filter(([name]) => name !== "repeats" && name !== "nowhere"),
);

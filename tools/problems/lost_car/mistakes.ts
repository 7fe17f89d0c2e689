// The classic mistakes in lost_car, and a solution that makes any one of them.
import {
  add,
  cellOf,
  type Direction,
  type Grid,
  gridToText,
  isInside,
  type Point,
  pointOf,
  STEP,
} from "../../../lib/grid.ts";
import { parse } from "../../../lib/lost_car/format.ts";
import { CAR, OBSTACLE, ROAD } from "../../../lib/lost_car/town.ts";
import type { BatchMistake, MistakeFacts } from "../../kit/mistake.ts";

const TABLE = {
  "car-may-stay": {
    when: "the car may stay where it is",
    mend: "Move the car by one cell at least, and drop a position from which it cannot move.",
  },
  "blocked-car-stays": {
    when: "a car that cannot move keeps its position",
    mend: "Drop a position whose next cell is an obstacle or the edge.",
  },
  "positions-kept": {
    when: "the positions are kept when a command leaves none",
    mend: "Let the set become empty: the answer may have no star at all.",
  },
  "start-keeps-its-star": {
    when: "the start keeps its star",
    mend: "The start is a road like any other: clear its star, unless the car can end there.",
  },
  "start-is-blocked": {
    when: "the car cannot drive over its start",
    mend: "Treat every cell that is not X as a road.",
  },
  "repeats-ignored": {
    when: "a repeated command is ignored",
    mend: "Follow every command: E E is two cells or more.",
  },
  "always-slides": {
    when: "the car always slides up to the obstacle",
    mend: "The car may stop in any cell on its way, so mark them all.",
  },
  "one-cell-only": {
    when: "each command is exactly one cell",
    mend: "The car may go on, so mark every cell up to the obstacle.",
  },
  "drives-through-obstacles": {
    when: "the car drives through obstacles",
    mend: "Stop at the first obstacle; do not only skip its cell.",
  },
  "north-and-south-swapped": {
    when: "north and south are swapped",
    mend: "North is up, towards the first row.",
  },
  "sizes-swapped": {
    when: "it reads the number of columns first, and then the cells one by one",
    mend: "The first number is the rows, and the second is the columns.",
  },
  "spaces-are-commands": {
    when: "it reads the line break and the spaces as commands too",
    mend: 'Skip white space before each letter: in C, write scanf(" %c"), not scanf("%c").',
  },
  "rows-and-columns-swapped": {
    when: "the rows and the columns of a command are swapped",
    mend: "N and S change the row, and W and E change the column.",
  },
  "limits-swapped": {
    when: "the numbers of rows and of columns are swapped in the check for the edge",
    mend: "Compare a row with the first number, and a column with the second.",
  },
  "every-car-slides": {
    when: "every car slides all the way by itself",
    mend: "Stop at a cell that this command has marked already.",
    verdict: "TLE",
  },
  "one-cell-at-a-time": {
    when: "it visits every cell for every command",
    mend: "That is 10^9 visits at full size, so keep the cells as bits, and move many at once.",
    verdict: "TLE",
  },
} satisfies Record<string, Omit<MistakeFacts, "name">>;

type Name = keyof typeof TABLE;

function stepOf(command: Direction, mistake: Name): Point {
  const { row, column } = STEP[command];
  if (mistake === "north-and-south-swapped") return { row: -row, column };
  return mistake === "rows-and-columns-swapped" ? { row: column, column: row } : { row, column };
}

/** The cells where the car may be after one more command, as 1 and 0. */
function drive(
  town: Grid,
  cars: Uint8Array,
  { command, mistake }: { command: Direction; mistake: Name },
): Uint8Array {
  const step = stepOf(command, mistake);
  const side = Math.min(town.rows, town.columns);
  const limits = mistake === "limits-swapped" ? { rows: side, columns: side } : town;
  const isOpen = (point: Point): boolean => {
    const cell = isInside(point, limits) ? town.cells[cellOf(point, town)] : OBSTACLE;
    return cell === ROAD || cell === CAR && mistake !== "start-is-blocked";
  };

  const next = new Uint8Array(cars.length);
  const passed = new Uint8Array(cars.length);
  for (let car = 0; car < cars.length; car++) {
    if (!cars[car]) continue;
    let point = add(pointOf(car, town), step);
    if (mistake === "car-may-stay" || mistake === "blocked-car-stays" && !isOpen(point)) {
      next[car] = 1;
    }

    for (; isInside(point, town); point = add(point, step)) {
      if (!isOpen(point) && mistake === "drives-through-obstacles") continue;
      if (!isOpen(point) || passed[cellOf(point, town)]) break;
      if (mistake !== "every-car-slides") passed[cellOf(point, town)] = 1;
      if (mistake === "always-slides" && isOpen(add(point, step))) continue;
      next[cellOf(point, town)] = 1;
      if (mistake === "one-cell-only") break;
    }
  }
  return mistake === "positions-kept" && !next.includes(1) ? cars : next;
}

function solveWith(mistake: Name, input: string): string | undefined {
  if (mistake === "spaces-are-commands" && /[NESW][A-Z]/.test(input)) return undefined;
  const { town: asGiven, commands } = parse(input);
  const swapped = { ...asGiven, rows: asGiven.columns, columns: asGiven.rows };
  const town = mistake === "sizes-swapped" ? swapped : asGiven;
  let cars: Uint8Array = town.cells.map((cell) => Number(cell === CAR));
  for (const [i, command] of commands.entries()) {
    // The line break and the spaces take every other turn.
    if (mistake === "spaces-are-commands" && 2 * i + 2 > commands.length) break;
    if (mistake === "repeats-ignored" && command === commands[i - 1]) continue;
    cars = drive(town, cars, { command, mistake });
  }
  const cells = town.cells.map((cell, i) => {
    if (cars[i] || cell === CAR && mistake === "start-keeps-its-star") return CAR;
    return cell === OBSTACLE ? OBSTACLE : ROAD;
  });
  return gridToText({ ...town, cells });
}

export const MISTAKES: readonly BatchMistake[] = Object.entries(TABLE).map(([name, facts]) => ({
  name,
  ...facts,
  solve: (input) => solveWith(name as Name, input),
}));

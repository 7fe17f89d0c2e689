// A station's map, and what follows from the map alone.
import { checkGrid, type GridRules } from "../check_grid.ts";
import { checkedList, checkRange, InputError, type Place, type Range } from "../errors.ts";
import { cellOf, copyGrid, type Grid, pointOf } from "../grid.ts";

/** An empty cell, which may hide a teleport; `.` in text. */
export const EMPTY = 0x2e;
/** An obstacle, `*` in text. */
export const OBSTACLE = 0x2a;
/** The robot's start, `S` in text. */
export const START = 0x53;

export const GRID_RULES: GridRules = {
  rows: { name: "the number of rows", min: 6, max: 15 },
  columns: { name: "the number of columns", min: 6, max: 15 },
  common: [EMPTY, OBSTACLE],
  startCell: START,
};
export const PAIRS: Range = { name: "the number of pairs", min: 1, max: 5 };

/** The statement's limits: moves on one map, and maps in one run. */
export const MAX_MOVES = 32_767;
export const MAX_MAPS = 20;

/** What the solver is told. */
export interface Room {
  /** Cells of {@linkcode EMPTY} and {@linkcode OBSTACLE}, and one {@linkcode START}. */
  readonly map: Grid;
  /** How many pairs of teleports are hidden: the statement's k. */
  readonly pairCount: number;
}

/** Two twin teleports, by number: empty cells count from 1, row by row. */
export type Pair = readonly [number, number];

/** The indexes of the empty cells, so that cell number n is at place n - 1. */
export function emptyCells({ cells }: Grid): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] !== OBSTACLE);
}

/** Twins side by side, by cell index, as pairs of numbers in rising order. */
export function pairsOf(layout: readonly number[], map: Grid): Pair[] {
  const empty = emptyCells(map);
  const numbers = layout.map((cell) => empty.indexOf(cell) + 1);
  return numbers.map((number, i): Pair => [number, numbers[i ^ 1]]).filter((
    [a, b],
  ) => a < b).sort(([a], [b]) => a - b);
}

/** The 8 cells around one that is not on the map's edge. */
export function around(cell: number, columns: number): number[] {
  const [up, down] = [cell - columns, cell + columns];
  return [up - 1, up, up + 1, cell - 1, cell + 1, down - 1, down, down + 1];
}

/** Whether two cells off the map's edge are the same or neighbours, even diagonal. */
export function touch(a: number, b: number, columns: number): boolean {
  const gap = Math.abs(a - b);
  return gap <= 1 || Math.abs(gap - columns) <= 1;
}

/** The cells that could hold a teleport: those that touch no obstacle. */
export function candidates(map: Grid): number[] {
  return emptyCells(map).filter((cell) =>
    around(cell, map.columns).every((next) => map.cells[next] !== OBSTACLE)
  );
}

/** The first `count` of `cells` of which no two touch, if there are so many. */
export function spacedCells(
  cells: readonly number[],
  { count, map }: { count: number; map: Grid },
): number[] | undefined {
  if (count === 0) return [];
  // A 2×2 block holds one at most. This bound keeps a hopeless search short.
  const blockOf = (cell: number): number => {
    const { row, column } = pointOf(cell, map);
    return cellOf({ row: row >> 1, column: column >> 1 }, map);
  };
  for (let i = 0; new Set(cells.slice(i).map(blockOf)).size >= count; i++) {
    const rest = cells.slice(i).filter((c) => !touch(c, cells[i], map.columns));
    const others = spacedCells(rest, { count: count - 1, map });
    if (others) return [cells[i], ...others];
  }
}

/** A broken rule: where, what was found, and what was wanted. */
interface Fault {
  readonly cell: number;
  readonly found: string;
  readonly wanted: string;
}

/** The first of the statement's guarantees that the solver needs and `room` breaks. */
export function faultOf({ map, pairCount }: Room): Fault | undefined {
  const start = map.cells.indexOf(START);

  const onEdge = emptyCells(map).find((cell) => isOnEdge(cell, map));
  if (onEdge !== undefined) {
    return {
      cell: onEdge,
      found: "an empty cell on the edge",
      wanted: "obstacles all around the map",
    };
  }
  const unreachable = firstCutOff(map, start);
  if (unreachable !== undefined) {
    return {
      cell: unreachable,
      found: "an empty cell that the robot cannot reach",
      wanted: "all empty cells connected",
    };
  }
  const island = firstCutOff(map, 0);
  if (island !== undefined) {
    return {
      cell: island,
      found: "an obstacle apart from the outer wall",
      wanted: "all obstacles connected",
    };
  }
  const inner = candidates(map);
  if (inner.includes(start)) {
    return { cell: start, found: "a start in the open", wanted: "it next to an obstacle" };
  }
  const count = 2 * pairCount;
  if (!spacedCells(inner, { count, map })) {
    return {
      cell: 0,
      found: `a map too small for k = ${pairCount}`,
      wanted: `room for ${count} teleports that touch no obstacle nor each other`,
    };
  }
}

function isOnEdge(cell: number, map: Grid): boolean {
  const { row, column } = pointOf(cell, map);
  return row === 0 || row === map.rows - 1 || column === 0 || column === map.columns - 1;
}

/** The first cell like `origin`, empty or not, that no path of such cells joins to it. */
function firstCutOff(map: Grid, origin: number): number | undefined {
  const { columns, cells } = map;
  const isAlike = (cell: number): boolean =>
    cell in cells &&
    (cells[cell] === OBSTACLE) === (cells[origin] === OBSTACLE);
  const reached = new Set([origin]);
  for (const cell of reached) {
    // A step off one side lands on the other: from outer wall to outer wall.
    for (const next of [cell - columns, cell - 1, cell + 1, cell + columns]) {
      if (isAlike(next)) reached.add(next);
    }
  }
  return [...cells.keys()].find((cell) => isAlike(cell) && !reached.has(cell));
}

/** The error for a fault: at its place in the text if there was one, else at its cell. */
export function faultError(
  fault: Fault,
  places?: readonly Place[],
): InputError {
  const message = `found ${fault.found}, wanted ${fault.wanted}`;
  return places
    ? new InputError(message, places[fault.cell])
    : new InputError(`cells[${fault.cell}]: ${message}`);
}

/** Checks the form of pairs that a program has built. */
export function checkPairs(pairs: readonly Pair[]): void {
  checkedList(pairs, {
    name: "pairs",
    max: PAIRS.max,
    valid: (pair) => Array.isArray(pair) && pair.length === 2 && [...pair].every(Number.isInteger),
    wanted: "two whole numbers",
  });
}

/** Checks a room that a program has built, and gives a copy of it. */
export function checkedRoom(room: Room): Room {
  checkGrid(room?.map, GRID_RULES);
  checkRange("pairCount", { value: room.pairCount, range: PAIRS });
  const copy = { map: copyGrid(room.map), pairCount: room.pairCount };
  const fault = faultOf(copy);
  if (fault) throw faultError(fault);
  return copy;
}

// The games that every judging of roboti begins with.
import type { Grid, GridSize, Point } from "../../../lib/grid.ts";
import type { Game } from "../../../lib/roboti/solve.ts";
import { boundariesUpTo, drawn, type Edge, picturesIn, repeated } from "../../kit/edges.ts";
import { inEach } from "../../kit/grid_and_steps.ts";
import { Random } from "../../kit/random.ts";
import { makeCase } from "../../kit/shapes.ts";
import { FOUR_CORNERS, FOUR_WAYS } from "../../kit/symmetry.ts";
import { SHAPES, SIZES } from "./generate.ts";
import { boardWith, GAME } from "./shrink.ts";
import rules from "./rules.txt" with { type: "text" };

const SIDE = SIZES.rows.max;
const FULL = { rows: SIZES.rows.max, columns: SIZES.columns.max };
const [DOWN_RIGHT, LEFT, STAY, RIGHT] = [3, 4, 5, 6];
const ORIGIN: Point = { row: 0, column: 0 };
const eachWay = inEach(FOUR_WAYS, GAME);
const eachCorner = inEach(FOUR_CORNERS, GAME);

/** Robots everywhere but within `gap` cells of a player who waits as long as is safe. */
function nearlyFull(size: GridSize, player: Point, gap: number): Game {
  const isFar = (row: number, column: number): boolean =>
    Math.max(Math.abs(row - player.row), Math.abs(column - player.column)) > gap;
  return { board: boardWith(size, isFar, player), moves: repeated([STAY], gap) };
}

function* smallGames(): Generator<Edge<Game>> {
  yield { name: "one-cell", make: () => ({ board: drawn("I"), moves: [STAY] }) };
  // With a robot far away, so that the keys are tested before anything else.
  for (let key = 1; key <= 9; key++) {
    const board = boardWith(
      { rows: 7, columns: 8 },
      (row, column) => row === 6 && column === 7,
      { row: 1, column: 1 },
    );
    yield { name: `key-${key}`, make: () => ({ board, moves: [key] }) };
  }
  for (const { name, word, grid } of picturesIn(rules)) {
    yield* eachWay(name, () => ({ board: grid, moves: [...word].map(Number) }));
  }
  const centre = { row: 3, column: 3 };
  yield { name: "robots-on-all-sides", make: () => nearlyFull({ rows: 7, columns: 7 }, centre, 1) };
  yield {
    name: "caught-by-eight-at-once",
    make: () => ({ board: boardWith({ rows: 7, columns: 7 }, () => true, centre), moves: [STAY] }),
  };
}

function* longGames(): Generator<Edge<Game>> {
  for (const count of boundariesUpTo(SIZES.moves.max).filter((count) => count > 8)) {
    yield {
      name: `${count}-moves`,
      make: () => ({ board: drawn("I."), moves: repeated([RIGHT, LEFT], count) }),
    };
  }
  for (const [i, columns] of boundariesUpTo(SIDE).filter((columns) => columns > 3).entries()) {
    const make = (): Game => nearlyFull({ rows: 3, columns }, { row: 1, column: 0 }, 2);
    // The two largest sides go every way, and the others one way on each axis.
    yield* eachWay(`side-of-${columns}`, make).filter((_, way) =>
      columns >= SIDE - 1 || way % 2 === i % 2
    );
  }
  const line = { rows: 1, columns: SIDE };
  const farEnd = boardWith(line, (_, column) => column === SIDE - 1);
  yield* eachWay(
    "latest-loss",
    () => ({ board: farEnd, moves: repeated([STAY], SIZES.moves.max) }),
  );
  yield* eachWay("longest-chase", () => ({ board: farEnd, moves: repeated([STAY], SIDE - 2) }));
  yield* eachWay(
    "longest-walk",
    () => ({ board: boardWith(line), moves: [...repeated([RIGHT], SIDE - 1), LEFT] }),
  );
  yield* eachWay("full-line", () => nearlyFull(line, ORIGIN, 1));
}

const SCATTERED = [["survivor", SIDE, SIDE], ["survivor", SIDE, 37], ["survivor", 37, SIDE], [
  "caught",
  SIDE,
  SIDE,
]] as const;

function* fullBoards(): Generator<Edge<Game>> {
  const opposite = (): Grid => boardWith(FULL, (row, column) => row + column === 2 * SIDE - 2);
  yield* eachCorner("opposite-corners", () => ({ board: opposite(), moves: [STAY] }));
  yield* eachCorner(
    "latest-loss-on-the-diagonal",
    () => ({ board: opposite(), moves: repeated([STAY], SIDE - 1) }),
  );
  // A robot stays in the last row or column only if the player is there too.
  const isOnEdge = (row: number, column: number): boolean =>
    row * column === 0 && row + column > 10 && (row + column) % 2 === 1;
  yield* eachCorner(
    "robots-along-the-edges",
    () => ({ board: boardWith(FULL, isOnEdge), moves: repeated([STAY], 3) }),
  );
  yield* eachCorner("nearly-full-board", () => nearlyFull(FULL, ORIGIN, 1));
  for (const gap of [1, 2, 3, 20]) {
    yield {
      name: `nearly-full-board-${gap}-moves`,
      make: () => nearlyFull(FULL, { row: SIDE >> 1, column: SIDE >> 1 }, gap),
    };
  }
  yield {
    name: "full-board",
    make: () => ({ board: boardWith(FULL, () => true), moves: [STAY] }),
  };
  const block = Math.floor(SIDE * 0.6);
  yield* eachCorner("trailing-block", () => ({
    board: boardWith(
      FULL,
      (row, column) => row < block && column < block,
      { row: block + 1, column: block + 1 },
    ),
    moves: repeated([DOWN_RIGHT], SIDE - block - 2),
  }));
  // A long game ends with no robots, which hides most errors. These end while many are left.
  for (const moves of [1, 2, 3, 5, 10, 20, 40]) {
    for (const [shape, rows, columns] of SCATTERED) {
      const options = { shape, size: { rows, columns, moves } };
      const family = { shapes: SHAPES, sizes: SIZES, needs: "", options };
      const make = (): Game => makeCase(new Random(moves + rows), family);
      yield { name: `scattered-${rows}x${columns}-${shape}-${moves}-moves`, make };
    }
  }
}

/** 9,800 robots that meet in pairs as late as can be, so that the player survives 100 moves. */
function heaviestGame(): Game {
  const isPast = (a: number, b: number): boolean => a >= b - b % 2 + 2;
  const board = boardWith(FULL, (row, column) => isPast(row, column) || isPast(column, row));
  return { board, moves: repeated([STAY], SIZES.moves.max) };
}

export function edgeGames(): Edge<Game>[] {
  return [...smallGames(), ...longGames(), ...fullBoards(), {
    name: "heaviest-game",
    make: heaviestGame,
  }];
}

// Random moves on a random board lose at once, and test little. So the player
// here picks moves that survive; when there is none, the robots in the way are
// removed from the first board. They have met no other robot, or they would be
// gone, so nothing else in the game changes.
import type { Range } from "../../../lib/errors.ts";
import { add, cellOf, type Grid, isInside, type Point, pointOf, STEP } from "../../../lib/grid.ts";
import { COLUMNS, ROWS } from "../../../lib/limits.ts";
import {
  afterMove,
  type Chase,
  chaseOn,
  EMPTY,
  type Game,
  PLAYER,
  ROBOT,
} from "../../../lib/roboti/solve.ts";
import type { Random } from "../../kit/random.ts";
import type { Shape } from "../../kit/shapes.ts";
import { robotsOn, stepTowards } from "./robots.ts";

export type Size = Record<"rows" | "columns" | "moves", number>;

/** The statement's limits. */
export const SIZES: Record<keyof Size, Range> = {
  rows: { ...ROWS, max: 100 },
  columns: { ...COLUMNS, max: 100 },
  moves: { name: "the number of moves", min: 0, max: 100 },
};

export const KEYS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const STAY = 5;

type Fate = "survives" | NonNullable<Chase["lost"]>;

function movesFrom(point: Point, board: Grid): number[] {
  return KEYS.filter((move) => isInside(afterMove(point, move), board));
}

function randomBoard(random: Random, { rows, columns }: Size): Grid {
  const percent = random.pick([2, 5, 10, 20, 40]);
  const cells = new Uint8Array(rows * columns).map(() => random.chance(percent) ? ROBOT : EMPTY);
  cells[random.below(cells.length)] = PLAYER;
  return { rows, columns, cells };
}

/** Adds moves that stay on the board until there are `count`. */
function wander(random: Random, { board, moves }: Game, count: number): Game {
  const all = [...moves];
  let player = moves.reduce(afterMove, pointOf(board.cells.indexOf(PLAYER), board));
  while (all.length < count) {
    all.push(random.pick(movesFrom(player, board)));
    player = afterMove(player, all.at(-1)!);
  }
  return { board, moves: all };
}

/** Plays `count` moves to the fate asked for, if it comes within reach. */
function steer(
  random: Random,
  plan: { board: Grid; count: number; fate: Fate; first?: number },
): Game | undefined {
  const { board, count, fate } = plan;
  let chase = chaseOn(board);
  let robots = robotsOn(board).map((origin) => ({ origin, now: origin }));

  const fateOf = (move: number): Fate => {
    const target = afterMove(chase.player, move);
    if (chase.hasRobot(target)) return "walked-in";
    return chase.hasRobot(target, 1) ? "caught" : "survives";
  };

  /** Takes the robots that would win after `move` off the first board, and out of the game. */
  function removeThreats(move: number): void {
    const target = afterMove(chase.player, move);
    const boardNow = chase.board();
    for (const { origin, now } of robots) {
      if (cellOf(stepTowards(now, target), board) !== cellOf(target, board)) continue;
      board.cells[cellOf(origin, board)] = EMPTY;
      boardNow.cells[cellOf(now, board)] = EMPTY;
    }
    chase = chaseOn(boardNow);
  }

  const moves: number[] = [];
  const earliestLoss = fate === "survives" ? count : random.below(count);
  while (moves.length < count) {
    const options = moves.length === 0 && plan.first
      ? [plan.first]
      : movesFrom(chase.player, board);
    const fatal = options.filter((move) => fateOf(move) === fate);
    if (moves.length >= earliestLoss && fatal.length > 0) {
      return wander(random, { board, moves: [...moves, random.pick(fatal)] }, count);
    }
    const safe = options.filter((move) => fateOf(move) === "survives");
    const move = random.pick(safe.length > 0 ? safe : options);
    if (safe.length === 0) removeThreats(move);
    moves.push(move);
    chase.play(move);
    for (const robot of robots) robot.now = stepTowards(robot.now, chase.player);
    robots = robots.filter(({ now }) => chase.hasRobot(now));
  }
  return fate === "survives" ? { board, moves } : undefined;
}

function endingIn(fate: Fate): Shape<Size, Game>["make"] {
  return (random, size) => {
    if (fate !== "survives" && (size.moves === 0 || size.rows * size.columns < 2)) return;
    return steer(random, { board: randomBoard(random, size), count: size.moves, fate });
  };
}

/** Three robots abreast, in line with a player who waits, meet in one cell. */
function pileUp(random: Random, size: Size): Game | undefined {
  if (size.rows < 3 || size.columns < 3 || size.moves === 0) return;
  const board = randomBoard(random, size);
  const player = pointOf(board.cells.indexOf(PLAYER), board);
  let planted = false;
  for (const { row: down, column: right } of [STEP.E, STEP.W, STEP.S, STEP.N]) {
    const far = random.between(2, Math.max(2, (down ? size.rows : size.columns) >> 1));
    const trio = [-1, 0, 1].map((side) =>
      add(player, { row: down * far + right * side, column: right * far + down * side })
    );
    if (!trio.every((robot) => isInside(robot, board))) continue;
    for (const robot of trio) board.cells[cellOf(robot, board)] = ROBOT;
    planted = true;
  }
  if (!planted) return;
  return steer(random, { board, count: size.moves, fate: "survives", first: STAY });
}

export const SHAPES: Record<string, Shape<Size, Game>> = {
  "survivor": { about: "the player lives to the end", make: endingIn("survives") },
  "pile-up": { about: "three robots meet in one cell", make: pileUp },
  "walk-in": { about: "the player steps onto a robot", make: endingIn("walked-in") },
  "caught": { about: "a robot reaches the player", make: endingIn("caught") },
  "random": {
    about: "moves with no plan",
    make: (random, size) =>
      wander(random, { board: randomBoard(random, size), moves: [] }, size.moves),
  },
  "worst": { about: "a survivor at full size", make: endingIn("survives"), fullSize: true },
};

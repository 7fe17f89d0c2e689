// Smaller games: first the largest cut on every measure, and then ever finer ones.
import type { Grid } from "../../../lib/grid.ts";
import { afterMove, EMPTY, type Game, PLAYER, ROBOT, solve } from "../../../lib/roboti/solve.ts";
import { cutsOf, type GridAndSteps } from "../../kit/grid_and_steps.ts";
import { KEYS } from "./generate.ts";

export const GAME: GridAndSteps<Game, number> = {
  mark: PLAYER,
  kind: ROBOT,
  blank: EMPTY,
  allSteps: KEYS,
  split: ({ board, moves }) => [board, moves],
  join: (board, moves) => ({ board, moves }),
  offsetOf: (key) => afterMove({ row: 0, column: 0 }, key),
};

const [LEFT, STAY, RIGHT] = [4, 5, 6];

/** The player in the first cell and, if `withRobot`, a robot in the last. */
function line(rows: number, columns: number, withRobot: boolean): Grid {
  const cells = new Uint8Array(rows * columns).fill(EMPTY);
  if (withRobot) cells[cells.length - 1] = ROBOT;
  cells[0] = PLAYER;
  return { rows, columns, cells };
}

/** The simplest games that keep one of this one's measures. */
function* simplest({ board, moves }: Game): Generator<Game> {
  yield { board: line(1, 2, false), moves: moves.map((_, i) => i % 2 ? LEFT : RIGHT) };
  yield { board: line(1, board.columns, true), moves: [STAY] };
  yield { board: line(board.rows, 1, true), moves: [STAY] };
}

/** Without its first moves, a game is the same if it starts from the board that they left. */
function* laterStarts({ board, moves }: Game): Generator<Game> {
  for (const played of [moves.length - 1, moves.length >> 1, 1]) {
    if (played <= 0 || played >= moves.length) continue;
    const outcome = solve({ board, moves: moves.slice(0, played) });
    if (outcome.survived) yield { board: outcome.board, moves: moves.slice(played) };
  }
}

export function* shrink(game: Game): Generator<Game> {
  yield* simplest(game);
  yield* cutsOf(game, GAME, laterStarts(game));
}

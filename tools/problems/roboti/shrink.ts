// Smaller games: first the largest cut on every measure, and then ever finer ones.
import { afterMove, EMPTY, type Game, PLAYER, ROBOT, solve } from "../../../lib/roboti/solve.ts";
import { cutsOf, type GridAndSteps, gridMaker } from "../../kit/grid_and_steps.ts";
import { KEYS } from "./generate.ts";

export const GAME: GridAndSteps<Game, number> = {
  mark: PLAYER,
  kind: ROBOT,
  blank: EMPTY,
  allSteps: KEYS,
  split: ({ board, moves }) => [board, moves],
  join: (board, moves) => ({ board, moves }),
  wayOf: (key) => afterMove({ row: 0, column: 0 }, key),
  play: (game) => {
    const outcome = solve(game);
    return outcome.survived ? outcome.board : undefined;
  },
};

export const boardWith = gridMaker(GAME);

const [LEFT, STAY, RIGHT] = [4, 5, 6];

/** The simplest games that keep one of this one's measures. */
function* simplest({ board, moves }: Game): Generator<Game> {
  yield {
    board: boardWith({ rows: 1, columns: 2 }),
    moves: moves.map((_, i) => i % 2 ? LEFT : RIGHT),
  };
  const { rows, columns } = board;
  yield { board: boardWith({ rows: 1, columns }, (_, at) => at === columns - 1), moves: [STAY] };
  yield { board: boardWith({ rows, columns: 1 }, (at) => at === rows - 1), moves: [STAY] };
}

export function* shrink(game: Game): Generator<Game> {
  yield* simplest(game);
  yield* cutsOf(game, GAME);
}

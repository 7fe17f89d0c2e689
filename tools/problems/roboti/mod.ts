import { InputError } from "../../../lib/errors.ts";
import { isInside, pointOf } from "../../../lib/grid.ts";
import { readGrid } from "../../../lib/read_grid.ts";
import { Reader } from "../../../lib/reader.ts";
import { format, parse } from "../../../lib/roboti/format.ts";
import { afterMove, GRID_RULES, PLAYER, ROBOT, solve } from "../../../lib/roboti/solve.ts";
import type { Input } from "../../../lib/text.ts";
import { written } from "../../kit/edges.ts";
import { countCells } from "../../kit/film/film.ts";
import { halvesOf, measuresOf, varied } from "../../kit/grid_and_steps.ts";
import type { BatchProblem } from "../../kit/problem.ts";
import { makeCase } from "../../kit/shapes.ts";
import { stepsOf } from "../../kit/steps.ts";
import { checkStrictFormat } from "../../kit/strict_format.ts";
import { OUTPUTS } from "./difference.ts";
import { edgeGames } from "./edge_cases.ts";
import { SHAPES, SIZES } from "./generate.ts";
import { formatGame } from "./input.ts";
import { MISTAKES } from "./mistakes.ts";
import { GAME, shrink } from "./shrink.ts";
import { traitsOf } from "./traits.ts";

function validate(input: Input): string[] {
  readGrid(new Reader(input), { ...GRID_RULES, ...SIZES });
  const { board, moves } = parse(input);
  checkStrictFormat(input, formatGame({ board, moves }));
  const [line, { max }] = [board.rows + 2, SIZES.moves];
  if (moves.length > max) {
    throw new InputError(`found ${moves.length} moves, wanted at most ${max}`, {
      line,
      column: max + 1,
    });
  }
  let player = pointOf(board.cells.indexOf(PLAYER), board);
  const off = moves.findIndex((move) => !isInside(player = afterMove(player, move), board));
  return off < 0 ? [] : [
    `line ${line}, column ${off + 1}: this move leaves the board, but the game is lost before it`,
  ];
}

function measure(input: Input): Record<string, number> {
  const { board, moves } = parse(input);
  return { ...measuresOf(board), moves: moves.length, robots: countCells(board, ROBOT) };
}

const needs = "a loss takes 2 cells and a move, and a pile-up 3×3 cells and a move";

export const roboti: BatchProblem = {
  name: "roboti",
  variants: {},
  interactive: false,
  shapes: SHAPES,
  sizes: SIZES,
  generate: (random, options) =>
    formatGame(makeCase(random, { shapes: SHAPES, sizes: SIZES, needs, options })),
  validate,
  tidy: (input) => formatGame(parse(input)),
  measure,
  shrink: (input) => shrink(parse(input)).map(formatGame),
  halves: (input) => halvesOf(parse(input), GAME).map(formatGame),
  steps: stepsOf(GAME, {
    name: "move",
    parse,
    write: formatGame,
    answer: (game) => format(solve(game)),
  }),
  edgeCases: () => written(edgeGames(), formatGame),
  mistakes: MISTAKES,
  study: {
    small: (random) => roboti.generate(random, { scale: random.between(0, 42) }),
    vary: (input, random) => formatGame(varied(parse(input), GAME, random)),
    traits: (input) => traitsOf(parse(input)),
  },
  speedNeeded:
    "A move must take time in proportion to the board or to the robots, and no more: count the robots that arrive in each cell, and do not compare them in pairs.",
  outputs: OUTPUTS,
  answer: (input) => format(solve(parse(input))),
};

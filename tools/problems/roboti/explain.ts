// The whole life of one robot: where it began, and how it ends.
import { cellOf, type Grid, type Point, pointOf } from "../../../lib/grid.ts";
import { chaseOn, type Game, ROBOT } from "../../../lib/roboti/solve.ts";
import type { Explanation, Line, Stroke } from "../../kit/film.ts";
import { nameCell } from "../../kit/wording.ts";
import { stepTowards } from "./robots.ts";

export const TRACK: Stroke = { name: "the picked robot's way", ink: "violet", form: "trail" };

/** The player's cell at each of the robots' turns up to `step`. A walk into a robot gives them none. */
function pathChased({ board, moves }: Game, step: number): Point[] {
  const chase = chaseOn(board);
  const path: Point[] = [];
  for (const move of moves.slice(0, step)) {
    chase.play(move);
    if (chase.lost !== "walked-in") path.push(chase.player);
  }
  return path;
}

/** The first cells of the robots that would be at `point` after the player has gone along `path`. */
function possibleOrigins(board: Grid, path: readonly Point[], point: Point): Point[] {
  // A robot's row does not depend on its column, so the two are found apart.
  const leadsThere = (start: number, axis: keyof Point): boolean =>
    path.reduce((line, player) => line + Math.sign(player[axis] - line), start) === point[axis];
  const rows = [...Array(board.rows).keys()].filter((row) => leadsThere(row, "row"));
  const columns = [...Array(board.columns).keys()].filter((column) => leadsThere(column, "column"));
  return rows.flatMap((row) => columns.map((column) => ({ row, column }))).filter((origin) =>
    board.cells[cellOf(origin, board)] === ROBOT
  );
}

/** Follows the robots from `origins`, and gives the way and the end of the one that is alive at `step`. */
function lifeOf(
  game: Game,
  origins: readonly Point[],
  step: number,
): { way: Point[]; ending: string } | undefined {
  const chase = chaseOn(game.board);
  let ways = origins.map((origin) => [origin]);
  for (const [i, move] of game.moves.entries()) {
    if (ways.length === 0) return undefined;
    chase.play(move);
    if (chase.lost !== "walked-in") {
      for (const way of ways) way.push(stepTowards(way.at(-1)!, chase.player));
    }
    const isAtPlayer = (way: Point[]): boolean =>
      cellOf(way.at(-1)!, game.board) === cellOf(chase.player, game.board);
    if (i < step) ways = ways.filter((way) => chase.hasRobot(way.at(-1)!) || isAtPlayer(way));
    const [way] = ways;
    if (!way || i < step && !chase.lost) continue;

    const where = `at ${nameCell(cellOf(way.at(-1)!, game.board), game.board)}, on move ${i + 1}`;
    if (isAtPlayer(way)) return { way, ending: `it wins the game ${where}` };
    if (!chase.hasRobot(way.at(-1)!)) return { way, ending: `it explodes ${where}` };
    if (chase.lost) return { way, ending: `it is ${where}, when another robot wins the game` };
  }
  return ways[0] && { way: ways[0], ending: "it is still alive when the moves end" };
}

/** Nothing, unless a robot is in the cell at that step. */
export function explainRobot(game: Game, step: number, cell: number): Explanation | undefined {
  const { board } = game;
  const origins = possibleOrigins(board, pathChased(game, step), pointOf(cell, board));
  const life = lifeOf(game, origins, step);
  if (!life) return undefined;

  const cells = life.way.map((point) => cellOf(point, board));
  const text = `This robot began at ${nameCell(cells[0], board)}, and ${life.ending}.`;
  return (now) => {
    const lines = cells.slice(1).map((to, i): Line => ({
      from: cells[i],
      to,
      stroke: TRACK,
      faint: i >= now,
    }));
    return { text, lines, follow: cells[now] ?? cells.at(-1) };
  };
}

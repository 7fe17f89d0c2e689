// The robots whose ways lead to a cell: where each began, and how it ends.
import { cellOf, type Grid, type Point, pointOf } from "../../../lib/grid.ts";
import { chaseOn, type Game, PLAYER, ROBOT, solve } from "../../../lib/roboti/solve.ts";
import type { Explanation, Line, Stroke } from "../../kit/film/film.ts";
import { counted, nameCell } from "../../kit/wording.ts";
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

interface Life {
  /** Its cell at the start, and after each of its steps. */
  readonly way: number[];
  end?: { readonly how: "explodes" | "wins" | "outlives"; readonly move: number };
}

function livesOf({ board, moves }: Game, origins: readonly Point[]): Life[] {
  const chase = chaseOn(board);
  const lives = origins.map((origin): Life => ({ way: [cellOf(origin, board)] }));
  let living = lives;
  for (let move = 1; move <= moves.length && living.length > 0; move++) {
    chase.play(moves[move - 1]);
    for (const life of living) {
      const from = pointOf(life.way.at(-1)!, board);
      const to = chase.lost === "walked-in" ? from : stepTowards(from, chase.player);
      if (chase.lost !== "walked-in") life.way.push(cellOf(to, board));
      if (cellOf(to, board) === cellOf(chase.player, board)) life.end = { how: "wins", move };
      else if (chase.lost) life.end = { how: "outlives", move };
      else if (!chase.hasRobot(to)) life.end = { how: "explodes", move };
    }
    living = living.filter(({ end }) => !end);
  }
  return lives;
}

function describeRobot({ way, end }: Life, board: Grid, subject: string = "This robot"): string {
  const start = `${subject} began at ${nameCell(way[0], board)}, and it`;
  if (!end) return `${start} is still alive when the moves end.`;
  const where = `at ${nameCell(way.at(-1)!, board)}, on move ${end.move}`;
  if (end.how === "outlives") return `${start} is ${where}, when another robot wins the game.`;
  return `${start} ${end.how === "wins" ? "wins the game" : "explodes"} ${where}.`;
}

/** Of robots that end together. */
function describeMeeting(lives: readonly Life[], board: Grid): string {
  const [{ way, end }] = lives;
  const each = lives.map(({ way }) => {
    const from = nameCell(way.at(-2) ?? way[0], board);
    return way.length > 2
      ? `one from ${from} (it began at ${nameCell(way[0], board)})`
      : `one from ${from}`;
  });
  const what = {
    wins: "reach the player",
    explodes: "meet and explode",
    outlives: "meet as the game ends",
  }[end!.how];
  const where = `at ${nameCell(way.at(-1)!, board)}, on move ${end!.move}`;
  return `${counted(lives.length, "robot")} ${what} ${where}: ${each.join("; ")}.`;
}

/** Nothing, if no robot's way leads to the cell at that step, or the player stands there alive. */
export function explainRobots(game: Game, step: number, cell: number): Explanation | undefined {
  const { board } = game;
  const lives = livesOf(game, possibleOrigins(board, pathChased(game, step), pointOf(cell, board)));
  if (lives.length === 0) return undefined;
  // Those that are there now or else, as they are the likeliest to be missed, the last to explode.
  const lastStep = ({ end }: Life): number => Math.min(step + 1, end?.move ?? Infinity);
  const latest = lives.reduce((a, b) => lastStep(b) > lastStep(a) ? b : a);
  const outcome = solve({ board, moves: game.moves.slice(0, step) });
  if (outcome.survived && outcome.board.cells[cell] === PLAYER) return undefined;
  const shown = lives.filter((life) =>
    lastStep(life) === lastStep(latest) && life.way.at(-1) === latest.way.at(-1)
  );
  const story = shown.length > 1 ? describeMeeting(shown, board) : describeRobot(latest, board);
  const isGone = lastStep(latest) < step;
  const text = isGone
    ? `No robot is at ${nameCell(cell, board)}. The ones that would be have exploded. ${story}`
    : story;
  return (now) => {
    const lines = shown.flatMap(({ way }) =>
      way.slice(1).map((to, i): Line => ({ from: way[i], to, stroke: TRACK, faint: i >= now }))
    );
    if (now === step) return { text, lines, follow: cell };
    // At another step, only a single robot that is still on the board can be followed.
    const follow = latest.way[now];
    if (shown.length > 1 || follow === undefined) {
      return now < step || follow !== undefined ? { text: story, lines } : undefined;
    }
    const where = `The picked robot is now at ${nameCell(follow, board)}.`;
    return { text: `${where} ${describeRobot(latest, board, "It")}`, lines, follow };
  };
}

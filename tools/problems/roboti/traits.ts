// What can be said of a game: one trait for each rule, each direction and each kind of size.
import { cellOf, type Point, pointOf } from "../../../lib/grid.ts";
import { play } from "../../../lib/roboti/play.ts";
import { type Game, PLAYER } from "../../../lib/roboti/solve.ts";
import { edgesAt, holding, sizeTraits, startTraits } from "../../kit/study.ts";
import { robotsOn, stepTowards } from "./robots.ts";

function waysOf(from: Point, to: Point): string[] {
  const [down, right] = [to.row - from.row, to.column - from.column];
  return holding({
    "up": down < 0,
    "down": down > 0,
    "left": right < 0,
    "right": right > 0,
    "up or down": down !== 0,
    "left or right": right !== 0,
    "diagonally": down !== 0 && right !== 0,
    "along the player's row": down === 0 && right !== 0,
    "along the player's column": down !== 0 && right === 0,
    "along a row or a column": (down === 0) !== (right === 0),
  });
}

/** The traits of each move in turn, and of how the game ends. */
function* traitsOfPlay({ board, moves }: Game): Generator<string> {
  const cellAt = (point: Point): number => cellOf(point, board);
  const match = play(board);
  const crashes = new Set<number>();
  const visited = new Set([cellAt(match.player)]);
  for (const [i, key] of moves.entries()) {
    const [from, robots] = [match.player, robotsOn(match.board())];
    const { explosions, lost } = match.move(key);
    const { player } = match;
    const arrivals = lost === "walked-in" ? [] : robots.map((robot) => stepTowards(robot, player));
    const counts = Map.groupBy(arrivals, cellAt);
    const met = lost ? [] : explosions.map((point) => counts.get(cellAt(point))!.length);
    const isLast = i === moves.length - 1;
    const hasMoved = cellAt(player) !== cellAt(from);

    yield* holding({
      "the player loses": lost,
      "the player survives": isLast && !lost,
      "the player walks into a robot": lost === "walked-in",
      "a robot catches the player": lost === "caught",
      "two or more robots reach the player at once": counts.get(cellAt(player))?.[1],
      "two or more robots are on or beside the cell where the player loses":
        robots.filter((robot) => cellAt(stepTowards(robot, player)) === cellAt(player))[1],
      "the first move loses": lost && i === 0,
      "the last move loses": lost && isLast,
      "moves are left after the loss": lost && !isLast,
      "the game is lost after the first move": lost && i > 0,
      "the game is lost on move 10 or later": lost && i >= 9,
      "the player loses while staying in place": lost && !hasMoved,
      "the player loses on a move to another cell": lost && hasMoved,
      "a robot is left at the end": isLast && !lost &&
        [...counts.values()].some(({ length }) => length === 1),
      "a move is played with no robot left": robots.length === 0,
      "a robot takes a step": arrivals.length > 0,
      "two or more robots take a step": arrivals.length > 1,
      "a robot is off the player's diagonals": robots.some(({ row, column }) =>
        Math.abs(row - player.row) !== Math.abs(column - player.column)
      ),
      "robots take a second step": arrivals.length > 0 && i > 0,
      "robots explode": met.length > 0,
      "exactly two robots meet in a cell": met.includes(2),
      "three robots meet in a cell": met.includes(3),
      "robots explode in two cells at once": met.length > 1,
      "robots explode on the last move": met.length > 0 && isLast,
      "a move is played after an explosion": crashes.size > 0,
      "a robot comes to the cell of an earlier explosion": [...counts.keys()].some((cell) =>
        crashes.has(cell)
      ),
      "the player comes to the cell of an earlier explosion": crashes.has(cellAt(player)),
      "a robot steps into a cell that another robot leaves": robots.some((robot) =>
        counts.has(cellAt(robot))
      ),
      "a robot steps into the cell that the player has just left": hasMoved &&
        counts.has(cellAt(from)),
      "the player moves to another cell": hasMoved,
      "the player comes back to an earlier cell": hasMoved && visited.has(cellAt(player)),
      "two moves or more are played": i > 0,
      "the same key is played twice in a row": key === moves[i - 1],
      [`key ${key} is played`]: true,
    });
    yield* waysOf(from, player).filter((way) => !way.includes("player")).map((way) =>
      `the player moves ${way}`
    );
    yield* edgesAt(player, board).map((edge) => `a move ends with the player in ${edge}`);
    for (const [r, to] of arrivals.entries()) {
      yield* waysOf(robots[r], to).map((way) => `a robot steps ${way}`);
      yield* edgesAt(robots[r], board).map((edge) => `a robot steps from ${edge}`);
      yield* edgesAt(to, board).map((edge) => `a robot's step ends in ${edge}`);
    }
    if (lost) return;
    for (const point of explosions) crashes.add(cellAt(point));
    visited.add(cellAt(player));
  }
}

export function traitsOf(game: Game): Set<string> {
  const { board, moves } = game;
  const start = pointOf(board.cells.indexOf(PLAYER), board);
  const robots = robotsOn(board);
  return new Set([
    ...traitsOfPlay(game),
    ...sizeTraits(board),
    ...startTraits(start, board).map((where) => `the player starts ${where}`),
    ...holding({
      "there is no robot": robots.length === 0,
      "a robot starts in the player's row": robots.some(({ row }) => row === start.row),
      "a robot starts in the player's column": robots.some(({ column }) => column === start.column),
      "two robots start in one row": new Set(robots.map(({ row }) => row)).size < robots.length,
      "there is just one move": moves.length === 1,
      "the number of moves is odd": moves.length % 2 === 1,
      "the number of moves is even": moves.length % 2 === 0,
    }),
  ]);
}

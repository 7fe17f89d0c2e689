// The classic mistakes in roboti, and a solution that makes any one of them.
import { cellOf, type Grid, gridToText, isInside, type Point, pointOf } from "../../../lib/grid.ts";
import { parse } from "../../../lib/roboti/format.ts";
import { afterMove, EMPTY, PLAYER, ROBOT } from "../../../lib/roboti/solve.ts";
import type { BatchMistake, MistakeFacts } from "../../kit/mistake.ts";
import { robotsOn, stepTowards } from "./robots.ts";

const TABLE = {
  "keypad-upside-down": {
    when: "the keypad is upside down",
    mend: "Use the keypad of a computer, not of a phone: 8 is up, and 2 is down.",
  },
  "sizes-swapped": {
    when: "it reads the number of columns first, and then the cells one by one",
    mend: "The first number is the rows, and the second is the columns.",
  },
  "rows-and-columns-swapped": {
    when: "the rows and the columns of a move are swapped",
    mend: "Keys 8 and 2 change the row, and keys 4 and 6 change the column.",
  },
  "fatal-move-not-counted": {
    when: "the move that loses is not counted",
    mend: "Count the moves from 1, and include the one that loses.",
  },
  "stay-not-counted": {
    when: "move 5 is not counted in kraj",
    mend: "Count every digit: to stay is a move too.",
  },
  "robots-rest-on-stay": {
    when: "the robots do not move after move 5",
    mend: "Move the robots after every digit, also when the player stays.",
  },
  "last-loss-missed": {
    when: "a loss on the last move is missed",
    mend: "Check for the loss within each move, not at the start of the next.",
  },
  "plays-on-after-loss": {
    when: "the game goes on after the player has lost",
    mend: "Stop at the first loss, and play none of the later moves.",
  },
  "stops-without-robots": {
    when: "the game stops once no robot is left",
    mend: "Play all the moves, as the player still walks.",
  },
  "robots-move-first": {
    when: "the robots step before the player does",
    mend: "Move the player first, and let the robots aim at the new cell.",
  },
  "robots-move-in-turn": {
    when: "the robots move one by one on the same board",
    mend: "Move all robots at once: one may step into the cell that another is leaving.",
  },
  "third-robot-survives": {
    when: "a third robot survives a crash",
    mend: "Count the robots that arrive in each cell, and keep one only if it is alone.",
  },
  "one-robot-survives": {
    when: "one robot survives each crash",
    mend: "Remove all the robots that meet in a cell.",
  },
  "explosion-before-loss": {
    when: "robots explode before the loss is checked",
    mend: "Check the player's cell first: two robots that reach it together still win.",
  },
  "wreck-stays": {
    when: "a wreck destroys the robots that come to it later",
    mend: "After an explosion the cell is empty, so clear your counts at each move.",
  },
} satisfies Record<string, Omit<MistakeFacts, "name">>;

type Name = keyof typeof TABLE;

const STAY = 5;
const UPSIDE_DOWN = [7, 8, 9, 4, 5, 6, 1, 2, 3];
const SWAPPED = [9, 6, 3, 8, 5, 2, 7, 4, 1];

/** The cells of the robots after their step, once for each that has not exploded. */
function stepRobots(
  robots: readonly number[],
  { board, target, mistake }: { board: Grid; target: Point; mistake: Name },
): number[] {
  const step = (robot: number): number => cellOf(stepTowards(pointOf(robot, board), target), board);
  if (mistake !== "robots-move-in-turn") return robots.map(step);
  const waiting = new Set(robots);
  const arrivals: number[] = [];
  for (const robot of robots) {
    if (!waiting.delete(robot)) continue;
    arrivals.push(step(robot));
    if (waiting.delete(step(robot))) arrivals.push(step(robot));
  }
  return arrivals;
}

function survives(count: number, mistake: Name): boolean {
  if (mistake === "third-robot-survives") return count % 2 === 1;
  return count === 1 || mistake === "one-robot-survives";
}

function solveWith(mistake: Name, input: string): string | undefined {
  const { board: asGiven, moves } = parse(input);
  const swapped = { ...asGiven, rows: asGiven.columns, columns: asGiven.rows };
  const board = mistake === "sizes-swapped" ? swapped : asGiven;
  let player = pointOf(board.cells.indexOf(PLAYER), board);
  let robots = robotsOn(board).map((robot) => cellOf(robot, board));
  const wrecks = new Set<number>();
  let counted = mistake === "fatal-move-not-counted" ? -1 : 0;
  let loss: string | undefined;

  for (const [i, key] of moves.entries()) {
    if (mistake === "stops-without-robots" && robots.length === 0) break;
    if (mistake !== "stay-not-counted" || key !== STAY) counted++;
    if (mistake === "robots-rest-on-stay" && key === STAY) continue;

    const before = player;
    if (mistake === "keypad-upside-down") player = afterMove(player, UPSIDE_DOWN[key - 1]);
    else if (mistake === "rows-and-columns-swapped") player = afterMove(player, SWAPPED[key - 1]);
    else player = afterMove(player, key);
    if (!isInside(player, board)) return undefined;

    const playerCell = cellOf(player, board);
    const target = mistake === "robots-move-first" ? before : player;
    const counts = new Map<number, number>();
    for (const cell of stepRobots(robots, { board, target, mistake })) {
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    const caught = mistake === "explosion-before-loss"
      ? counts.get(playerCell) === 1
      : counts.has(playerCell);
    const overlooked = mistake === "last-loss-missed" && i === moves.length - 1;
    if ((robots.includes(playerCell) || caught) && !overlooked) {
      loss = `kraj ${counted}\n`;
      if (mistake !== "plays-on-after-loss") return loss;
    }

    robots = [];
    for (const [cell, count] of counts) {
      if (survives(count, mistake) && !wrecks.has(cell)) robots.push(cell);
      else if (mistake === "wreck-stays") wrecks.add(cell);
    }
    robots.sort((a, b) => a - b);
  }

  const cells = board.cells.map(() => EMPTY);
  for (const robot of robots) cells[robot] = ROBOT;
  cells[cellOf(player, board)] = PLAYER;
  return loss ?? gridToText({ ...board, cells });
}

export const MISTAKES: readonly BatchMistake[] = Object.entries(TABLE).map(([name, facts]) => ({
  name,
  ...facts,
  solve: (input) => solveWith(name as Name, input),
}));

import type { Direction } from "../../lib/grid.ts";
import { Explorer } from "../../lib/station/explorer.ts";
import { type Case, Robot } from "../../lib/station/robot.ts";

export const SAMPLE_MAP =
  "7 8 1\n********\n*****..*\n***....*\n*.....**\n*S.....*\n*......*\n********\n";
export const SAMPLE_CASE = `${SAMPLE_MAP}10 13\n0 0 0\n`;

export const TWO_PAIRS =
  "7 7 2\n*******\n*S....*\n*.....*\n*.....*\n*.....*\n*.....*\n*******\n7 9\n17 19\n0 0 0\n";

/** Runs the solver on a case, and records the talk. */
export function explore(hidden: Case, searchWork?: number) {
  const robot = new Robot(hidden);
  const explorer = new Explorer(hidden.room);
  const talk: [Direction, boolean][] = [];
  const solver = explorer.explore(searchWork);
  let turn = solver.next();
  while (!turn.done) {
    const moved = robot.move(turn.value);
    talk.push([turn.value, moved]);
    turn = solver.next(moved);
  }
  return { answer: turn.value, talk, explorer };
}

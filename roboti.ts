// Robots chase a player: replay the game. See docs/roboti.md.
import { asText, gridFromText, gridToBytes } from "./lib/grid.ts";
import { findGrid } from "./lib/read_grid.ts";
import { Reader } from "./lib/reader.ts";
import { format, readMoves } from "./lib/roboti/format.ts";
import { Chase, GRID_RULES, playOut } from "./lib/roboti/solve.ts";
import { clearProgress, runScript, showProgress, tell } from "./lib/script.ts";
import { readAll, writeOut } from "./lib/stdio.ts";

const help = `Replays a game in which robots chase a player.

Usage: deno run roboti.ts < in.txt

Input:   3 6       rows and columns, up to 5000
         R.....    R is a robot, I the player
         R..I..
         R.....
         66        up to 100000 moves:  7 8 9
                                        4 5 6
                                        1 2 3
Output:  the final board, or "kraj X" if move X loses.
Exit:    0 solved, 1 bad input, 2 wrong usage.
`;

function onProgress(done: number, total: number): void {
  showProgress(() => `move ${done} of ${total}`);
}

// The steps of parse, solve and format, without their copies and second checks: the input's bytes
// are ours, so they hold the board, and then the answer.
function main(): void {
  const input = readAll();
  const reader = new Reader(input);
  const rows = findGrid(reader, GRID_RULES);
  const board = gridFromText(rows, rows.text);
  const moves = readMoves(reader, board, onProgress);
  if (moves.length === 0) {
    tell("roboti: note: the input ends after the board, so there are no moves");
  }
  const outcome = playOut(new Chase(board), moves, onProgress);
  clearProgress();
  writeOut(outcome.survived ? gridToBytes(asText(outcome.board), input) : format(outcome));
}

runScript({ name: "roboti", help }, main);

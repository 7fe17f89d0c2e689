// Robots chase a player: replay the game. See docs/roboti.md.
import { asText, gridToBytes } from "./lib/grid.ts";
import { format, parse } from "./lib/roboti/format.ts";
import { Chase, playOut } from "./lib/roboti/solve.ts";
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

function main(): void {
  const input = readAll();
  const game = parse(input, { onProgress });
  if (game.moves.length === 0) {
    tell("roboti: note: the input ends after the board, so there are no moves");
  }
  // The board is ours alone and has been checked, so it needs no copy and no second check.
  const outcome = playOut(new Chase(game.board), game.moves, onProgress);
  clearProgress();
  writeOut(outcome.survived ? gridToBytes(asText(outcome.board), input) : format(outcome));
}

runScript({ name: "roboti", help }, main);

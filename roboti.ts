// This script replays a game in which robots chase a player. See docs/roboti.md.
import { solveInPlace } from "./lib/roboti/in_place.ts";
import { clearProgress, runScript, showProgress, tell } from "./lib/script.ts";
import { readAll, writeOut } from "./lib/stdio.ts";

const help = `Replays a game in which robots chase a player.

Usage: deno run roboti.ts < in.txt
       Get-Content in.txt | deno run roboti.ts    (PowerShell)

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

function onNoMoves(): void {
  tell("roboti: note: the input ends after the board, so there are no moves");
}

function main(): void {
  const input = readAll();
  // This is a faster `format(solve(parse(input)))`. Those three plain steps are in lib/roboti/.
  const answer = solveInPlace(input, { onProgress, onNoMoves });
  clearProgress();
  writeOut(answer);
}

runScript({ name: "roboti", help }, main);

// This script finds every cell where a car may have stopped, from its compass directions alone. See
// docs/lost_car.md.
import { solveInPlace } from "./lib/lost_car/in_place.ts";
import { createKernel } from "./lib/lost_car/kernel.ts";
import { clearProgress, runScript, showProgress } from "./lib/script.ts";
import { readAll, writeOut } from "./lib/stdio.ts";

const help = `Finds every cell where a car may have stopped, from its directions alone.

Usage: deno run lost_car.ts < in.txt
       Get-Content in.txt | deno run lost_car.ts    (PowerShell)

Input:   2 4       rows and columns, up to 5000
         *..X      * is the car, X an obstacle
         .X..
         2         the number of commands, up to 100000
         E S       N, E, S or W: each is one cell or more
Output:  the town, with a * wherever the car may be.
Exit:    0 solved, 1 bad input, 2 wrong usage.
`;

function onProgress(done: number, total: number): void {
  showProgress(() => `command ${done} of ${total}`);
}

function main(): void {
  const kernel = createKernel();
  const input = readAll({ resize: (length) => kernel.resizeBytes(length) });
  // This is a faster `format(solve(parse(input)))`. Those three plain steps are in lib/lost_car/.
  const answer = solveInPlace(input, kernel, onProgress);
  clearProgress();
  writeOut(answer);
}

runScript({ name: "lost_car", help }, main);

// This interactive script finds hidden teleport pairs with a blind robot, in few moves. See
// docs/station.md.
import { Reader } from "./lib/reader.ts";
import { clearProgress, runScript, showProgress, tell } from "./lib/script.ts";
import { MOST_MEBIBYTES, playSession } from "./lib/station/session.ts";
import { stdinIsTerminal, stdinLines, writeOut } from "./lib/stdio.ts";

const help = `Finds hidden teleport pairs with a blind robot. It talks to a judge.

Usage: deno run station.ts                   you type the map and the replies
       deno task judge station station.ts    our judge does that

Judge:   6 7 1          rows and columns (6 to 15), and pairs (1 to 5)
         *******        the map: * is an obstacle, S the robot
         *S....*
         ...
Solver:  MoveRobot E    N, E, S or W
Judge:   1              1 if the robot moved, 0 if it bumped; and so on
Solver:  Answer 7 14    each pair; empty cells count from 1, row by row
Judge:   0 0 0          or the next map
Exit:    0 solved, 1 bad input, 2 wrong usage.
`;
const hint = "type a map, then 1 or 0 after each move (see --help)";

function onMap(number: number): void {
  if (!stdinIsTerminal()) showProgress(() => `map ${number}`);
}

function askAgain(fault: string): void {
  tell(`station: ${fault}. Type it again.`);
}

function main(): void {
  const reader = new Reader("", stdinLines(MOST_MEBIBYTES));
  playSession(reader, {
    write: writeOut,
    onMap,
    askAgain: stdinIsTerminal() ? askAgain : undefined,
  });
  clearProgress();
}

runScript({ name: "station", help, hint }, main);

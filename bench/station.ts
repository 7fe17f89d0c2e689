// Moves and time for each kind of room. Each case is a new station.ts process,
// as on a judge that sends one map, so the time includes Deno's start.
import { playInteractive } from "../tools/dialogue/interactive.ts";
import { Random } from "../tools/kit/random.ts";
import { FULL_SCALE } from "../tools/kit/shapes.ts";
import { formatCaseFile } from "../tools/problems/station/case_file.ts";
import { makeStation, SHAPES } from "../tools/problems/station/generate.ts";
import { station } from "../tools/problems/station/mod.ts";
import { printTable } from "./table.ts";

const command = [Deno.execPath(), "run", "station.ts"];

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const printRow = printTable(
  "Room",
  "Seeds",
  "Mean moves",
  "Worst",
  "Mean time",
  "Worst",
);
for (
  const shape of Object.keys(SHAPES).filter((name) => !SHAPES[name].fullSize)
) {
  const [moves, seconds]: number[][] = [[], []];
  for (let seed = 0; seed < (shape === "open" ? 200 : 50); seed++) {
    const input = formatCaseFile([makeStation(new Random(seed), { shape, scale: FULL_SCALE })]);
    const result = await playInteractive(station, input, { program: { command }, timeLimit: 10 });
    if (result.verdict !== "AC") {
      throw new Error(`${shape}, seed ${seed}: ${result.reason}`);
    }
    moves.push(result.dialogue.moves[0]);
    seconds.push(result.seconds);
  }
  printRow(
    shape,
    moves.length,
    mean(moves).toFixed(0),
    Math.max(...moves),
    `${mean(seconds).toFixed(2)} s`,
    `${Math.max(...seconds).toFixed(2)} s`,
  );
}
Deno.exit(); // The referee's thread would wait for more.

// `deno run solver.ts < in.txt > /dev/null` beside floor.ts, in turns, by medians.
import { printTable } from "./table.ts";
import { OBSTACLE_PERCENTS, openTown, survivedGame } from "./workloads.ts";

const TURNS = 41;
const FLOOR = "bench/floor.ts";
const inputFile = Deno.makeTempFileSync();

function run(args: string[]): { ms: number; stderr: string } {
  const started = performance.now();
  const result = new Deno.Command("sh", {
    args: [
      "-c",
      'exec "$@" < "$0" > /dev/null',
      inputFile,
      Deno.execPath(),
      "run",
      ...args,
    ],
  }).outputSync();
  const ms = performance.now() - started;
  const stderr = new TextDecoder().decode(result.stderr);
  if (!result.success) throw new Error(`${args.at(-1)} failed: ${stderr}`);
  return { ms, stderr };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function peakMegabytes(script: string): number {
  const args = ["-A", "--preload", "./bench/peak_memory.ts", script];
  return median(Array.from({ length: 5 }, () => Number(run(args).stderr))) *
    1024 / 1e6;
}

const printRow = printTable(
  "Work",
  "Time",
  "Floor",
  "Ratio",
  "Peak memory over the floor's",
);
for (
  const [name, script, input] of [
    ...OBSTACLE_PERCENTS.map((
      p,
    ) => [
      `lost_car, 1000×1000, 1000 commands, ${p}% obstacles`,
      "lost_car.ts",
      openTown(p),
    ]),
    ["roboti, 100×100, 100 moves", "roboti.ts", survivedGame(100)],
    ["roboti, 1000×1000, 1000 moves", "roboti.ts", survivedGame(1000)],
  ]
) {
  Deno.writeTextFileSync(inputFile, input);
  const turns = Array.from(
    { length: TURNS },
    () => [run([script]).ms, run([FLOOR]).ms],
  );
  const [ours, floor] = [0, 1].map((i) => median(turns.map((turn) => turn[i])));
  const memory = Deno.build.os === "linux"
    ? `${(peakMegabytes(script) - peakMegabytes(FLOOR)).toFixed(0)} MB`
    : "measured on Linux only";
  printRow(
    name,
    `${ours.toFixed(0)} ms`,
    `${floor.toFixed(0)} ms`,
    `${(ours / floor).toFixed(2)}×`,
    memory,
  );
}
Deno.removeSync(inputFile);

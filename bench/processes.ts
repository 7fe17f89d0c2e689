// Each solver as a whole process, beside floor.ts. The argument, if any, is the folder of another
// checkout, whose solvers then run in the same turns.
import { cpus } from "node:os";
import { lostCar } from "../mod.ts";
import { bundle } from "../tools/packaging/deno.ts";
import { printTable } from "./table.ts";
import { median, type Process, runOn, timeInTurns } from "./turns.ts";
import {
  combTown,
  FULL,
  OBSTACLE_PERCENTS,
  openTown,
  survivedGame,
  trailingBlock,
  waitingInCorner,
} from "./workloads.ts";

const [otherCheckout] = Deno.args;
const folder = Deno.makeTempDirSync();
const inputFile = `${folder}/in.txt`;
const TURNS = 41;
const LARGEST = { rows: 5000, columns: 5000, commands: 100_000 };

function deno(...args: string[]): Process {
  // A cache of its own, as a new user has.
  return { command: ["env", `DENO_DIR=${folder}/cache`, Deno.execPath(), "run", ...args] };
}

function peakMegabytes(script: string): number {
  const process = deno("-A", "--preload", "./bench/peak_memory.ts", script);
  const kibibytes = Array.from({ length: 5 }, () => Number(runOn(inputFile, process).stderr));
  return median(kibibytes) * 1024 / 1e6;
}

const ms = (time: number): string => `${time.toFixed(0)} ms`;
const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)}×`;

console.log(`${cpus()[0].model}, ${cpus().length} cores, Deno ${Deno.version.deno}`);
const otherColumn = otherCheckout ? ["The other checkout takes"] : [];
const printRow = printTable(
  "Work",
  "Time",
  "Floor",
  "Ratio",
  "Peak memory over the floor's",
  ...otherColumn,
);

function measure(name: string, input: string, { turns = TURNS, compare = true } = {}): void {
  const script = `${name.split(",")[0]}.ts`;
  Deno.writeTextFileSync(inputFile, input);
  const processes = [deno(script), deno("bench/floor.ts")];
  if (otherCheckout && compare) processes.push({ ...deno(script), cwd: otherCheckout });
  const [ours, floor, other] = timeInTurns(inputFile, processes, turns);
  const memory = Deno.build.os === "linux" && turns > 1
    ? `${(peakMegabytes(script) - peakMegabytes("bench/floor.ts")).toFixed(0)} MB`
    : "";
  printRow(
    name,
    ms(ours),
    ms(floor),
    ratio(ours, floor),
    memory,
    ...other ? [ratio(other, ours)] : [],
  );
}

for (const percent of OBSTACLE_PERCENTS) {
  measure(`lost_car, 1000×1000, ${percent}% obstacles`, openTown(percent));
}
const SAVED_AS: Record<string, (text: string) => string> = {
  "a BOM and CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "a heading": (text) => `Sample Input 1\n${text}`,
  "a space after each row": (text) => text.replaceAll("\n", " \n"),
};
for (const [form, save] of Object.entries(SAVED_AS)) {
  measure(`lost_car, 1000×1000, 10% obstacles, ${form}`, save(openTown(10)));
}
measure("lost_car, 1000×1000, the comb", combTown());
measure("lost_car, 1×1000", openTown(0, { ...FULL, rows: 1 }));
measure("lost_car, 1000×1", openTown(0, { ...FULL, columns: 1 }));
measure("lost_car, 5000×5000, the comb, 100,000 commands", combTown(LARGEST), {
  turns: 1,
  compare: false,
});
measure("roboti, 100×100, 100 moves", survivedGame(100), { turns: 3 * TURNS });
measure("roboti, 1000×1000, the trailing block", trailingBlock(1000), { turns: 11 });
const FEW_TURNS = { turns: 11 };
measure("roboti, 5000×5000, the trailing block", trailingBlock(5000), FEW_TURNS);
measure("roboti, 5000×5000, 100,000 waits in a corner", waitingInCorner(5000, 100_000), FEW_TURNS);

const script = `${folder}/lost_car.js`;
Deno.writeTextFileSync(script, await bundle("lost_car.ts"));
Deno.writeTextFileSync(inputFile, openTown(10));
const [withWasm, without] = timeInTurns(inputFile, [
  { command: ["node", script] },
  // The limit that problemtools sets.
  { command: ["sh", "-c", 'ulimit -v 1048576; exec node "$0"', script] },
], TURNS);
printTable("The lost_car bundle under Node", "With WebAssembly", "Without", "Ratio")(
  "1000×1000, 10% obstacles",
  ms(withWasm),
  ms(without),
  ratio(without, withWasm),
);
const peer = `${folder}/peer`;
runOn(inputFile, {
  command: ["g++", "-O3", "-march=native", "-w", "bench/lost_car_peer.cpp", "-o", peer],
});
const printPeer = printTable(
  "Against native C++",
  "Ours",
  "C++",
  "Ratio",
  "Library, warm",
  "C++, its own work",
  "Ratio",
);
for (const [name, input] of [["10% obstacles", openTown(10)], ["the comb", combTown()]]) {
  Deno.writeTextFileSync(inputFile, input);
  const bytes = new TextEncoder().encode(input);
  const solve = (): string => lostCar.format(lostCar.solve(lostCar.parse(bytes)));
  Deno.writeTextFileSync(`${folder}/answer`, solve());
  runOn(inputFile, { command: ["sh", "-c", '"$0" | cmp - "$1"', peer, `${folder}/answer`] });
  const [ours, native] = timeInTurns(inputFile, [deno("lost_car.ts"), { command: [peer] }], TURNS);
  // From the input's bytes to the answer, with no start of a process.
  const turns = Array.from({ length: TURNS }, () => {
    const began = performance.now();
    solve();
    return [
      performance.now() - began,
      Number(runOn(inputFile, { command: [peer, "time"] }).stderr),
    ];
  });
  const [warm, work] = [0, 1].map((i) => median(turns.map((turn) => turn[i])));
  printPeer(
    `1000×1000, ${name}`,
    ms(ours),
    ms(native),
    ratio(ours, native),
    ms(warm),
    ms(work),
    ratio(warm, work),
  );
}
Deno.removeSync(folder, { recursive: true });

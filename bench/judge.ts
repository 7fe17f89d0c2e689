// This benchmark times a default run of the judge on a right C++ solution. It needs g++. Each
// argument names another checkout, whose judge is then timed in the same turns.
import { printTable } from "./table.ts";
import { type Process, runOn, timeInTurns } from "./turns.ts";

const TURNS = 7;
const folder = Deno.makeTempDirSync();
const SOURCES = {
  roboti: "tests/solutions/roboti_right.cpp",
  lost_car: "bench/lost_car_peer.cpp",
  station: "tests/solutions/station_right.cpp",
};

const printRow = printTable(
  "Problem",
  "With --jobs 2",
  "With --jobs 1",
  "From its source",
  "With the sanitizers' check",
  ...Deno.args.map(() => "The other checkout takes"),
);
for (const [name, source] of Object.entries(SOURCES)) {
  const solution = `${folder}/${name}`;
  runOn("/dev/null", { command: ["g++", "-O2", "-w", source, "-o", solution] });
  const judge = (cwd: string, ...words: string[]): Process => ({
    command: [Deno.execPath(), "run", "-A", "tools/judge.ts", name, "--seed", "1", ...words],
    cwd,
  });
  const processes = [
    judge(".", "--jobs", "2", "--", solution),
    judge(".", "--jobs", "1", "--", solution),
    judge(".", "--jobs", "2", "--shrink-time", "0", source),
    judge(".", "--jobs", "2", source),
    ...Deno.args.map((other) => judge(other, "--jobs", "2", "--", solution)),
  ];
  const [ours, alone, unchecked, checked, ...others] = timeInTurns(
    "/dev/null",
    processes,
    name === "station" ? 3 : TURNS,
  );
  const inSeconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
  printRow(
    name,
    ...[ours, alone, unchecked].map(inSeconds),
    `${inSeconds(checked)} (${(checked / unchecked).toFixed(1)}×)`,
    ...others.map((other) => `${(other / ours).toFixed(2)}×`),
  );
}
Deno.removeSync(folder, { recursive: true });

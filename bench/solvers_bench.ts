// The solvers in process, from the input's bytes to the answer's text.
import { lostCar, roboti, station } from "../mod.ts";
import { plainLostCar } from "../tests/references/lost_car.ts";
import { plainRoboti } from "../tests/references/roboti.ts";
import { Random } from "../tools/kit/random.ts";
import { makeStation } from "../tools/problems/station/generate.ts";
import { FULL, OBSTACLE_PERCENTS, openTown, shapedTown, survivedGame } from "./workloads.ts";

const SOLVERS = {
  lost_car: (input: Uint8Array): string => lostCar.format(lostCar.solve(lostCar.parse(input))),
  roboti: (input: Uint8Array): string => roboti.format(roboti.solve(roboti.parse(input))),
};

/** With `-- --once`, each benchmark only shows that it runs. */
function bench(
  name: string,
  options: Omit<Deno.BenchDefinition, "name" | "fn">,
  fn: () => void,
): void {
  if (Deno.args.includes("--once")) fn();
  else Deno.bench(name, options, fn);
}

/** The first of a group is the baseline for the rest. */
function compare(
  problem: keyof typeof SOLVERS,
  { group, inputs }: { group: string; inputs: Record<string, string> },
): void {
  for (const [i, [name, text]] of Object.entries(inputs).entries()) {
    const bytes = new TextEncoder().encode(text);
    bench(`${problem} ${name}`, { group, baseline: i === 0 }, () => {
      SOLVERS[problem](bytes);
    });
  }
}

compare("lost_car", {
  group: "1000×1000, 1000 commands",
  inputs: {
    ...Object.fromEntries(
      OBSTACLE_PERCENTS.map((p) => [`${p}% obstacles`, openTown(p)]),
    ),
    "maze": shapedTown("maze"),
    "east and west only": shapedTown("east-west"),
    "10% obstacles, CRLF": openTown(10).replaceAll("\n", "\r\n"),
  },
});

compare("lost_car", {
  group: "one line, 1000 commands",
  inputs: {
    "1×1000": openTown(0, { ...FULL, rows: 1 }),
    "1000×1": openTown(0, { ...FULL, columns: 1 }),
  },
});

compare("lost_car", {
  group: "ten times the work",
  inputs: {
    "2000×5000": openTown(10, { ...FULL, rows: 2000, columns: 5000 }),
    "5000×2000": openTown(10, { ...FULL, rows: 5000, columns: 2000 }),
    "10,000 commands": openTown(10, { ...FULL, commands: 10_000 }),
  },
});

for (
  const [problem, name, text, plain] of [
    [
      "lost_car",
      "1000×1000, 100 commands",
      openTown(10, { ...FULL, commands: 100 }),
      plainLostCar,
    ],
    ["roboti", "100×100, 100 moves", survivedGame(100), plainRoboti],
  ] as const
) {
  const group = `${problem} against the plain reference`;
  compare(problem, { group, inputs: { [name]: text } });
  bench("plain reference", { group, n: 3, warmup: 1 }, () => {
    plain(text);
  });
}

compare("roboti", {
  group: "roboti, large",
  inputs: { "1000×1000, 1000 moves": survivedGame(1000) },
});

const { room, pairs } = makeStation(new Random(1), { shape: "worst" });
bench("station 15×15, 5 pairs", { group: "station" }, () => {
  station.solveWith(room, station.simulate(room, pairs));
});

Deno.bench({
  name: "whole processes and station's moves: run `deno task bench`",
  ignore: true,
  fn: (): void => {},
});

// Every classic mistake is caught, shrunk and named: in process, and a few named under the real judge.
import type { BatchMistake, InteractiveMistake } from "../../tools/kit/mistake.ts";
import type { Problem } from "../../tools/kit/problem.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals } from "../support/assert.ts";
import { diagnosed, runnerOfMistake } from "../support/in_process.ts";
import { processTest, pureTest } from "../support/process.ts";
import { denoRun, judge, mistaken, runTask } from "../support/tools.ts";

/** These show on too few small cases to be named. */
const RARE = ["no-move-first", "jumps-cancel", "lap-without-bumps", "lap-closes-early"];
/** Besides those that need a clock. */
const END_TO_END = [
  "wreck-stays",
  "start-is-blocked",
  "moved-means-new-cell",
  "needs-the-end-line",
];

async function inProcess(problem: Problem, mistake: BatchMistake | InteractiveMistake) {
  const found = await diagnosed(
    problem,
    runnerOfMistake(problem, mistake),
    problem.interactive ? 0 : 10,
  );
  return [found.trial.verdict, found.mistake?.name];
}

for (const problem of Object.values(PROBLEMS)) {
  for (const mistake of problem.mistakes) {
    const { name, variant, verdict = "WA" } = mistake;
    const isNamed = verdict !== "TLE" && verdict !== "PLE" && !RARE.includes(name);
    const wanted = [verdict, isNamed ? name : undefined];
    const title =
      `the edge cases catch ${name} in ${problem.name}, and it gets its own name or none`;
    if (verdict !== "TLE" && !END_TO_END.includes(name)) {
      pureTest(title, async () => assertEquals(await inProcess(problem, mistake), wanted));
      continue;
    }
    processTest(title, async (cwd) => {
      // A slow solution would first pass hundreds of small cases, so it gets just the one that matters.
      const comb = verdict === "TLE" && problem.edgeCases().find(({ name }) => name === "comb");
      if (comb) Deno.writeTextFileSync(`${cwd}/comb.in`, comb.make());
      const flags = [
        ...variant ? [`--variant ${variant}`] : [],
        comb ? "--case comb.in" : "--cases 0",
        verdict === "TLE" ? "--time-limit 0.5" : "--time-limit 20",
        "--shrink-time 0",
      ];
      const report = await judge(
        cwd,
        [problem.name, ...flags].join(" "),
        mistaken(problem.name, name),
      );
      assertEquals([report.verdict, report.failure!.mistake?.name], wanted);
    });
  }
}

processTest("the plain solution of roboti passes a whole default run", async (cwd) => {
  const command = denoRun("tools/problems/roboti/plain.ts");
  assertEquals((await judge(cwd, "roboti --seed 1 --time-limit 20", command)).verdict, "AC");
});

for (const name of ["lost_car", "station"]) {
  // packages.ts puts all the edge cases to it, in process.
  processTest(`the plain solution of ${name} is accepted`, async (cwd) => {
    await runTask(`generate ${name} --seed 1 --count 4 --rows 12 --dir .`, { cwd });
    const command = denoRun(`tools/problems/${name}/plain.ts`);
    assertEquals((await judge(cwd, `${name} --dir . --time-limit 20`, command)).verdict, "AC");
  });
}

// The way that Windows runs a solution: no shell around it, and streams in place of named pipes.
import { runTrial } from "../../tools/judging/trial.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals } from "../support/assert.ts";
import { processTest, sample } from "../support/process.ts";
import { denoRun, echo, INPUT, js, sleep } from "../support/tools.ts";

for (
  const [name, command, verdict] of [
    ["roboti", denoRun("roboti.ts"), "AC"],
    ["roboti", echo("kraj 1"), "WA"],
    ["roboti", js("Deno.exit(3)"), "RE"],
    ["roboti", js(sleep(60)), "TLE"],
    ["station", denoRun("station.ts"), "AC"],
    ["station", js(`console.log('MoveRobot N\\nAnswer 10 13'); ${INPUT}`), "AC"],
    ["station", js("while (true) console.log('MoveRobot N')"), "PLE"],
    ["station", js("Deno.stdin.close(); console.log('MoveRobot N'); Deno.exit(3)"), "RE"],
    ["station", js(INPUT), "TLE"],
  ] as const
) {
  processTest(`run directly on ${name}, \`${command.at(-1)}\` gets ${verdict}`, async () => {
    const trial = await runTrial(PROBLEMS[name], { input: sample(`${name}.in`) }, {
      program: { command },
      timeLimit: verdict === "TLE" ? 0.3 : 20,
      direct: true,
    });
    assertEquals([trial.verdict, trial.cpuSeconds], [verdict, undefined]);
  });
}

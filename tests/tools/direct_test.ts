// The way that Windows runs a solution: no shell around it, and streams in place of named pipes.
import { runTrial } from "../../tools/judging/trial.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals } from "../support/assert.ts";
import { processTest, sample } from "../support/process.ts";
import { denoRun, sh } from "../support/tools.ts";

for (
  const [name, command, verdict] of [
    ["roboti", denoRun("roboti.ts"), "AC"],
    ["roboti", sh("test -f /dev/stdin && echo kraj 1"), "WA"],
    ["roboti", sh("exit 3"), "RE"],
    ["roboti", sh("sleep 60"), "TLE"],
    ["station", denoRun("station.ts"), "AC"],
    ["station", sh("echo MoveRobot N; echo Answer 10 13; cat > /dev/null"), "AC"],
    ["station", sh("yes MoveRobot N"), "PLE"],
    ["station", sh("exec <&-; echo MoveRobot N; exit 3"), "RE"],
    ["station", sh("cat > /dev/null"), "TLE"],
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

// A solution that hangs, floods, forks or closes its pipes still gets its verdict.
import { assertEquals, assertStringIncludes } from "../support/assert.ts";
import { processTest } from "../support/process.ts";
import { judge, sh } from "../support/tools.ts";

for (
  const [name, script, verdict, reason] of [
    ["lost_car", "true", "WA", "found no output"],
    ["lost_car", "yes", "WA", "goes on past"],
    ["lost_car", "yes >&2", "TLE", "still running"],
    ["lost_car", "exec <&- >&- 2>&-; sleep 60", "TLE", "still running"],
    ["lost_car", "sleep 60 & exit 3", "RE", "exit code 3"],
    ["lost_car", "kill -SEGV $$", "RE", "SIGSEGV"],
    ["station", "sleep 60", "TLE", "made 0 moves"],
    ["station", "printf 'MoveRobot N'; sleep 60", "TLE", "made 0 moves"],
    ["station", "yes ''", "TLE", "still running"],
    ["station", "yes MoveRobot N", "PLE", "move 32768"],
    ["station", "exec <&-; yes MoveRobot N", "PLE", "move 32768"],
    ["station", "setsid sleep 60 & sleep 0.1; exit 3", "RE", "exit code 3"],
    ["station", "cat /dev/zero", "PV", 'wanted "MoveRobot N"'],
    ["station", "exec >&-; sleep 60", "WA", "the output ended"],
    ["station", "printf MoveRo; exit 3", "RE", "exit code 3"],
    [
      "station",
      "echo MoveRobot N; echo Answer 1 2; exit 3",
      "WA",
      "wanted a hidden pair",
    ],
    ["station", "echo Answer 1 2; sleep 60", "PV", "before any move"],
  ]
) {
  processTest(`on ${name}, \`${script}\` gets ${verdict}`, async (cwd) => {
    const limit = verdict === "TLE" || script.includes(">&-;") ? 1 : 20;
    const report = await judge(
      cwd,
      `${name} --cases 1 --seed 1 --jobs 1 --shrink-time 0 --time-limit ${limit}`,
      sh(script),
    );
    assertEquals(report.verdict, verdict);
    assertStringIncludes(report.failure!.reason, reason);
  });
}

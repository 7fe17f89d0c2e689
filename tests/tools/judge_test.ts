import { firstDifference } from "../../tools/kit/compare.ts";
import type { BatchProblem } from "../../tools/kit/problem.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { describeCrashCode } from "../../tools/running/windows_codes.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, pureTest, run, sample } from "../support/process.ts";
import { TWO_PAIRS } from "../support/station.ts";
import { denoRun, js, judge, runPrinted, sleep, task, writeFiles } from "../support/tools.ts";

pureTest("line ends and trailing white space do not count, and all else does", () => {
  assertEquals(firstDifference("ab \r\ncd\t\r\n\r\n", "ab\ncd\n"), undefined);
  for (
    const [given, line, column] of [
      [" ab\ncd", 1, 1],
      ["ab\n\ncd", 2, 1],
      ["ab", 2, 1],
      ["ab\ncde", 2, 3],
      ["ab\ncd\ne", 3, 1],
    ] as const
  ) {
    const difference = firstDifference(given, "ab\ncd\n");
    assertEquals([difference?.line, difference?.column], [line, column]);
  }
});

processTest(
  "the report marks the difference, and its command fails again",
  async (cwd) => {
    Deno.writeTextFileSync(`${cwd}/a.in`, "1 3\n*..\n1\nE\n");
    const command = js(`console.log('.*.') // it's "$(wrong)"`);
    const { stdout } = await run(
      task(
        "judge",
        "lost_car",
        "--case",
        "a.in",
        "--shrink-time",
        "0",
        "--",
        ...command,
      ),
      { cwd },
    );
    assertStringIncludes(
      stdout,
      "Wanted:\n  .**\n    ^\n\nGiven:\n  .*.\n    ^\n",
    );
    assertMatch(stdout, /\nWA: 0 of 1 passed; slowest [\d.]+ s; .*CPU .*memory.*\n$/);
    const [rerun] = /deno task .* judge .*/.exec(stdout)!;
    const again = await runPrinted(rerun, cwd);
    assertEquals(again.code, 1);
    assertStringIncludes(again.stdout, "Saved as failure-lost_car-1.in");
  },
);

processTest("an .ans file that disagrees is reported as that", async (cwd) => {
  for (
    const [name, answer, code] of [
      ["roboti", sample("roboti.ans").replaceAll("\n", "\r\n"), 0],
      ["roboti", "kraj 1\n", 1],
      ["station", "Answer 13 10\n", 0],
      ["station", "", 0],
      ["station", "10 13\n", 0],
      ["station", "Answer 10 14\n", 1],
    ] as const
  ) {
    Deno.writeTextFileSync(`${cwd}/1.in`, sample(`${name}.in`));
    Deno.writeTextFileSync(`${cwd}/1.ans`, answer);
    const result = await run(
      task("judge", name, "--dir", ".", "--", ...denoRun(`${name}.ts`)),
      { cwd },
    );
    assertEquals(
      [
        result.code,
        result.stderr.includes("1.ans disagrees"),
        result.stdout.includes("WA"),
      ],
      [code, code === 1, false],
    );
  }
});

processTest(
  "RE shows the end of stderr, with control characters spelled out",
  async (cwd) => {
    const command = js(
      "console.error([...Array(100001).keys(), '\\x1b[2Jboom'].join('\\n')); Deno.exit(7)",
    );
    const { stdout } = await run(
      task("judge", "roboti", "--shrink-time", "0", "--", ...command),
      { cwd },
    );
    assertStringIncludes(stdout, "exit code 7");
    assertStringIncludes(stdout, "  100000\n  \\u{1b}[2Jboom\n");
  },
);

processTest("a solution that gives too few answers is told so", async (cwd) => {
  Deno.writeTextFileSync(`${cwd}/a.in`, TWO_PAIRS);
  const command = js(`console.log("MoveRobot N\\nAnswer 7 9"); ${sleep(60)}`);
  const { failure } = await judge(
    cwd,
    "station --case a.in --shrink-time 0 --time-limit 2",
    command,
  );
  assertStringIncludes(failure!.reason, "given 1 of 2 answers");
});

processTest("in a class, the others go on when one solution has failed", async (cwd) => {
  writeFiles(cwd, {
    "t/1.in": "1 2\nIR\n6\n",
    "t/2.in": "1 2\nIR\n5\n",
    "t/3.in": "1 1\nI\n5\n",
    "early.ts": "console.log(0)",
    "late.ts": "console.log('kraj 1')",
  });
  const line = "roboti --dir t --shrink-time 0 --time-limit 20 early.ts late.ts";
  const reports = [await judge(cwd, line)].flat();
  assertEquals(reports.map(({ verdict, passed }) => [verdict, passed]), [["WA", 0], ["WA", 2]]);
});

pureTest("a blank first line, and spaces between cells, are called by their names", () => {
  const { describeDifference } = (PROBLEMS.roboti as BatchProblem).outputs;
  assertMatch(describeDifference("\nkraj 1\n", "kraj 1\n"), /first line is blank/);
  assertMatch(describeDifference("\nI.\n..\n", "I.\n..\n"), /first line is blank.*rest is right/);
  assertMatch(describeDifference("I  .\n.  .\n", "I.\n..\n"), /spaces between the cells/);
  assertMatch(describeDifference("I . \n. . \n", "I.\n..\n"), /spaces between the cells/);
});

pureTest("Windows' codes for a crash are named, and no other code is", () => {
  assertEquals([-1073741819, 0xc00000fd, -1, 3].map(describeCrashCode), [
    "exit code 0xC0000005: an access violation",
    "exit code 0xC00000FD: a stack overflow",
    undefined,
    undefined,
  ]);
});

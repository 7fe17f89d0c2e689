// Shrinking a failure, and saying what is wrong.
import { Random } from "../../tools/kit/random.ts";
import type { CaseOptions } from "../../tools/kit/shapes.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest } from "../support/process.ts";
import { echo, js, judge, mistaken, runTask, SILENT, writeFiles } from "../support/tools.ts";

function withCase(cwd: string, problem: string, options: CaseOptions) {
  writeFiles(cwd, { "a.in": PROBLEMS[problem].generate(new Random(1), options) });
}

processTest(
  "a large case is shown around the difference, and a short shrinking says so",
  async (cwd) => {
    withCase(cwd, "lost_car", { shape: "worst" });
    const right = PROBLEMS.lost_car.answer(Deno.readTextFileSync(`${cwd}/a.in`));
    writeFiles(cwd, { out: `${right.slice(0, 500_700)}?${right.slice(500_701)}` });
    const line = "judge lost_car --case a.in --shrink-time 0.001 --time-limit 20";
    const { stdout } = await runTask(
      line,
      { cwd },
      js("console.log(Deno.readTextFileSync('out'))"),
    );
    const lines = stdout.split("\n");
    assert(lines.length < 50, stdout);
    const caret = lines.findLastIndex((line) => line.trim() === "^");
    assertEquals(lines[caret - 1][lines[caret].length - 1], "?");
    assertStringIncludes(stdout, "Input (around line 502, column 201)");
    assertMatch(stdout, /row 501, column 201: .*\n[^]*A larger --shrink-time/);
    // Every row is cut at the same columns.
    const rows = lines.filter((line) => /[.X*]{30}/.test(line));
    assertEquals(rows.filter((row) => !/^ {2}\[…\] \S{72} \[…\]$/.test(row)), []);
  },
);

processTest(
  "station drops the maps after the failing one, and the mistake is named",
  async (cwd) => {
    withCase(cwd, "station", { size: { maps: 20, rows: 8, columns: 8 } });
    const input = Deno.readTextFileSync(`${cwd}/a.in`);
    const [first] = PROBLEMS.station.shrink(input, 2);
    assertEquals([
      PROBLEMS.station.measure(first).maps,
      input.startsWith(first.replace(/0 0 0\n$/, "")),
    ], [3, true]);
    const { failure } = await judge(
      cwd,
      "station --case a.in --time-limit 20 --shrink-time 0",
      mistaken("station", "numbered-from-zero"),
    );
    assertEquals(failure!.mistake!.name, "numbered-from-zero");
  },
);

processTest(
  "a solution that matches a mistake on the failing case alone gets no name",
  async (cwd) => {
    writeFiles(cwd, { "a.in": "1 2\nIR\n6\n" });
    const line = "roboti --case a.in --time-limit 20 --shrink-time 0";
    assertEquals((await judge(cwd, line, echo("kraj 0"))).failure!.mistake, undefined);
    assertEquals(
      (await judge(cwd, line, mistaken("roboti", "fatal-move-not-counted"))).failure!.mistake!.name,
      "fatal-move-not-counted",
    );
  },
);

processTest(
  "--cases counts the random cases after the edge cases, which generate also writes",
  async (cwd) => {
    await runTask("generate roboti --edges --dir edges", { cwd });
    const names = [...Deno.readDirSync(`${cwd}/edges`)].map(({ name }) => name).sort();
    assertEquals(names.slice(0, 2), ["edge-001-one-cell.ans", "edge-001-one-cell.in"]);
    const { cases, failure } = await judge(cwd, "roboti --cases 3 --shrink-time 0", SILENT);
    assertEquals([cases, failure!.case], [names.length / 2 + 3, "edge case one-cell"]);
  },
);

// The forms that the problems have on other judges.
import { InputError } from "../../lib/errors.ts";
import { encode } from "../../lib/text.ts";
import { randomCases } from "../../tools/kit/case_sets.ts";
import type { InteractiveProblem } from "../../tools/kit/problem.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "../support/assert.ts";
import { processTest, pureTest } from "../support/process.ts";
import { SAMPLE_CASE_FILE, SAMPLE_MAP } from "../support/station.ts";
import { judge, runPrinted, SILENT } from "../support/tools.ts";

const { luogu } = PROBLEMS.lost_car.variants;
const { uoj } = PROBLEMS.station.variants;

pureTest("Luogu's cases are small, in words, and never repeat a command", () => {
  for (const { input } of randomCases(luogu, { seed: 1, count: 300 })) {
    assertEquals(luogu.validate(input), []);
    assertMatch(input, /^([1-4]?\d|50) ([1-4]?\d|50)\n[.X*\n]+\d+\n((NORTH|SOUTH|EAST|WEST)\n)+$/);
    assert(!/([A-Z]{4,5}\n)\1/.test(input), input);
  }
});

pureTest("each variant's validator refuses the default form, and the other way round", () => {
  for (
    const [problem, input, message] of [
      [luogu, "1 2\n*.\n1\nE\n", 'line 4, column 1: found "E", wanted NORTH'],
      [luogu, "1 2\n*.\n2\nEAST\nEAST\n", "line 5, column 1: found the same command again"],
      [luogu, "1 51\n", "from 1 to 50"],
      [uoj, SAMPLE_CASE_FILE, "line 10, column 1"],
      [uoj, `${SAMPLE_MAP}10 13\n`.repeat(2), "after one map"],
      [PROBLEMS.station, `${SAMPLE_MAP}10 13\n`, '"0 0 0"'],
    ] as const
  ) assertThrows(() => problem.validate(input), InputError, message);
  assertEquals(uoj.validate(`${SAMPLE_MAP}10 13\n`), []);
});

pureTest("UOJ's judge sends no 0 0 0", () => {
  const dialogue = (uoj as InteractiveProblem).dialogue(`${SAMPLE_MAP}10 13\n`);
  assertEquals([dialogue.begin(), dialogue.hear(encode("MoveRobot N\nAnswer 10 13\n"))], [
    SAMPLE_MAP,
    "1\n",
  ]);
  assert(dialogue.referee.finished);
});

processTest("shrinking, the saved case and the printed commands keep the variant", async (cwd) => {
  for (
    const [problem, name] of [[luogu, "lost_car --variant luogu"], [
      uoj,
      "station --variant uoj",
    ]] as const
  ) {
    const { failure } = await judge(
      cwd,
      `${name} --seed 1 --shape worst --shrink-time 0.3 --time-limit 20`,
      SILENT,
    );
    const { file, rerun } = failure!.saved!;
    assertEquals(problem.validate(Deno.readTextFileSync(`${cwd}/${file}`)), []);
    assertStringIncludes(rerun, name);
    assertEquals((await runPrinted(rerun, cwd)).code, 1);
  }
});

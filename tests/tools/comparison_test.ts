// The one comparison of an output with the right one.
import { compareOutputs, describeComparison, marksOf } from "../../tools/kit/comparison.ts";
import type { BatchProblem } from "../../tools/kit/problem.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals, assertMatch } from "../support/assert.ts";
import { pureTest } from "../support/process.ts";

const { outputs: rules } = PROBLEMS.lost_car as BatchProblem;
const wanted = ".*.X\n**..\n...*\n";

function told(given: string, wasStopped: boolean) {
  const outputs = { given, wanted, wasStopped };
  const cells = marksOf(outputs, rules).map(({ cell }) => cell).toArray();
  return [describeComparison(compareOutputs(outputs, rules)), cells] as const;
}

pureTest("wherever a right output is stopped, all that it printed is right", () => {
  for (const whole of [wanted, wanted.replaceAll("\n", " \r\n")]) {
    for (let length = 1; length < whole.trimEnd().length; length++) {
      const [text, cells] = told(whole.slice(0, length), true);
      assertMatch(text, /^Its output stops .*\. All that it printed is right\.$/);
      assertEquals(cells, []);
    }
  }
  assertEquals(["", ".*.X\n", ".*.X\n**"].map((given) => told(given, true)[0].split(".")[0]), [
    "It had printed nothing",
    "Its output stops after row 1",
    "Its output stops in row 2, after column 2",
  ]);
});

pureTest("of a stopped output, only the cells that were printed are marked", () => {
  assertEquals(told(".*.X\n*.", true), [
    "Your output is wrong: row 2, column 2: wanted a star, found a road with no star. Wrong in 1 cell: 1 missing.",
    [5],
  ]);
});

pureTest("an output whose rows are not the grid's has no marks", () => {
  for (
    const [given, wasStopped] of [
      [`K= 2\n${wanted}`, false],
      ["K= 2\n.*.X\n", true],
      [`....\n${wanted}`, false],
      ["**..\n...*\n", false],
      ["", false],
    ] as const
  ) {
    const [text, cells] = told(given, wasStopped);
    assertMatch(text, /^Your output is wrong: (?!.*Wrong in)/);
    assertEquals(cells, []);
  }
});

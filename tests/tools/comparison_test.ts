// The one comparison of an output with the right one.
import { compareOutputs, describeComparison, marksOf } from "../../tools/kit/comparison.ts";
import type { BatchProblem } from "../../tools/kit/problem.ts";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import * as fc from "../support/fast_check.ts";
import { pureTest } from "../support/process.ts";

const { outputs: rules } = PROBLEMS.lost_car as BatchProblem;
const wanted = ".*.X\n**..\n...*\n";

function told(given: string, wasStopped: boolean) {
  const outputs = { given, wanted, wasStopped };
  const cells = marksOf(outputs, rules).map(({ cell }) => cell).toArray();
  return [describeComparison(compareOutputs(outputs, rules)), cells] as const;
}

pureTest("wherever a right output is stopped, all that has arrived is right", () => {
  for (const whole of [wanted, wanted.replaceAll("\n", " \r\n")]) {
    for (let length = 1; length < whole.trimEnd().length; length++) {
      const [text, cells] = told(whole.slice(0, length), true);
      assertMatch(
        text,
        /^Its output stops .*\. All that had arrived is right\. .* not flushed is lost/,
      );
      assertEquals(cells, []);
    }
  }
  assertEquals(["", ".*.X\n", ".*.X\n**"].map((given) => told(given, true)[0].split(".")[0]), [
    "No output had arrived",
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

/** Ways to print an answer, right and wrong. */
const PRINTERS: ((answer: string) => string)[] = [
  (answer) => answer,
  (answer) => `debug\n${answer}`,
  (answer) => `${answer}done\n`,
  (answer) => `\n${answer}`,
  (answer) => answer.replace("\n", "\nK = 2\n"),
  (answer) => answer.replaceAll(".", "0"),
  (answer) => answer.replaceAll("\n", "\n\n"),
  (answer) => answer.replaceAll("\n", ""),
  (answer) => answer.replaceAll(/.\n/g, "\n"),
  (answer) => answer.replaceAll(/./g, "$& "),
  (answer) => answer.replace(/\.(?=[^.]*$)/, "*"),
  () => "kraj 1\n",
];

pureTest("wherever an output is stopped, the rows that it never printed are no fault", () => {
  const answers = fc.tuple(fc.constantFrom("roboti", "lost_car"), fc.nat()).map(([name, seed]) => {
    const problem = PROBLEMS[name] as BatchProblem;
    const size = { rows: 1 + seed % 4, columns: 1 + (seed >> 2) % 7 };
    return { problem, wanted: problem.answer(problem.generate(new Random(seed), { size })) };
  });
  fc.assert(
    fc.property(answers, ({ problem, wanted }) => {
      const rows = wanted.trimEnd().split("\n");
      for (const whole of PRINTERS.map((print) => print(wanted))) {
        for (let length = 0; length <= whole.length; length++) {
          const given = whole.slice(0, length);
          const lines = given.split("\n");
          const faultFor = (wanted: string) => {
            const found = compareOutputs({ given, wanted, wasStopped: true }, problem.outputs);
            return found.kind === "wrong" ? found.fault : undefined;
          };
          const isRightSoFar = lines.every((line, i) =>
            line.trimEnd() === (rows[i] ?? "") ||
            i === lines.length - 1 && rows[i]?.startsWith(line)
          );
          const fault = faultFor(wanted);
          assertEquals(fault === undefined, isRightSoFar, JSON.stringify({ given, wanted }));
          assert(!/\d rows?\b|no output/.test(fault ?? ""), fault);
          if (lines.length > rows.length || wanted.startsWith("kraj")) continue;
          assertEquals(faultFor(`${wanted}${rows[0]}\n`), fault);
        }
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

pureTest("a stopped output is told its real fault", () => {
  assertEquals(
    ["debug\n", "n = 5\n", "here\n", "0*0X\n", ".*.X\n**\n"].map((given) => told(given, true)[0]),
    [
      ...["debug", "n = 5", "here"].map((line) =>
        `Your output is wrong: line 1 is an extra line, not a row of the grid: "${line}".`
      ),
      'Your output is wrong: row 1, column 1: wanted a road with no star, found "0". Wrong in 2 cells: 2 with another symbol.',
      "Your output is wrong: wanted 4 cells in row 2, found 2.",
    ],
  );
});

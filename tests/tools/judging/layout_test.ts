// A user's own test reaches the solution in the statement's layout, and with its own words.
import { inStatementsLayout } from "../../../tools/judging/layout.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { describeReport } from "../../../tools/report/describe.ts";
import { nothingRun } from "../../../tools/report/report.ts";
import { assertEquals, assertMatch } from "../../support/assert.ts";
import { processTest, pureTest } from "../../support/process.ts";
import { INPUT, runTask, writeFiles } from "../../support/tools.ts";

const { roboti, lost_car: lostCar } = PROBLEMS;

pureTest("only the white space and the BOM of a test change", () => {
  const game = "2 2\nI.\n.R\n54\n";
  for (
    const saved of [
      game.trim(),
      game.replaceAll("\n", " \r\n"),
      `\ufeff${game}\n\n`,
      "2\t2\nI .\n. R\n5 4",
    ]
  ) {
    assertEquals(inStatementsLayout(roboti, saved), game);
  }
  assertEquals(inStatementsLayout(lostCar, "1 2\n*.\n2\nE\nW"), "1 2\n*.\n2\nE W\n");
  assertEquals(
    inStatementsLayout(lostCar, "1  2\r\n*.\r\n\r\n2\r\nEAST\r\nwest "),
    "1 2\n*.\n2\nEAST\nwest\n",
  );
});

processTest("a solution gets a test with LF, and a failing one is saved so", async (cwd) => {
  writeFiles(cwd, {
    "t/1.in": "\ufeff1 2\r\nIR\r\n6",
    "t/2.in": "1 1\r\nI\r\n5",
    "a.ts": `if (${INPUT} === "1 2\\nIR\\n6\\n") console.log("kraj 1");`,
  });
  const { stdout, stderr } = await runTask("judge roboti --dir t --shrink-time 0 a.ts", { cwd });
  assertMatch(stdout, /^WA on t\/2\.in/);
  assertEquals([stderr, Deno.readTextFileSync(`${cwd}/failure-roboti-1.in`)], ["", "1 1\nI\n5\n"]);
});

processTest(
  "a failure that a test's words may explain gets the note, and no cause",
  async (cwd) => {
    const solver = new URL("../../../mod.ts", import.meta.url);
    writeFiles(cwd, {
      "t/secret.in": "1 2\r\n*.\r\n1\r\nEAST",
      "class/a.ts": `import { lostCar } from "${solver}";
      const input = ${INPUT};
      if (input.includes("EAST")) throw new Error("no such command");
      console.log(lostCar.format(lostCar.solve(lostCar.parse(input))));`,
    });
    const { stdout } = await runTask("judge lost_car --dir t --json class", { cwd });
    const [{ failure, reportFile }] = JSON.parse(stdout);
    assertEquals([failure.input, failure.cause, failure.pattern], [
      "1 2\n*.\n1\nEAST\n",
      undefined,
      undefined,
    ]);
    assertMatch(
      Deno.readTextFileSync(`${cwd}/${reportFile}`),
      /^test 1 is not strictly valid, so a right/m,
    );
  },
);

pureTest("an excerpt says where the player and a few robots are, if it leaves them out", () => {
  const told = (rows: string) => {
    const comparison = { kind: "unfinished", at: { line: 1, column: 1 } } as const;
    const failure = {
      case: "",
      reason: "",
      shrunk: false,
      input: `20 2\n${rows}5\n`,
      stderr: "",
      comparison,
    };
    const report = { ...nothingRun({ count: 1 }), verdict: "RE", failure, notes: [] } as const;
    return describeReport(report).match(/(?<=Not shown: ).*(?=\.\))/g);
  };
  assertEquals(told(`R.\n${"..\n".repeat(17)}.R\nI.\n`), [
    "the player in row 20, column 1",
    "a robot in row 19, column 2",
  ]);
  assertEquals(told(`I.\n${"R.\n".repeat(19)}`), null);
});

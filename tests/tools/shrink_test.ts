import { shrink } from "../../tools/diagnosis/shrink.ts";
import { findThresholds } from "../../tools/diagnosis/thresholds.ts";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { inFull } from "../../tools/report/words.ts";
import { assertEquals } from "../support/assert.ts";
import { labOf, runnerOfFunction } from "../support/in_process.ts";
import { pureTest } from "../support/process.ts";

type Measures = Record<string, number>;

/** Shrinks a full-size case for a solution that prints nothing where `isWrong`. */
async function shrunk(name: string, isWrong: (size: Measures) => boolean) {
  const problem = PROBLEMS[name];
  const run = runnerOfFunction(
    problem,
    (input) => isWrong(problem.measure(input)) ? "" : problem.answer(input),
  );
  const failure = await run(problem.generate(new Random(1), { shape: "worst" }), {});
  const lab = labOf(problem, run);
  const { trial, passed } = await shrink(failure, lab);
  const thresholds = (await findThresholds(trial, lab, { passed })).map(inFull);
  const { rows, columns, commands, moves } = problem.measure(trial.input);
  return [trial.verdict, `${rows}×${columns}×${commands ?? moves}`, ...thresholds];
}

pureTest(
  "a full-size case shrinks to the least that fails, and the threshold is told",
  async () => {
    assertEquals(await shrunk("lost_car", ({ rows }) => rows === 1000), [
      "WA",
      "1000×1×1",
      "It fails with 1000 rows; passed with 999.",
    ]);
    assertEquals(await shrunk("lost_car", ({ columns }) => columns > 50), [
      "WA",
      "1×51×1",
      "It fails with 51 columns; passed with 50.",
    ]);
    assertEquals(await shrunk("roboti", ({ moves }) => moves === 100), [
      "WA",
      "1×2×100",
      "It fails with 100 moves; passed with 99.",
    ]);
  },
);

pureTest("a threshold is told only for the measure that matters", async () => {
  const told = async (isWrong: (size: Measures) => boolean) =>
    (await shrunk("roboti", isWrong)).slice(2).join(" ").match(/(?<=with \d+ )\w+/g);
  assertEquals(await told(({ robots }) => robots > 300), ["robots"]);
  assertEquals(await told(({ cells }) => cells > 1000), null);
  assertEquals(await told(({ rows, columns }) => rows > 20 && columns > 30), ["rows", "columns"]);
});

pureTest("a case that is not fully shrunk gets no threshold", async () => {
  const { roboti } = PROBLEMS;
  const run = runnerOfFunction(roboti, (input) => input.length > 9000 ? "" : roboti.answer(input));
  const lab = labOf(roboti, run);
  lab.begin("shrinking", 0.5);
  const failure = await run(roboti.generate(new Random(1), { shape: "worst" }), {});
  const { trial, passed } = await shrink(failure, lab);
  lab.begin("threshold", Infinity);
  const all = Object.entries(roboti.measure(trial.input));
  const nearlyAll = all.map(([name, value]) => ({ ...Object.fromEntries(all), [name]: value - 1 }));
  assertEquals(await findThresholds(trial, lab, { passed: [...passed, ...nearlyAll] }), []);
});

pureTest("shrinking keeps the verdict, though smaller cases fail in another way", async () => {
  const [verdict, size] = await shrunk("roboti", ({ rows }) => {
    if (rows < 5) throw new Error("a crash");
    return true;
  });
  assertEquals([verdict, size], ["WA", "5×1×1"]);
});

pureTest("shrinking never makes a case that the validator warns of", async () => {
  // The moves after the loss are never played, but a narrower board would put them off it.
  const run = runnerOfFunction(
    PROBLEMS.roboti,
    (input) => /66\n$/.test(input) ? "" : PROBLEMS.roboti.answer(input),
  );
  const { trial } = await shrink(await run("1 4\nIR..\n66\n", {}), labOf(PROBLEMS.roboti, run));
  assertEquals([
    PROBLEMS.roboti.measure(trial.input).columns,
    PROBLEMS.roboti.validate(trial.input),
  ], [3, []]);
});

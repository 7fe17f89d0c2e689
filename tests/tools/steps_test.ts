// The experiments that reach the step that goes wrong.
import { findCarriedState } from "../../tools/diagnosis/steps.ts";
import type { BatchProblem } from "../../tools/kit/problem.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import type { UnplayedSteps } from "../../tools/report/findings.ts";
import { inFull } from "../../tools/report/words.ts";
import { assert, assertEquals } from "../support/assert.ts";
import { diagnosed, labOf, runnerOfFunction } from "../support/in_process.ts";
import { pureTest } from "../support/process.ts";

const [roboti, lostCar] = [PROBLEMS.roboti, PROBLEMS.lost_car] as BatchProblem[];

const causeOf = async (problem: BatchProblem, solve: (input: string) => string) =>
  (await diagnosed(problem, runnerOfFunction(problem, solve))).cause;

const unnamed = (problem: BatchProblem) => ({ ...problem, mistakes: [] });

for (const problem of [roboti, lostCar]) {
  pureTest(`${problem.name}: an answer for fewer steps is told, with which`, async () => {
    const { answerAfter, count } = problem.steps;
    for (
      const [played, kept] of [
        ["none", () => 0],
        ["all-but-last", (steps: number) => steps - 1],
        ["first-half", (steps: number) => steps >> 1],
        [1, () => 1],
        [20, () => 20],
      ] as const
    ) {
      const cause = await causeOf(problem, (input) => answerAfter(input, kept(count(input))));
      assertEquals([cause?.kind, (cause as UnplayedSteps).played], ["unplayed-steps", played]);
    }
  });
}

pureTest("a bug that gives an earlier answer only by chance is not called that", async () => {
  const swapped = (input: string) => input.replace(/[EW]/g, (way) => way === "E" ? "W" : "E");
  assertEquals(await causeOf(lostCar, (input) => lostCar.answer(swapped(input))), undefined);
  const { solve } = lostCar.mistakes.find(({ name }) => name === "repeats-ignored")!;
  assertEquals((await causeOf(unnamed(lostCar), (input) => solve(input)!))?.kind, "carried-state");
});

pureTest(
  "state is called carried only if every step passes alone, and no mistake is named",
  async () => {
    const causeWith = (name: string, problem: BatchProblem = unnamed(roboti)) =>
      causeOf(
        problem,
        (input) => roboti.mistakes.find((each) => each.name === name)!.solve(input)!,
      );
    assertEquals((await causeWith("wreck-stays"))?.kind, "carried-state");
    assertEquals(await causeWith("wreck-stays", roboti), undefined);
    assertEquals(await causeWith("third-robot-survives"), undefined);

    const alwaysWrong = runnerOfFunction(roboti, () => "kraj 0");
    const twoMoves = await alwaysWrong("1 3\nI..\n66\n", {});
    assertEquals(await findCarriedState(twoMoves, labOf(roboti, alwaysWrong)), undefined);
  },
);

pureTest(
  "a loop that ends early is told the step whose answer it gives, and no guess",
  async () => {
    const stopsWithNoRobots = (input: string) => {
      const answers = Array.from(
        { length: roboti.steps.count(input) },
        (_, i) => roboti.steps.answerAfter(input, i + 1),
      );
      return answers.find((answer) => !/R|kraj/.test(answer)) ?? answers.at(-1)!;
    };
    const runner = runnerOfFunction(roboti, stopsWithNoRobots);
    const found = await findCarriedState(await runner("1 3\nI..\n66\n", {}), labOf(roboti, runner));
    assertEquals(
      inFull(found!),
      "Each of these 2 moves passes alone, from the right state. Together they fail. Its output is the right answer after move 1.",
    );
  },
);

pureTest("lost_car's answer is the union of the answers from each position", () => {
  const input = "3 4\n*...\n.X..\n....\n3\nE S W\n";
  const starsIn = (answer: string) => [...answer].flatMap((cell, i) => cell === "*" ? [i] : []);
  const alone = lostCar.steps.alone(input, 2).toArray();
  assert(alone.length > 1);
  assertEquals(
    new Set(alone.flatMap((single) => starsIn(lostCar.answer(single)))),
    new Set(starsIn(lostCar.answer(input))),
  );
});

import { createHash } from "node:crypto";
import { cellOf } from "../../../lib/grid.ts";
import { chaseOn } from "../../../lib/roboti/solve.ts";
import { roboti } from "../../../mod.ts";
import { Random } from "../../../tools/kit/random.ts";
import { type CaseOptions, ImpossibleCase } from "../../../tools/kit/shapes.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { robotsOn, stepTowards } from "../../../tools/problems/roboti/robots.ts";
import { parseCaseFile } from "../../../tools/problems/station/case_file.ts";
import { capacity } from "../../../tools/problems/station/generate.ts";
import { assert, assertEquals, assertThrows } from "../../support/assert.ts";
import { pureTest } from "../../support/process.ts";

const some = (problem: string, options: CaseOptions, length = 20) =>
  Array.from(
    { length },
    (_, seed) => PROBLEMS[problem].generate(new Random(seed), options),
  );

for (const [name, problem] of Object.entries(PROBLEMS)) {
  pureTest(`every ${name} shape is strictly valid, and only a diagonal start is warned of`, () => {
    for (const shape of [undefined, ...Object.keys(problem.shapes)]) {
      for (const input of some(name, { shape }, shape === "worst" ? 1 : 8)) {
        assertEquals(
          problem.validate(input).length > 0,
          shape === "diagonal",
          input,
        );
      }
    }
  });
}

pureTest("a seed gives the bytes that it always gave", () => {
  const digest = (name: string) =>
    createHash("sha256").update(some(name, { scale: 50 }).join("")).digest(
      "hex",
    ).slice(0, 12);
  assertEquals(Object.keys(PROBLEMS).map(digest), [
    "41de4a12fd24",
    "66b026b2d5be",
    "863545ddec22",
  ]);
});

pureTest("each roboti shape ends as its name says", () => {
  const fates = {
    "survivor": undefined,
    "pile-up": undefined,
    "walk-in": "walked-in",
    "caught": "caught",
  };
  for (const [shape, fate] of Object.entries(fates)) {
    for (
      const { board, moves } of some("roboti", { shape }).map((input) => roboti.parse(input))
    ) {
      const chase = chaseOn(board);
      const arrivals: string[] = [];
      for (const [turn, move] of moves.entries()) {
        if (chase.lost) break;
        const robots = robotsOn(chase.board());
        chase.play(move);
        arrivals.push(
          ...robots.map((robot) => `${turn} ${cellOf(stepTowards(robot, chase.player), board)}`),
        );
      }
      assertEquals(chase.lost, fate);
      const threeMet = Map.groupBy(arrivals, String).values().some((robots) => robots.length === 3);
      assert(threeMet || shape !== "pile-up");
    }
  }
});

pureTest("a car is left in every lost_car shape but nowhere", () => {
  for (
    const shape of [
      "random",
      "repeats",
      "maze",
      "row",
      "column",
      "east-west",
      "nowhere",
    ]
  ) {
    const size = shape === "row"
      ? { columns: 9 }
      : shape === "column"
      ? { rows: 9 }
      : { rows: 7, columns: 9 };
    for (
      const input of some("lost_car", { shape, size: size as CaseOptions["size"] })
    ) {
      assertEquals(
        PROBLEMS.lost_car.answer(input).includes("*"),
        shape !== "nowhere",
        input,
      );
    }
  }
});

pureTest("a room is made for every k that fits, and refused for one more", () => {
  for (let rows = 6; rows <= 15; rows++) {
    for (let columns = 6; columns <= 15; columns++) {
      const pairs = capacity({ rows, columns });
      const make = (pairs: number) =>
        some("station", { size: { rows, columns, pairs, maps: 1 } }, 1)[0];
      if (pairs > 0) {
        assertEquals(parseCaseFile(make(pairs))[0].pairs.length, pairs);
      }
      if (pairs < 5) {
        assertThrows(() => make(pairs + 1), ImpossibleCase, "cannot make a case");
      }
    }
  }
});

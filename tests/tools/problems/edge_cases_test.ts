import { pointOf } from "../../../lib/grid.ts";
import { emptyCells } from "../../../lib/station/room.ts";
import { edgeCasesWithin } from "../../../tools/kit/case_sets.ts";
import type { BatchProblem, InteractiveProblem, Problem } from "../../../tools/kit/problem.ts";
import { rehearse } from "../../../tools/kit/rehearse.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { parseCaseFile } from "../../../tools/problems/station/case_file.ts";
import { assert, assertEquals, assertMatch } from "../../support/assert.ts";
import { pureTest, ROOT } from "../../support/process.ts";

const FORMS = Object.values(PROBLEMS).flatMap((
  problem,
) => [problem, ...Object.values(problem.variants)]);

for (const problem of FORMS) {
  pureTest(
    `the edge cases of ${problem.variant?.name ?? problem.name} are valid, and reach every limit`,
    () => {
      const edges = problem.edgeCases();
      assertEquals(new Set(edges.map(({ name }) => name)).size, edges.length);
      const measures = edges.map(({ name, make }) => {
        const input = make();
        assertMatch(name, /^[a-z\d-]+$/);
        assertEquals(problem.validate(input), [], name);
        return problem.measure(input);
      });
      for (const [size, { min, max }] of Object.entries(problem.sizes)) {
        const values = measures.map((measure) => measure[size]);
        // A game with no moves is made only on request.
        assertEquals([Math.min(...values), Math.max(...values)], [Math.max(min, 1), max], size);
      }
    },
  );
}

// The mistakes that are only slow need a clock: see tests/slow/mistakes.ts.
for (const problem of Object.values(PROBLEMS)) {
  pureTest(`the edge cases alone catch each mistake in ${problem.name}`, () => {
    const inputsOf = (form: Problem) => form.edgeCases().values().map(({ make }) => make());
    if (problem.interactive) {
      for (const mistake of problem.mistakes) {
        const form =
          (mistake.variant ? problem.variants[mistake.variant] : problem) as InteractiveProblem;
        const verdict = inputsOf(form).map((input) => rehearse(mistake, form.dialogue(input))).find(
          (verdict) => verdict !== "AC",
        );
        assertEquals(verdict, mistake.verdict ?? "WA", mistake.name);
      }
      return;
    }
    for (const { name, solve, verdict } of problem.mistakes) {
      const isWrong = (input: string) => ![undefined, problem.answer(input)].includes(solve(input));
      assertEquals(inputsOf(problem).take(80).some(isWrong), verdict !== "TLE", name);
    }
  });
}

pureTest("the edge cases hold the inputs that kill limits and words of the wrong size", () => {
  const inputs = new Set(
    ["roboti", "lost_car"].flatMap((name) => PROBLEMS[name].edgeCases().map(({ make }) => make())),
  );
  const road = (columns: number) => `1 ${columns}\n*${".".repeat(columns - 1)}\n`;
  const empty = ".".repeat(99);
  for (
    const input of [
      `${road(128)}1\nE\n`,
      `${road(129)}1\nE\n`,
      `${road(65)}65\n${"E ".repeat(64)}E\n`,
      `100 100\nI${empty}\n${`${empty}.\n`.repeat(98)}${empty}R\n5\n`,
      `100 100\nI.${"R".repeat(98)}\n..${"R".repeat(98)}\n${`${"R".repeat(100)}\n`.repeat(98)}5\n`,
    ]
  ) assert(inputs.has(input), input.slice(0, 40));
});

pureTest("a difference is worded in the problem's terms", () => {
  for (
    const [name, given, wanted, reason] of [
      ["roboti", "I.\n", "kraj 1\n", "wanted the game lost at move 1, found a board"],
      ["roboti", "kraj 2", "kraj 1\n", "wanted the game lost at move 1, found it lost at move 2"],
      ["roboti", "kraj 2", "I.\n", "wanted the player to survive, found the game lost at move 2"],
      ["roboti", "kraj 1\nI.", "kraj 1\n", 'found extra output after the right answer: "I."'],
      ["roboti", "kraj1", "kraj 1\n", 'wanted the game lost at move 1, as "kraj 1", found "kraj1"'],
      ["roboti", "IR", "I.\n", "row 1, column 2: wanted an empty cell, found a robot"],
      ["lost_car", "debug\n.*", ".*\n", 'found extra output before the right answer: "debug"'],
      [
        "lost_car",
        ".*7",
        ".*\n",
        'the output has the wrong size: row 1 has extra output after the right cells: "7"',
      ],
      [
        "lost_car",
        ".",
        ".*\n",
        "the output has the wrong size: wanted 1 row of 2 cells, found 1 row of 1 cell",
      ],
      [
        "lost_car",
        ".*",
        ".*\n..\n",
        "the output has the wrong size: wanted 2 rows of 2 cells, found 1 row of 2 cells",
      ],
      [
        "lost_car",
        ".*..",
        ".*\n..\n",
        "the output has the wrong size: its cells are right, but line breaks are missing",
      ],
      [
        "lost_car",
        "*.\n.",
        ".*\n..\n",
        "the output has the wrong size: wanted 2 cells in row 2, found 1",
      ],
      ["lost_car", "..", ".*\n", "row 1, column 2: wanted a star, found a road with no star"],
    ]
  ) {
    assertEquals(
      (PROBLEMS[name] as BatchProblem).outputs.describeDifference(given, wanted),
      reason,
    );
  }
});

Deno.test(
  "each problem's page links to its plain solution, and shows its mistakes as they are",
  () => {
    for (const { name, mistakes } of Object.values(PROBLEMS)) {
      const page = Deno.readTextFileSync(`${ROOT}docs/${name}.md`);
      const plain = Deno.readTextFileSync(`${ROOT}tools/problems/${name}/plain.ts`);
      assert(
        plain.split("\n").length < 100 && page.includes(`(../tools/problems/${name}/plain.ts)`),
        name,
      );
      for (const { when, mend } of mistakes) {
        assert(
          page.includes(when) && page.includes(mend),
          when,
        );
      }
    }
  },
);

pureTest("a size keeps the edge cases up to that size", () => {
  const rows = edgeCasesWithin(PROBLEMS.roboti, { rows: 3 }).map(({ make }) => parseInt(make()));
  assertEquals(new Set(rows), new Set([1, 2, 3]));
});

pureTest("for each limit, the answer to some edge case depends on it", () => {
  const [games, journeys] = ["roboti", "lost_car"].map((name) =>
    PROBLEMS[name].edgeCases().map(({ make }) => make())
  );
  const changes = (name: string, inputs: string[], change: (input: string) => string) =>
    inputs.some((input) => PROBLEMS[name].answer(change(input)) !== PROBLEMS[name].answer(input));
  const boards = games.map((input) => PROBLEMS.roboti.answer(input).split("\n"));
  const towns = journeys.map((input) => PROBLEMS.lost_car.answer(input).split("\n"));
  const stations = PROBLEMS.station.edgeCases().map(({ make }) => parseCaseFile(make()));
  const teleports = stations.flat().flatMap(({ room: { map }, pairs }) =>
    pairs.flat().map((number) => pointOf(emptyCells(map)[number - 1], map))
  );
  const depends = {
    "a robot in row 100": boards.some((rows) => rows[99]?.includes("R")),
    "a robot in column 100": boards.some((rows) => rows.some((row) => row[99] === "R")),
    "the player in row 100": boards.some((rows) => rows[99]?.includes("I")),
    "the player in column 100": boards.some((rows) => rows.some((row) => row[99] === "I")),
    "move 100": changes("roboti", games, (input) => input.replace(/(\d{99})\d/, "$1")),
    "robot 9,996": changes(
      "roboti",
      games.filter((input) => input.split("R").length > 9996),
      (input) => input.replace(/R(?=[^R]*$)/, "."),
    ),
    "a star in row 1000": towns.some((rows) => rows[999]?.includes("*")),
    "a star in column 1000": towns.some((rows) => rows.some((row) => row[999] === "*")),
    "command 1000": changes(
      "lost_car",
      journeys.filter((input) => input.includes("\n1000\n")),
      (input) => input.replace("\n1000\n", "\n999\n").replace(/ .\n$/, "\n"),
    ),
    "map 20": stations.some(({ length }) => length === 20),
    "pair 5": stations.flat().some(({ pairs }) => pairs.length === 5),
    "a teleport in the last place": teleports.some(({ row, column }) =>
      row === 12 && column === 12
    ),
  };
  assertEquals(Object.entries(depends).filter(([, holds]) => !holds), []);
});

pureTest("the heaviest game has 9,800 robots, and the player survives 100 moves", () => {
  const input = PROBLEMS.roboti.edgeCases().at(-1)!.make();
  const { robots, moves } = PROBLEMS.roboti.measure(input);
  assertEquals([robots, moves, PROBLEMS.roboti.answer(input)[0]], [9800, 100, "I"]);
});

pureTest("in some edge case, a scan row by row tests 118 cells before it meets a teleport", () => {
  const stations = PROBLEMS.station.edgeCases().flatMap(({ make }) => parseCaseFile(make()));
  // In the open room of 13×13 empty cells, these are the last two that can hold a pair.
  assert(
    stations.some(({ room, pairs }) =>
      emptyCells(room.map).length === 169 && String(pairs) === "153,155"
    ),
  );
});

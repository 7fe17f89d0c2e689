import { parseCaseFile } from "../../../tools/problems/station/case_file.ts";
import { Referee } from "../../../tools/problems/station/referee.ts";
import { assertEquals, assertStringIncludes } from "../../support/assert.ts";
import { pureTest } from "../../support/process.ts";
import { SAMPLE_CASE_FILE, SAMPLE_MAP, TWO_PAIRS } from "../../support/station.ts";

function dialogue(caseFile: string, lines: string[]) {
  const referee = new Referee(parseCaseFile(caseFile));
  const said = [referee.begin(), ...lines.map((line) => referee.hear(line))]
    .flat();
  return { said, refusal: referee.verdictAtEnd() };
}

pureTest("the statement's sample gets the replies 1 1 1 0 0 1 0", () => {
  const moves = [..."ENNWNEE"].map((direction) => `MoveRobot ${direction}`);
  assertEquals(dialogue(SAMPLE_CASE_FILE, [...moves, "Answer 10 13"]), {
    said: [...SAMPLE_MAP.trimEnd().split("\n"), ..."1110010", "0 0 0"],
    refusal: undefined,
  });
});

pureTest("pairs may come in any order, either way round, among stray spaces", () => {
  const lines = ["MoveRobot N\r", "", " Answer  19 17 ", "Answer 7 9", ""];
  assertEquals(dialogue(TWO_PAIRS, lines).refusal, undefined);
});

pureTest("move 32,767 is allowed, and the next is not", () => {
  const after = (moves: number) =>
    dialogue(SAMPLE_CASE_FILE, [...Array(moves).fill("MoveRobot W"), "Answer 13 10"])
      .refusal?.verdict;
  assertEquals([after(32_767), after(32_768)], [undefined, "PLE"]);
});

pureTest("each broken rule has its verdict and its reason", () => {
  const move = "MoveRobot N";
  for (
    const [lines, verdict, reason] of [
      [["Answer 7 9"], "PV", "before any move"],
      [["MoveRobot n"], "PV", 'found "MoveRobot n"'],
      [[move, "Answer 7 26"], "PV", "from 1 to 25"],
      [[move, "Answer 0 9"], "PV", "from 1 to 25"],
      [[move, "Answer 7 7"], "PV", "two different cells"],
      [[move, "Answer 7 9", "Answer 9 7"], "PV", "twice"],
      [[move, "Answer 7 9", move], "PV", "a move after an Answer"],
      [[move, "Answer 7 9", "Answer 17 19", move], "PV", "after the last answer"],
      [
        [move, "Answer 7 17", "nonsense"],
        "WA",
        "wanted a hidden pair: 7 9 or 17 19",
      ],
      [[move, "Answer 7 17"], "WA", "wanted a hidden pair"],
      [
        [move, "Answer 7 17", "Answer 9 19"],
        "WA",
        "your moves cannot tell your layout from the hidden one",
      ],
      [
        [move, "Answer 7 9", "Answer 13 19"],
        "WA",
        "breaks the statement's rules: cells 7 and 13 touch",
      ],
      [
        [..."SEEE"].map((way) => `MoveRobot ${way}`).concat("Answer 7 17", "Answer 9 19"),
        "WA",
        "move 3 would have been answered 1 in your layout",
      ],
      [[move, "Answer 7 9"], "WA", "ended with 1 of 2 pairs"],
    ] as [string[], string, string][]
  ) {
    const { refusal } = dialogue(TWO_PAIRS, lines);
    assertEquals(refusal?.verdict, verdict);
    assertStringIncludes(refusal!.reason, reason);
  }
});

import * as fc from "../../support/fast_check.ts";
import { InputError } from "../../../mod.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../../support/assert.ts";
import { pureTest } from "../../support/process.ts";
import { SAMPLE_CASE_FILE } from "../../support/station.ts";

const VALID = {
  roboti: "2 3\nI..\n..R\n52\n",
  lost_car: "2 3\n*..\n..X\n2\nE W\n",
  station: SAMPLE_CASE_FILE,
};

for (const [name, text] of Object.entries(VALID)) {
  const { validate } = PROBLEMS[name];

  pureTest(`${name}: what the solver forgives, the validator refuses`, () => {
    assertEquals(validate(text), []);
    for (
      const [input, message] of [
        ["", "line 1, column 1: found the end of the input"],
        [` ${text}`, 'line 1, column 1: found " "'],
        [`0${text}`, "no leading zero"],
        [`\ufeff${text}`, "no byte order mark"],
        [text.replaceAll("\n", "\r\n"), "lines end with a line feed alone"],
        [text.trimEnd(), "the last one too"],
        [`${text}\n`, "no blank lines"],
        [`${text}x\n`, "wanted the end of the input"],
        [text.toLowerCase(), "upper case"],
        [`Title\n${text}`, "line 1, column 1"],
      ]
    ) assertThrows(() => validate(input), InputError, message);
  });

  pureTest(`${name}: no edit makes the validator or the shrinker throw anything else`, async () => {
    const patch = fc.string({
      unit: fc.constantFrom(...text, "\r"),
      maxLength: 2,
    });
    await fc.assert(
      fc.property(fc.nat(text.length), fc.nat(2), patch, (at, cut, patch) => {
        const input = text.slice(0, at) + patch + text.slice(at + cut);
        try {
          validate(input);
        } catch (error) {
          return assert(
            error instanceof InputError && error.line,
            String(error),
          );
        }
        assert([...PROBLEMS[name].shrink(input)].some((smaller) => smaller.length <= input.length));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
}

pureTest("the statement's limits and guarantees hold, not the solvers' wider ones", () => {
  for (
    const [name, input, message] of [
      [
        "roboti",
        `1 101\nI${".".repeat(100)}\n5\n`,
        'line 1, column 3: found "101", wanted the number of columns, from 1 to 100',
      ],
      ["roboti", `1 1\nI\n${"5".repeat(101)}\n`, "line 3, column 101"],
      ["roboti", "1 1\nI\n6\n", "not to leave the board"],
      ["lost_car", "1001 1\n", "from 1 to 1000"],
      ["lost_car", "1 1\n*\n0\n\n", "from 1 to 1000"],
      ["lost_car", "1 1\n*\n1\nEAST\n", "line 4, column 2"],
      [
        "station",
        SAMPLE_CASE_FILE.replace("*****..*", "*****.**").replace("10 13", "9 12"),
        "line 3, column 6: found a tunnel",
      ],
    ]
  ) assertThrows(() => PROBLEMS[name].validate(input), InputError, message);
});

pureTest("a diagonal start, and a move off the board that is never played, are warned of", () => {
  const diagonal = SAMPLE_CASE_FILE.replace("*S.....*", "*....S.*");
  assertStringIncludes(
    PROBLEMS.station.validate(diagonal)[0],
    "line 6, column 6: the start touches",
  );
  assertStringIncludes(
    PROBLEMS.roboti.validate("1 2\nIR\n66\n")[0],
    "line 3, column 2",
  );
});

import { InputError } from "../../../lib/errors.ts";
import { gridToText } from "../../../lib/grid.ts";
import { parse } from "../../../lib/lost_car/format.ts";
import { solve } from "../../../lib/lost_car/solve.ts";
import { GRID_RULES, type Journey } from "../../../lib/lost_car/town.ts";
import { readGrid } from "../../../lib/read_grid.ts";
import { Reader, WORD } from "../../../lib/reader.ts";
import type { Input } from "../../../lib/text.ts";
import { written } from "../../kit/edges.ts";
import { halvesOf, measuresOf, varied } from "../../kit/grid_and_steps.ts";
import type { BatchProblem } from "../../kit/problem.ts";
import type { Random } from "../../kit/random.ts";
import { type CaseOptions, makeCase } from "../../kit/shapes.ts";
import { stepsOf } from "../../kit/steps.ts";
import { checkStrictFormat } from "../../kit/strict_format.ts";
import { OUTPUTS } from "./difference.ts";
import { edgeJourneys } from "./edge_cases.ts";
import { SHAPES, SHAPES_WITHOUT_REPEATS, SIZES } from "./generate.ts";
import { formatJourney, formatJourneyInWords } from "./input.ts";
import { MISTAKES } from "./mistakes.ts";
import { JOURNEY, shrink } from "./shrink.ts";
import { traitsOf } from "./traits.ts";

/** What differs between our statement and Luogu's. */
interface Form {
  readonly sizes: typeof SIZES;
  readonly mayRepeat: boolean;
  write(journey: Journey): string;
}

function validate(input: Input, { sizes, mayRepeat, write }: Form): string[] {
  const reader = new Reader(input);
  readGrid(reader, { ...GRID_RULES, ...sizes });
  reader.next();
  reader.integer(sizes.commands);
  const journey = parse(input);
  if (!mayRepeat && reader.next() && reader.peek(WORD).length === 1) {
    reader.fail("NORTH, EAST, SOUTH or WEST, one a line");
  }
  checkStrictFormat(input, write(journey));
  const repeat = journey.commands.findIndex((command, i, all) => command === all[i - 1]);
  if (mayRepeat || repeat < 0) return [];
  const place = { line: journey.town.rows + 3 + repeat, column: 1 };
  throw new InputError("found the same command again, wanted no two neighbours equal", place);
}

function dropRepeats({ town, commands }: Journey): Journey {
  return { town, commands: commands.filter((command, i) => command !== commands[i - 1]) };
}

function measure(input: Input): Record<string, number> {
  const { town, commands } = parse(input);
  return { ...measuresOf(town), commands: commands.length };
}

function inForm(form: Form): BatchProblem {
  const { sizes, mayRepeat, write } = form;
  const shapes = mayRepeat ? SHAPES : SHAPES_WITHOUT_REPEATS;
  const needs = "the shape row has 1 row, and column 1 column";
  const generate = (random: Random, options: CaseOptions): string =>
    write(makeCase(random, { shapes, sizes, needs, options }));
  const smallSize = (random: Random): CaseOptions["size"] =>
    Object.fromEntries(
      Object.keys(sizes).map((name) => [name, random.between(1, random.pick([4, 7, 12]))]),
    );
  return {
    name: "lost_car",
    variants: {},
    interactive: false,
    shapes,
    sizes,
    generate,
    validate: (input) => validate(input, form),
    tidy: (input) => write(parse(input)),
    measure,
    shrink: (input) =>
      shrink(parse(input)).map((journey) => write(mayRepeat ? journey : dropRepeats(journey))),
    halves: (input) => halvesOf(parse(input), JOURNEY).map(write),
    steps: stepsOf(JOURNEY, {
      name: "command",
      parse,
      write,
      answer: (journey) => gridToText(solve(journey)),
    }),
    edgeCases: () =>
      written(
        edgeJourneys({ side: sizes.rows.max, commands: sizes.commands.max, mayRepeat }),
        write,
      ),
    mistakes: MISTAKES,
    study: {
      small: (random) => generate(random, { size: smallSize(random) }),
      vary: (input, random) => write(varied(parse(input), JOURNEY, random)),
      traits: (input) => traitsOf(parse(input)),
    },
    speedNeeded: sizes.rows.max < SIZES.rows.max
      ? "A command must visit each cell only once or twice: keep the set of cells where the car may be, and do not follow each route."
      : "A full-size case has 10^9 pairs of a cell and a command. So a command must sweep each line just once, and should keep the cells as bits, to move many at once.",
    unpromised: { when: "no route fits", isAnswer: (wanted) => !wanted.includes("*") },
    outputs: OUTPUTS,
    answer: (input) => gridToText(solve(parse(input))),
  };
}

const luogu: BatchProblem = {
  ...inForm({
    sizes: { ...SIZES, rows: { ...SIZES.rows, max: 50 }, columns: { ...SIZES.columns, max: 50 } },
    mayRepeat: false,
    write: formatJourneyInWords,
  }),
  variant: {
    name: "luogu",
    about: "Luogu P1189 (at most 50×50; the commands are words, and never repeat)",
  },
};

export const lostCar: BatchProblem = {
  ...inForm({ sizes: SIZES, mayRepeat: true, write: formatJourney }),
  variants: { luogu },
};

import type { Range } from "../../../lib/errors.ts";
import { END_LINE } from "../../../lib/station/format.ts";
import { Robot, type Station } from "../../../lib/station/robot.ts";
import { MAX_MAPS, type Room } from "../../../lib/station/room.ts";
import { solveWith } from "../../../lib/station/solve.ts";
import { decode, type Input } from "../../../lib/text.ts";
import { written } from "../../kit/edges.ts";
import type { InteractiveProblem } from "../../kit/problem.ts";
import type { Random } from "../../kit/random.ts";
import { type CaseOptions, drawSize, FULL_SCALE } from "../../kit/shapes.ts";
import { answersIn, formatAnswer, tidyAnswer } from "./answer_file.ts";
import { type Form, formatCaseFile, parseCaseFile } from "./case_file.ts";
import { StationDialogue } from "./dialogue.ts";
import { edgeMaps, edgeRuns } from "./edge_cases.ts";
import { MISTAKES } from "./flawed_solution.ts";
import { makeStation, SHAPES, SIZES } from "./generate.ts";
import { pictureOf } from "./layouts.ts";
import { shrink } from "./shrink.ts";
import { traitsOf, vary } from "./traits.ts";
import { validate } from "./validate.ts";

function generate(random: Random, options: CaseOptions, maps: Range): Station[] {
  const scale = SHAPES[options.shape ?? ""]?.fullSize
    ? FULL_SCALE
    : options.scale ?? random.between(0, FULL_SCALE);
  const length = options.size?.maps ?? drawSize(random, maps, scale);
  return Array.from({ length }, () => makeStation(random, options));
}

function countMoves(station: Station): number {
  const robot = new Robot(station);
  let moves = 0;
  solveWith(station.room, (direction) => {
    moves++;
    return robot.move(direction);
  });
  return moves;
}

/** The map by its cells' numbers, with a letter on each teleport. */
function reveal(station: Station): string {
  const map = pictureOf(station);
  let number = 0;
  const labels = [...decode(map.cells)].map((cell) =>
    cell === "*" ? cell : cell.replace(".", "") + ++number
  );
  const width = Math.max(...labels.map((label) => label.length)) + 1;
  return labels.map((label, i) => label.padStart(width) + ((i + 1) % map.columns ? "" : "\n")).join(
    "",
  );
}

function measure(stations: readonly Station[]): Record<string, number> {
  const most = (size: (room: Room) => number): number =>
    Math.max(...stations.map(({ room }) => size(room)));
  return {
    rows: most(({ map }) => map.rows),
    columns: most(({ map }) => map.columns),
    pairs: most(({ pairCount }) => pairCount),
    maps: stations.length,
  };
}

function inForm(form: Form): InteractiveProblem {
  const maps: Range = { name: "the number of maps", min: 1, max: form === "run" ? MAX_MAPS : 1 };
  const read = (input: Input): Station[] => parseCaseFile(input, form);
  const write = (stations: readonly Station[]): string => formatCaseFile(stations, form);
  return {
    name: "station",
    variants: {},
    interactive: true,
    shapes: SHAPES,
    sizes: { ...SIZES, maps },
    generate: (random, options) => write(generate(random, options, maps)),
    validate: (input) => validate(input, form),
    tidy: (input) => write(read(input)),
    measure: (input) => measure(read(input)),
    shrink: (input, failedMap) => shrink(read(input), failedMap).map(write),
    halves: (input) => shrink(read(input)).map(write),
    edgeCases: () => written(form === "run" ? edgeRuns() : edgeMaps(), write),
    mistakes: MISTAKES,
    study: {
      small: (random) => {
        const size = { maps: Math.min(maps.max, random.pick([1, 1, 1, 2])) };
        return write(generate(random, { size, scale: random.between(40, 70) }, maps));
      },
      vary: (input, random) => write(vary(read(input), random)),
      traits: (input) => traitsOf(read(input)),
    },
    speedNeeded:
      "A map needs about 10,000 moves at most, so there is time for a search of the room before each test, but not for a try of every layout.",
    someMaps: (input, from, to) => write(read(input).slice(from, to)),
    answersIn,
    answer: (input) => formatAnswer(read(input).map(({ pairs }) => pairs)),
    tidyAnswer: (text, input) => tidyAnswer(text, read(input)),
    reveal: (input, map) => reveal(read(input)[map]),
    dialogue: (input) => new StationDialogue(read(input), form),
    farewell: `${END_LINE}\n`,
    ourMoves: (input) => read(input).map(countMoves),
  };
}

const uoj: InteractiveProblem = {
  ...inForm("single"),
  variant: {
    name: "uoj",
    about: "UOJ 247 (one map, and no 0 0 0)",
    timeLimit: 1,
    memoryLimit: 256,
  },
};

export const station: InteractiveProblem = { ...inForm("run"), variants: { uoj } };

// The journeys that every judging of lost_car begins with.
import type { Direction, Grid } from "../../../lib/grid.ts";
import type { Journey } from "../../../lib/lost_car/town.ts";
import { boundariesUpTo, type Edge, picturesIn, repeated } from "../../kit/edges.ts";
import { inEach } from "../../kit/grid_and_steps.ts";
import { Random } from "../../kit/random.ts";
import { FOUR_CORNERS, FOUR_WAYS } from "../../kit/symmetry.ts";
import { drive, scatteredTown } from "./generate.ts";
import { JOURNEY, townWith } from "./shrink.ts";
import pictures from "./rules.txt" with { type: "text" };

interface EdgeLimits {
  /** The most rows, and the most columns. */
  readonly side: number;
  readonly commands: number;
  readonly mayRepeat: boolean;
}

const eachWay = inEach(FOUR_WAYS, JOURNEY);
const eachCorner = inEach(FOUR_CORNERS, JOURNEY);

/** `pattern` over and over, for `count` commands. */
function commandsOf(pattern: string, count: number = pattern.length): Direction[] {
  return repeated(pattern, count) as Direction[];
}

function* rules({ mayRepeat }: EdgeLimits): Generator<Edge<Journey>> {
  for (const { name, word, grid } of picturesIn(pictures)) {
    if (mayRepeat || !/(.)\1/.test(word)) {
      yield* eachWay(name, () => ({ town: grid, commands: commandsOf(word) }));
    }
  }
}

/** Sides on both sides of every size of word. */
function* sides({ side }: EdgeLimits): Generator<Edge<Journey>> {
  for (const [i, columns] of boundariesUpTo(side).filter((columns) => columns > 6).entries()) {
    yield* eachWay(
      `slide-across-${columns}`,
      () => ({ town: townWith({ rows: 1, columns }), commands: ["E"] }),
    );
    // Bits past the end of a line must not come back, or pass to the next line.
    //
    //     .....*.
    //     .......
    //     .....X.
    //     .......
    const lastButOne = columns - 2;
    const car = { row: 0, column: lastButOne };
    const isBlocked = (row: number, column: number): boolean => row === 2 && column === lastButOne;
    const ways = eachWay(`there-and-back-across-${columns}`, () => ({
      town: townWith({ rows: 4, columns }, isBlocked, car),
      commands: commandsOf("WSESW"),
    }));
    // To halve the cases, the sides take turns: east and south, or west and north.
    yield* ways.filter((_, way) => way % 2 === i % 2);
  }
}

function* longJourneys({ side, commands: most, mayRepeat }: EdgeLimits): Generator<Edge<Journey>> {
  const runs = mayRepeat ? [[65, 65], [256, 258], [side - 1, side], [most, side]] : [];
  for (const [count, columns] of runs) {
    yield* eachWay(
      `run-of-${count}-across-${columns}`,
      () => ({ town: townWith({ rows: 1, columns }), commands: commandsOf("E", count) }),
    );
  }
  for (const [i, count] of boundariesUpTo(most).filter((count) => count > 30).entries()) {
    const oneWay = (_: unknown, way: number): boolean => way === i % 4;
    // Each command here is exactly one cell, so that every one of them shows in the answer.
    const steps = Math.ceil(count / 2) + 1;
    const stairs = (): Grid =>
      townWith(
        { rows: steps, columns: steps },
        (row, column) => column !== row && column !== row + 1,
      );
    if (steps <= side) {
      yield* eachWay(
        `stairs-of-${count}-commands`,
        () => ({ town: stairs(), commands: commandsOf("ES", count) }),
      ).filter(oneWay);
    }
    yield* eachWay(
      `circles-of-${count}-commands`,
      () => ({ town: townWith({ rows: 2, columns: 2 }), commands: commandsOf("ESWN", count) }),
    ).filter(oneWay);
  }
  // The number of routes passes every size of integer.
  for (const length of [3, 5, 17]) {
    yield {
      name: `countless-routes-in-${length}x${length}`,
      make: () => ({
        town: townWith({ rows: length, columns: length }),
        commands: commandsOf("ESWN", most),
      }),
    };
  }
}

/** A long journey ends with stars nearly everywhere, which hides most errors. Most of these are short. */
function* fullTowns({ side, commands: most }: EdgeLimits): Generator<Edge<Journey>> {
  const full = { rows: side, columns: side };
  yield* eachCorner("open-town", () => ({ town: townWith(full), commands: commandsOf("ES") }));
  yield* eachWay(
    "obstacle-at-every-distance",
    () => ({
      town: townWith(full, (row, column) => row > 0 && column === row),
      commands: commandsOf("SE"),
    }),
  );
  // The wall leaves one position in each row, each at another column, from which the car turns back.
  yield* eachWay("car-at-every-distance", () => ({
    town: townWith(
      full,
      (row, column) => row === column + 1 || row % 2 === 0 && row > 0 && column > row,
    ),
    commands: commandsOf("ESW"),
  }));
  for (const [percent, count] of [[1, 1], [1, 2], [1, 3], [10, 8], [30, 40]]) {
    const make = (): Journey => {
      const random = new Random(percent + count);
      return drive(random, {
        town: scatteredTown(random, { ...full, commands: count }, percent),
        count,
        repeats: 0,
      });
    };
    yield { name: `${percent}-percent-obstacles-${count}-commands`, make };
  }
  // South or north empties the comb's teeth, and east must then fill them from end to end.
  yield {
    name: "comb",
    make: () => ({
      town: townWith(full, (row, column) => row % 2 === 1 && column > 0),
      commands: commandsOf("SEWNEW", most / 2),
    }),
  };
  yield {
    name: "only-obstacles",
    make: () => ({
      town: townWith(full, () => true, { row: side - 1, column: side - 1 }),
      commands: ["N"],
    }),
  };
  yield {
    name: `open-town-${most}-commands`,
    make: () => ({ town: townWith(full), commands: commandsOf("ESWN", most) }),
  };
}

export function edgeJourneys(limits: EdgeLimits): Edge<Journey>[] {
  return [...rules(limits), ...sides(limits), ...longJourneys(limits), ...fullTowns(limits)];
}

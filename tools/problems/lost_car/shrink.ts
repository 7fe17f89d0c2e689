// Smaller journeys: first the largest cut on every measure, and then ever finer ones.
import { type Direction, DIRECTIONS, STEP } from "../../../lib/grid.ts";
import { solve } from "../../../lib/lost_car/solve.ts";
import { CAR, type Journey, OBSTACLE, ROAD } from "../../../lib/lost_car/town.ts";
import { cutsOf, type GridAndSteps, gridMaker, turned } from "../../kit/grid_and_steps.ts";
import { FOUR_WAYS } from "../../kit/symmetry.ts";

export const JOURNEY: GridAndSteps<Journey, Direction> = {
  mark: CAR,
  kind: OBSTACLE,
  blank: ROAD,
  allSteps: DIRECTIONS,
  split: ({ town, commands }) => [town, commands],
  join: (town, commands) => ({ town, commands }),
  wayOf: (command) => STEP[command],
  play: solve,
};

export const townWith = gridMaker(JOURNEY);

/** The simplest journeys that keep one of this one's measures. */
function* simplest({ town, commands }: Journey): Generator<Journey> {
  yield {
    town: townWith({ rows: 1, columns: 2 }),
    commands: commands.map((_, i) => i % 2 ? "W" : "E"),
  };
  for (const symmetry of FOUR_WAYS) {
    const columns = symmetry.transpose ? town.rows : town.columns;
    yield turned({ town: townWith({ rows: 1, columns }), commands: ["E"] }, JOURNEY, symmetry);
  }
}

export function* shrink(journey: Journey): Generator<Journey> {
  yield* simplest(journey);
  yield* cutsOf(journey, JOURNEY);
}

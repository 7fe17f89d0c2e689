// Smaller journeys: first the largest cut on every measure, and then ever finer ones.
import { type Direction, type Grid, pointOf } from "../../../lib/grid.ts";
import { CAR, type Journey, OBSTACLE, ROAD } from "../../../lib/lost_car/town.ts";
import { built } from "../../kit/edges.ts";
import {
  beginnings,
  croppedAround,
  emptier,
  inTurns,
  shorter,
  smaller,
  withoutAny,
} from "../../kit/smaller.ts";
import { FOUR_WAYS } from "../../kit/symmetry.ts";
import { turnJourney } from "./edge_cases.ts";

const OBSTACLES = { kind: OBSTACLE, blank: ROAD };

/** One row, with the car at its west end. */
function road(columns: number): Grid {
  return built({ rows: 1, columns }, (_, column) => column === 0 ? CAR : ROAD);
}

/** The simplest journeys that keep one of this one's measures. */
function* simplest({ town, commands }: Journey): Generator<Journey> {
  yield { town: road(2), commands: commands.map((_, i) => i % 2 ? "W" : "E") };
  for (const symmetry of FOUR_WAYS) {
    const length = symmetry.transpose ? town.rows : town.columns;
    yield turnJourney({ town: road(length), commands: ["E"] }, symmetry);
  }
}

export function* shrink(journey: Journey): Generator<Journey> {
  const { town, commands } = journey;
  const withTown = (town: Grid): Journey => ({ town, commands });
  const withCommands = (commands: Direction[]): Journey => ({ town, commands });
  yield* simplest(journey);
  yield withTown(withoutAny(town, OBSTACLES));
  yield* inTurns(
    beginnings(commands).map(withCommands),
    croppedAround(town, pointOf(town.cells.indexOf(CAR), town)).map(withTown),
  );
  yield* inTurns(
    shorter(commands).map(withCommands),
    smaller(town).filter(({ cells }) => cells.includes(CAR)).map(withTown),
    emptier(town, OBSTACLES).map(withTown),
  );
}

// The maps that every judging of station begins with.
import type { Station } from "../../../lib/station/robot.ts";
import { MAX_MAPS } from "../../../lib/station/room.ts";
import { type Edge, picturesIn } from "../../kit/edges.ts";
import { Random } from "../../kit/random.ts";
import { ALL_SYMMETRIES, FOUR_CORNERS, type Symmetry, turnGrid } from "../../kit/symmetry.ts";
import { makeStation, type Size } from "./generate.ts";
import { stationIn } from "./layouts.ts";
import pictures from "./rooms.txt" with { type: "text" };

const TRANSPOSE: Symmetry = { name: "turned", transpose: true };
const HALF_TURNS = [FOUR_CORNERS[0], FOUR_CORNERS[3]];

function drawnRooms(size: "" | "large", symmetries: readonly Symmetry[]): Edge<Station[]>[] {
  return picturesIn(pictures).filter(({ word }) => word === size).map(({ name, grid }) => ({
    name,
    make: () => symmetries.map((symmetry) => stationIn(turnGrid(grid, symmetry))),
  }));
}

/** The most maps in one run, of one shape, with a size that shows its trouble in few moves. */
function manyRooms(shape: string, size: Size): Edge<Station[]> {
  const make = (): Station[] => {
    const random = new Random(size.rows * size.columns + size.pairs);
    return Array.from({ length: MAX_MAPS }, () => makeStation(random, { shape, size }));
  };
  return { name: `${MAX_MAPS}-maps-${shape}-${size.rows}x${size.columns}-k${size.pairs}`, make };
}

export function edgeRuns(): Edge<Station[]>[] {
  const [fullest, smallest, thick] = ["fullest-small-room", "smallest-room", "thick-border"]
    .map((wanted) => picturesIn(pictures).find(({ name }) => name === wanted)!.grid);
  return [
    { name: "one-map-of-fewest-rows", make: () => [stationIn(smallest)] },
    { name: "one-map-of-fewest-columns", make: () => [stationIn(turnGrid(smallest, TRANSPOSE))] },
    ...drawnRooms("", ALL_SYMMETRIES),
    manyRooms("bites", { rows: 9, columns: 9, pairs: 2 }),
    manyRooms("bays", { rows: 8, columns: 12, pairs: 2 }),
    manyRooms("symmetric", { rows: 11, columns: 9, pairs: 2 }),
    manyRooms("packed", { rows: 9, columns: 9, pairs: 4 }),
    {
      name: "small-room-after-a-large-one",
      make: () => [fullest, smallest, thick].map(stationIn),
    },
    ...drawnRooms("large", HALF_TURNS),
  ];
}

/** For a judge that sends one map a run: the first maps of each edge case, each by itself. */
export function edgeMaps(): Edge<Station[]>[] {
  return edgeRuns().flatMap(({ name, make }) =>
    make().slice(0, ALL_SYMMETRIES.length).map((station, i) => ({
      name: `${name.replace(`${MAX_MAPS}-maps-`, "")}-${i + 1}`,
      make: () => [station],
    }))
  );
}

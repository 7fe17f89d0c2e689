import type { Grid } from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import { EMPTY, emptyCells, pairsOf } from "../../../lib/station/room.ts";
import { shorter, smaller } from "../../kit/smaller.ts";

/** Fewer maps first; then fewer pairs, rows or columns in one of them. */
export function* shrink(
  stations: readonly Station[],
  failedMap: number = stations.length - 1,
): Generator<Station[]> {
  yield stations.slice(0, failedMap + 1);
  yield [stations[failedMap]];
  yield* shorter(stations);
  for (const [i, station] of stations.entries()) {
    for (const pairs of shorter(station.pairs)) {
      yield stations.with(i, { room: { ...station.room, pairCount: pairs.length }, pairs });
    }
    for (const marked of smaller(markTeleports(station))) {
      const shrunk = readMarks(marked, station.pairs.length);
      if (shrunk) yield stations.with(i, shrunk);
    }
  }
}

/** The map with 0, 1, 2 … in the teleports' cells, so that they move when rows or columns go. */
export function markTeleports({ room: { map }, pairs }: Station): Grid {
  const empty = emptyCells(map);
  const cells = map.cells.slice();
  pairs.flat().forEach((number, mark) => cells[empty[number - 1]] = mark);
  return { ...map, cells };
}

export function readMarks(map: Grid, pairCount: number): Station | undefined {
  const layout = Array.from(
    { length: 2 * pairCount },
    (_, mark) => map.cells.indexOf(mark),
  );
  if (layout.includes(-1)) return undefined;
  for (const cell of layout) map.cells[cell] = EMPTY;
  return { room: { map, pairCount }, pairs: pairsOf(layout, map) };
}

import type { Station } from "../../../lib/station/robot.ts";
import { shorter, smaller } from "../../kit/smaller.ts";
import { pictureOf, stationIn } from "./layouts.ts";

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
    for (const picture of smaller(pictureOf(station))) {
      const shrunk = stationIn(picture);
      if (shrunk.pairs.length === station.pairs.length) yield stations.with(i, shrunk);
    }
  }
}

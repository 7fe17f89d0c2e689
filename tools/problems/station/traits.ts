// What can be said of a case. It has a trait if any of its maps has.
import {
  copyGrid,
  type Direction,
  DIRECTIONS,
  type Grid,
  offsetOf,
  pointOf,
} from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import {
  candidates,
  EMPTY,
  emptyCells,
  OBSTACLE,
  pairsOf,
  START,
  touch,
} from "../../../lib/station/room.ts";
import type { Random } from "../../kit/random.ts";
import { holding, sizeTraits } from "../../kit/study.ts";
import { ALL_SYMMETRIES, turnGrid } from "../../kit/symmetry.ts";
import { COMPASS } from "../../kit/wording.ts";
import { anywhere, pictureOf, stationIn } from "./layouts.ts";
import { facesWall } from "./walls.ts";

function* traitsOfMap({ room: { map, pairCount }, pairs }: Station): Generator<string> {
  const empty = emptyCells(map);
  const inner = candidates(map);
  const start = map.cells.indexOf(START);
  const teleports = pairs.flat().map((number) => empty[number - 1]);
  const wallsAt = (cell: number, distance: number = 1): Direction[] =>
    DIRECTIONS.filter((way) => map.cells[cell + distance * offsetOf(way, map)] === OBSTACLE);
  /** As rows down, and columns to the right. */
  const between = (a: number, b: number): number[] => {
    const [from, to] = [pointOf(Math.min(a, b), map), pointOf(Math.max(a, b), map)];
    return [to.row - from.row, to.column - from.column];
  };
  const isTwoInLine = (offset: number[]): boolean => ["0,2", "2,0"].includes(offset.join());
  const twins = pairs.map(([a, b]) => between(empty[a - 1], empty[b - 1]));
  const anyTwo = teleports.flatMap((a, i) => teleports.slice(0, i).map((b) => between(a, b)));
  const corners = empty.map((cell) => wallsAt(cell).join("")).filter((walls) => walls.length === 2);

  yield* holding({
    "there are two pairs or more": pairCount > 1,
    "there are three pairs or more": pairCount > 2,
    "there are five pairs": pairCount === 5,
    "the room is not a plain rectangle": empty.length < (map.rows - 2) * (map.columns - 2),
    "two corners have their walls on the same sides": new Set(corners).size < corners.length,
    "only one layout is possible": pairCount === 1 &&
      inner.filter((a) => inner.some((b) => !touch(a, b, map.columns))).length === 2,
    "twins are two cells apart in a row or a column": twins.some(isTwoInLine),
    "twins are two cells apart in a row": twins.map(String).includes("0,2"),
    "twins are two cells apart in a column": twins.map(String).includes("2,0"),
    "twins are in the same row": twins.some(([down]) => down === 0),
    "twins are in the same column": twins.some(([, right]) => right === 0),
    "twins are in different rows": twins.some(([down]) => down !== 0),
    "twins are in different columns": twins.some(([, right]) => right !== 0),
    "two pairs have the same offset": new Set(twins.map(String)).size < twins.length,
    "a teleport is two cells from another": anyTwo.some((offset) =>
      offset.every((part) => Math.abs(part) <= 2)
    ),
    "the first cell that may be a teleport is one": teleports.includes(inner[0]),
    "the last cell that may be a teleport is one": teleports.includes(inner.at(-1)!),
    "the start is in a corner": wallsAt(start).length === 2,
    "the start is not in a corner": wallsAt(start).length < 2,
    "the start is not the first empty cell": start !== empty[0],
    "the start has a lower number than a teleport": teleports.some((cell) => cell > start),
    "a teleport's number has three digits": pairs.flat().some((number) => number >= 100),
  });
  yield* sizeTraits(map);
  for (const way of DIRECTIONS) {
    yield `the start has ${wallsAt(start).includes(way) ? "a" : "no"} wall to its ${COMPASS[way]}`;
    if (teleports.some((cell) => wallsAt(cell, 2).includes(way))) {
      yield `a teleport is two cells from a wall to its ${COMPASS[way]}`;
    }
  }
}

export function traitsOf(stations: readonly Station[]): Set<string> {
  const maps = stations.map(({ room }) => room.map);
  const follows = (holds: (map: Grid, before: Grid) => boolean): boolean =>
    maps.slice(1).some((map, i) => holds(map, maps[i]));
  return new Set([
    ...holding({
      "there are two maps or more": maps.length > 1,
      "a map has fewer rows or columns than the one before it": follows((a, b) =>
        a.rows < b.rows || a.columns < b.columns
      ),
    }),
    ...stations.flatMap((station) => [...traitsOfMap(station)]),
  ]);
}

/** One of the maps is turned, gets another start, or has its pairs hidden anew. */
export function vary(stations: readonly Station[], random: Random): Station[] {
  const index = random.below(stations.length);
  const { room, pairs } = stations[index];
  const map = copyGrid(room.map);
  if (random.chance(40)) {
    const turned = turnGrid(pictureOf(stations[index]), random.pick(ALL_SYMMETRIES));
    return stations.with(index, stationIn(turned));
  }
  if (random.chance(50)) {
    return stations.with(index, {
      room,
      pairs: pairsOf(anywhere(map, pairs.length, random)!, map),
    });
  }
  map.cells[map.cells.indexOf(START)] = EMPTY;
  map.cells[random.pick(emptyCells(map).filter((cell) => facesWall(map, cell)))] = START;
  return stations.with(index, { room: { ...room, map }, pairs });
}

// Ways to hide the pairs in a map, and to draw them into it.
import {
  add,
  cellOf,
  copyGrid,
  type Grid,
  isInside,
  type Point,
  pointOf,
} from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import {
  candidates,
  EMPTY,
  emptyCells,
  pairsOf,
  spacedCells,
  touch,
} from "../../../lib/station/room.ts";
import type { Layout } from "../../../lib/station/terrain.ts";
import { encode } from "../../../lib/text.ts";
import type { Random } from "../../kit/random.ts";

/** One try at a layout, which may fail. */
export type Hider = (map: Grid, pairs: number, random: Random) => Layout | undefined;

/** Takes the first cells that fit, the nearest first, and pairs them up at random. */
function nearest(distanceIn: (map: Grid, random: Random) => (point: Point) => number): Hider {
  return (map, pairs, random) => {
    const distance = distanceIn(map, random);
    const order = random.shuffled(candidates(map))
      .sort((a, b) => distance(pointOf(a, map)) - distance(pointOf(b, map)));
    const cells = spacedCells(order, { count: 2 * pairs, map });
    return cells && random.shuffled(cells);
  };
}

export const anywhere: Hider = nearest(() => () => 0);

export const inTheCentre: Hider = nearest(({ rows, columns }, random) => {
  const centre = { row: (rows >> 1) - random.below(2), column: (columns >> 1) - random.below(2) };
  return ({ row, column }) => (row - centre.row) ** 2 + (column - centre.column) ** 2;
});

/** Hides each twin at one of the given offsets from the other. */
function atOffsets(offsets: (random: Random) => Point[]): Hider {
  return (map, pairs, random) => {
    const { columns } = map;
    const choices = offsets(random);
    const layout: number[] = [];
    // Row by row packs them tightly, which is all that fits in a small room.
    let free = random.chance(80) ? random.shuffled(candidates(map)) : candidates(map);
    for (const cell of free) {
      const place = add(pointOf(cell, map), random.pick(choices));
      const twin = cellOf(place, map);
      if (!isInside(place, map) || touch(cell, twin, columns)) continue;
      if (!free.includes(cell) || !free.includes(twin)) continue;
      layout.push(cell, twin);
      if (layout.length === 2 * pairs) return layout;
      free = free.filter((c) => !touch(c, cell, columns) && !touch(c, twin, columns));
    }
  };
}

export const atOneOffset: Hider = atOffsets((random) => {
  const reach = random.between(2, 6);
  return [{ row: random.between(0, reach), column: random.between(-reach, reach) }];
});

const TWO_RIGHT: Point = { row: 0, column: 2 };
const TWO_DOWN: Point = { row: 2, column: 0 };

export const twoApart: Hider = atOffsets((random) =>
  random.pick([[TWO_RIGHT], [TWO_DOWN], [TWO_RIGHT, TWO_DOWN]])
);

const LETTERS = [...encode("abcde")];

/** A station as one grid, in which twins share a letter. They then move when it is turned or cut. */
export function pictureOf({ room: { map }, pairs }: Station): Grid {
  const [empty, picture] = [emptyCells(map), copyGrid(map)];
  pairs.flat().forEach((number, i) => picture.cells[empty[number - 1]] = LETTERS[i >> 1]);
  return picture;
}

/** A letter with no twin is an empty cell. */
export function stationIn(picture: Grid): Station {
  const { cells } = picture;
  const layout = LETTERS.map((letter) => [cells.indexOf(letter), cells.lastIndexOf(letter)])
    .filter(([first, last]) => first !== last).flat();
  const map = { ...picture, cells: cells.map((cell) => LETTERS.includes(cell) ? EMPTY : cell) };
  return { room: { map, pairCount: layout.length / 2 }, pairs: pairsOf(layout, map) };
}

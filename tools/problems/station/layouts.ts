// Ways to hide the pairs in a map.
import { add, cellOf, type Grid, isInside, type Point, pointOf } from "../../../lib/grid.ts";
import { candidates, spacedCells, touch } from "../../../lib/station/room.ts";
import type { Layout } from "../../../lib/station/terrain.ts";
import type { Random } from "../../kit/random.ts";

/** One try at a layout, which may fail. */
export type Hider = (
  map: Grid,
  pairs: number,
  random: Random,
) => Layout | undefined;

/** Pairs up, at random, the first cells of `order` that fit. */
function pairUp(
  order: readonly number[],
  { map, pairs, random }: { map: Grid; pairs: number; random: Random },
): Layout | undefined {
  const cells = spacedCells(order, { count: 2 * pairs, map });
  return cells && random.shuffled(cells);
}

export const anywhere: Hider = (map, pairs, random) =>
  pairUp(random.shuffled(candidates(map)), { map, pairs, random });

export const inTheCentre: Hider = (map, pairs, random) => {
  const { rows, columns } = map;
  const row = (rows >> 1) - random.below(2);
  const column = (columns >> 1) - random.below(2);
  const distance = (cell: number): number => {
    const point = pointOf(cell, map);
    return (point.row - row) ** 2 + (point.column - column) ** 2;
  };
  const order = random.shuffled(candidates(map));
  order.sort((a, b) => distance(a) - distance(b));
  return pairUp(order, { map, pairs, random });
};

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

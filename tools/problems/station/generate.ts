// The kinds of room that break solutions.
import type { Range } from "../../../lib/errors.ts";
import type { Station } from "../../../lib/station/robot.ts";
import {
  candidates,
  emptyCells,
  GRID_RULES,
  PAIRS,
  pairsOf,
  START,
} from "../../../lib/station/room.ts";
import type { Random } from "../../kit/random.ts";
import { type CaseOptions, makeCase, type Shape } from "../../kit/shapes.ts";
import { anywhere, atOneOffset, type Hider, inTheCentre, twoApart } from "./layouts.ts";
import {
  bite,
  carve,
  type Carver,
  facesWall,
  openRoom,
  partition,
  symmetricBites,
} from "./walls.ts";

export type Size = Record<"rows" | "columns" | "pairs", number>;

/** The statement's limits. */
export const SIZES: Record<keyof Size, Range> = {
  rows: GRID_RULES.rows,
  columns: GRID_RULES.columns,
  pairs: PAIRS,
};

/** The most pairs in an open room: every other cell, two in from each side. */
export function capacity({ rows, columns }: { rows: number; columns: number }): number {
  // Along a side of 9, as in `*.t.t.t.*`, the walls and a gap take 3 cells, and each teleport 2.
  const teleportsAlong = (side: number): number => Math.floor((side - 3) / 2);
  const teleports = teleportsAlong(rows) * teleportsAlong(columns);
  return Math.min(PAIRS.max, Math.floor(teleports / 2));
}

function roomWith(
  kind: { carver?: Carver; hider?: Hider; diagonalStart?: boolean },
): Shape<Size, Station>["make"] {
  const { carver, hider = anywhere, diagonalStart = false } = kind;
  return (random, size) => {
    const pairCount = size.pairs;
    if (pairCount > capacity(size)) return;
    const map = openRoom(size);
    if (carver && !carve(map, { carver, pairCount, random })) return;
    const inner = candidates(map);
    const starts = emptyCells(map).filter((cell) =>
      !inner.includes(cell) && facesWall(map, cell) !== diagonalStart
    );
    const layout = hider(map, pairCount, random);
    if (!layout || starts.length === 0) return;
    map.cells[random.pick(starts)] = START;
    return { room: { map, pairCount }, pairs: pairsOf(layout, map) };
  };
}

/** Cuts k down to what fits. */
function fitted(size: Size): Size {
  return { ...size, pairs: Math.min(size.pairs, capacity(size) || 1) };
}

export const SHAPES: Record<string, Shape<Size, Station>> = {
  "open": { about: "a plain rectangle", make: roomWith({}) },
  "bites": { about: "bites out of the walls", make: roomWith({ carver: bite }) },
  "bays": { about: "thin walls with bays between", make: roomWith({ carver: partition }) },
  "symmetric": { about: "the same after a half turn", make: roomWith({ carver: symmetricBites }) },
  "same-offset": {
    about: "all pairs alike, so that two jumps can cancel",
    make: roomWith({ hider: atOneOffset }),
  },
  "packed": { about: "pairs packed in the centre", make: roomWith({ hider: inTheCentre }) },
  "two-apart": { about: "twins two apart in a line", make: roomWith({ hider: twoApart }) },
  "narrow": {
    about: "6 rows or 6 columns",
    make: roomWith({}),
    adjust: (size, random) => fitted({ ...size, [random.pick(["rows", "columns"])]: 6 }),
  },
  "smallest": {
    about: "6×7 or 7×6",
    make: roomWith({}),
    adjust: (_, random) => ({
      pairs: 1,
      ...random.pick([{ rows: 6, columns: 7 }, { rows: 7, columns: 6 }]),
    }),
  },
  "diagonal": {
    about: "the start touches an obstacle only diagonally (made only by name)",
    make: roomWith({ carver: bite, diagonalStart: true }),
    byName: true,
  },
  "worst": { about: "open rooms at full size", make: roomWith({}), fullSize: true },
};

/** One map with its hidden pairs. */
export function makeStation(random: Random, options: CaseOptions): Station {
  const needs = "teleports keep a cell's distance from the walls and from each other, " +
    "so 1 pair takes 6×7 cells and 5 take 7×13 or 9×11; some shapes take more, or set the size";
  return makeCase(random, { shapes: SHAPES, sizes: SIZES, needs, options });
}

// The walls of a station: an open room, and the ways to cut into it.
import type { Grid, GridSize } from "../../../lib/grid.ts";
import { EMPTY, emptyCells, faultOf, OBSTACLE, START } from "../../../lib/station/room.ts";
import { compassOf } from "../../../lib/station/terrain.ts";
import { built } from "../../kit/edges.ts";
import type { Random } from "../../kit/random.ts";

/** Adds obstacles to a map. The result may break the statement's rules. */
export type Carver = (map: Grid, random: Random) => void;

/** An empty cell with obstacles on two opposite sides, which the statement forbids. */
export function firstTunnel(map: Grid): number | undefined {
  const { columns, cells } = map;
  return emptyCells(map).find((cell) =>
    [1, columns].some((step) => cells[cell - step] === OBSTACLE && cells[cell + step] === OBSTACLE)
  );
}

/** Whether an obstacle is north, east, south or west of `cell`. */
export function facesWall(map: Grid, cell: number): boolean {
  return compassOf(map).some((step) => map.cells[cell + step] === OBSTACLE);
}

/** A rectangle of obstacles against one wall, at most `width` along it. */
function addBlock(map: Grid, random: Random, most: { width: number; depth: number }): void {
  const upright = random.chance(50);
  const [along, across] = upright ? [map.columns, map.rows] : [map.rows, map.columns];
  const width = random.between(1, Math.min(most.width, along - 4));
  const depth = random.between(1, Math.min(most.depth, across - 4));
  const offset = random.between(1, along - 1 - width);
  const inset = random.pick([1, across - 1 - depth]);
  const [down, right] = upright ? [map.columns, 1] : [1, map.columns];
  for (let i = inset; i < inset + depth; i++) {
    for (let j = offset; j < offset + width; j++) map.cells[i * down + j * right] = OBSTACLE;
  }
}

export function bite(map: Grid, random: Random): void {
  addBlock(map, random, { width: 4, depth: 3 });
}

/** A long thin wall, which leaves a bay on each side. */
export function partition(map: Grid, random: Random): void {
  addBlock(map, random, { width: 1, depth: 8 });
}

/** A bite, and its image under a half turn. */
export function symmetricBites(map: Grid, random: Random): void {
  bite(map, random);
  map.cells.toReversed().forEach((cell, i) => {
    if (cell === OBSTACLE) map.cells[i] = OBSTACLE;
  });
}

export function openRoom({ rows, columns }: GridSize): Grid {
  const isWall = (row: number, column: number): boolean =>
    row % (rows - 1) === 0 || column % (columns - 1) === 0;
  return built({ rows, columns }, (row, column) => isWall(row, column) ? OBSTACLE : EMPTY);
}

/** Carves `map` a few times, keeping the cuts that are legal. False if none is. */
export function carve(
  map: Grid,
  { carver, pairCount, random }: {
    carver: Carver;
    pairCount: number;
    random: Random;
  },
): boolean {
  let carved = false;
  for (let tries = random.between(2, 10); tries > 0; tries--) {
    const changed = { ...map, cells: map.cells.slice() };
    carver(changed, random);
    if (!isSound(changed, pairCount)) continue;
    map.cells.set(changed.cells);
    carved = true;
  }
  return carved;
}

/** Whether a map that has no start yet keeps every guarantee. */
function isSound(map: Grid, pairCount: number): boolean {
  const cells = map.cells.slice();
  cells[cells.indexOf(EMPTY)] = START;
  return cells.includes(START) && firstTunnel(map) === undefined &&
    !faultOf({ map: { ...map, cells }, pairCount });
}

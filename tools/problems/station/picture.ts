// A station as one grid, in which twins share a letter. They then move when it is turned or cut.
import { copyGrid, type Grid } from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import { EMPTY, emptyCells, pairsOf } from "../../../lib/station/room.ts";
import { encode } from "../../../lib/text.ts";

const LETTERS = [...encode("abcde")];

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

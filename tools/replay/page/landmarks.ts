// On a large grid the few cells that matter, the player or the last stars, would be lost to the eye.
import { type Grid, pointOf } from "../../../lib/grid.ts";
import { cellFor, type Film, type Frame, type Look } from "../../kit/film/film.ts";

const MOST_OF_A_KIND = 100;

export interface Landmark {
  readonly cell: number;
  readonly look: Look;
  /** How many cells away the nearest other landmark is. It may be drawn so large, and cover none. */
  readonly room: number;
}

function cellsWith(look: Look, { cells }: Grid): number[] {
  const found: number[] = [];
  let cell = cells.indexOf(cellFor(look));
  while (cell >= 0 && found.length <= MOST_OF_A_KIND) {
    found.push(cell);
    cell = cells.indexOf(cellFor(look), cell + 1);
  }
  return found;
}

/** The cells whose figure is rare in this frame, the rarest first. */
export function landmarksOf({ looks }: Film, { grid }: Frame): Landmark[] {
  const rare = looks.filter((look) => look.figure || look.mark)
    .map((look) => cellsWith(look, grid).map((cell) => ({ cell, look, ...pointOf(cell, grid) })))
    .filter((kind) => kind.length <= MOST_OF_A_KIND)
    .sort((a, b) => a.length - b.length).flat();
  return rare.map(({ cell, look, row, column }) => {
    const distances = rare.filter((other) => other.cell !== cell).map((other) =>
      Math.max(Math.abs(other.row - row), Math.abs(other.column - column))
    );
    return { cell, look, room: Math.min(...distances) };
  });
}

// Turning and mirroring a grid, so that one edge case tests every direction and every corner.
import { cellOf, type Grid, type Point, STEP } from "../../lib/grid.ts";

/** Rows and columns change places first, and then each may be reversed. */
export interface Symmetry {
  readonly name: string;
  readonly transpose?: boolean;
  readonly flipRows?: boolean;
  readonly flipColumns?: boolean;
}

/** Each is named for where east goes. */
export const FOUR_WAYS: readonly Symmetry[] = [
  { name: "east" },
  { name: "west", flipColumns: true },
  { name: "south", transpose: true },
  { name: "north", transpose: true, flipRows: true },
];

/** Each is named for where the top left corner goes. */
export const FOUR_CORNERS: readonly Symmetry[] = [
  { name: "top-left" },
  { name: "top-right", flipColumns: true },
  { name: "bottom-left", flipRows: true },
  { name: "bottom-right", flipRows: true, flipColumns: true },
];

export const ALL_SYMMETRIES: readonly Symmetry[] = [
  ...FOUR_CORNERS,
  ...FOUR_CORNERS.map((symmetry) => ({
    ...symmetry,
    name: `${symmetry.name}-turned`,
    transpose: true,
  })),
];

export function turnStep(step: Point, { transpose, flipRows, flipColumns }: Symmetry): Point {
  const { row, column } = transpose ? { row: step.column, column: step.row } : step;
  return { row: flipRows ? -row : row, column: flipColumns ? -column : column };
}

export function turnGrid(grid: Grid, symmetry: Symmetry): Grid {
  const size = symmetry.transpose
    ? { rows: grid.columns, columns: grid.rows }
    : { rows: grid.rows, columns: grid.columns };
  const corner = cellOf({
    row: symmetry.flipRows ? size.rows - 1 : 0,
    column: symmetry.flipColumns ? size.columns - 1 : 0,
  }, size);
  const down = cellOf(turnStep(STEP.S, symmetry), size);
  const right = cellOf(turnStep(STEP.E, symmetry), size);
  const cells = new Uint8Array(grid.cells.length);
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    for (let column = 0; column < grid.columns; column++) {
      cells[corner + row * down + column * right] = grid.cells[cell++];
    }
  }
  return { ...size, cells };
}

// What the judge needs of a problem to find what a solution's failing cases have in common.
import type { GridSize, Point } from "../../lib/grid.ts";
import type { Input } from "../../lib/text.ts";
import type { Random } from "./random.ts";

export interface Study {
  /** A small case of any kind. */
  small(random: Random): string;
  /** A case that is a little different from a small one. It need not be valid. */
  vary(input: Input, random: Random): string;
  /** All that is true of a case, in phrases that end "It fails only when …". The plainest come first. */
  traits(input: Input): Set<string>;
}

/** The phrases whose values are true. */
export function holding(phrases: Record<string, unknown>): string[] {
  return Object.keys(phrases).filter((phrase) => phrases[phrase]);
}

export function sizeTraits({ rows, columns }: GridSize): string[] {
  return holding({
    "the grid is not square": rows !== columns,
    "there are more columns than rows": columns > rows,
    "there are more rows than columns": rows > columns,
    "there is just one row": rows === 1,
    "there is just one column": columns === 1,
    "there is just one row, or one column": rows === 1 || columns === 1,
    "there are two rows or more": rows > 1,
    "there are two columns or more": columns > 1,
    "there are 10 rows or more": rows >= 10,
    "there are 10 columns or more": columns >= 10,
    "a side has 10 cells or more": rows >= 10 || columns >= 10,
  });
}

/** The edges of the grid on which a point lies, as in "the first row". */
export function edgesAt({ row, column }: Point, { rows, columns }: GridSize): string[] {
  const [top, bottom] = [row === 0, row === rows - 1];
  const [left, right] = [column === 0, column === columns - 1];
  return holding({
    "the first row": top,
    "the last row": bottom,
    "the first column": left,
    "the last column": right,
    "the first row or the first column": top || left,
    "the last row or the last column": bottom || right,
    "a cell at the edge": top || bottom || left || right,
  });
}

/** Where a point lies, to end the words "it starts …". A wrong index is often right in the first row or column. */
export function startTraits(point: Point, size: GridSize): string[] {
  return [
    ...edgesAt(point, size).map((edge) => `in ${edge}`),
    ...holding({
      "below the first row": point.row > 0,
      "right of the first column": point.column > 0,
      "in a row and a column with different numbers": point.row !== point.column,
    }),
  ];
}

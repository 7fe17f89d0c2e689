// What the problems' edge cases are built from. They depend on no seed that the user gives.
import type { Grid, GridSize } from "../../lib/grid.ts";
import { encode } from "../../lib/text.ts";

/** A case that is made only when its turn comes. Its name says what it tests, and suits a file. */
export interface Edge<Data = string> {
  readonly name: string;
  make(): Data;
}

/** 1, each power of two with its neighbours, and `max` with the number before it. */
export function boundariesUpTo(max: number): number[] {
  const values = new Set([max - 1, max]);
  for (let power = 2; power <= max + 1; power *= 2) {
    for (const value of [power - 1, power, power + 1]) values.add(value);
  }
  return [...values].filter((value) => value >= 1 && value <= max).sort((a, b) => a - b);
}

/** A grid from its picture, in which white space parts the rows. */
export function drawn(picture: string): Grid {
  const lines = picture.trim().split(/\s+/);
  return { rows: lines.length, columns: lines[0].length, cells: encode(lines.join("")) };
}

/** The pictures of a file. Each has a line with its name and perhaps a word, and then its rows. */
export function picturesIn(text: string): { name: string; word: string; grid: Grid }[] {
  return text.replace(/^#.*/gm, "").trim().split("\n\n").map((block) => {
    const [title, ...rows] = block.split("\n");
    const [name, word = ""] = title.split(" ");
    return { name, word, grid: drawn(rows.join(" ")) };
  });
}

/** A grid whose cells `cellAt` gives. */
export function built(
  { rows, columns }: GridSize,
  cellAt: (row: number, column: number) => number,
): Grid {
  const cells = new Uint8Array(rows * columns);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) cells[cell++] = cellAt(row, column);
  }
  return { rows, columns, cells };
}

/** Edge cases as text. */
export function written<Data>(edges: Iterable<Edge<Data>>, write: (data: Data) => string): Edge[] {
  return [...edges].map(({ name, make }) => ({ name, make: () => write(make()) }));
}

/** `items` over and over, until there are `count`. */
export function repeated<T>(items: ArrayLike<T>, count: number): T[] {
  return Array.from({ length: count }, (_, i) => items[i % items.length]);
}

// An excerpt of a large grid may show only empty cells. This file says where the other things are.
import { linesOf } from "../kit/compare.ts";
import type { Excerpt } from "../kit/excerpt.ts";

const THINGS = { "I": "the player", "*": "the car", "R": "a robot" };
/** If more of one kind are left out, a list of them would not help. */
const FEW = 5;

/** This is true if a line of a roboti or lost_car input is a row of its grid. */
export function isRow(line: string): boolean {
  return /^[.*XRI]+$/.test(line);
}

export function thingsLeftOut(input: string, { window }: Excerpt): string[] {
  const { top, bottom, left, right } = window!;
  const rows = [...linesOf(input).entries()].filter(([, text]) => isRow(text));

  function* placesOf(symbol: string): Generator<string> {
    for (const [row, [line, text]] of rows.entries()) {
      for (
        let column = text.indexOf(symbol);
        column >= 0;
        column = text.indexOf(symbol, column + 1)
      ) {
        const isShown = line >= top && line < bottom && column >= left && column < right;
        if (!isShown) yield `row ${row + 1}, column ${column + 1}`;
      }
    }
  }

  return Object.entries(THINGS).flatMap(([symbol, name]) => {
    const places = [...placesOf(symbol).take(FEW + 1)];
    return places.length > FEW ? [] : places.map((place) => `(Not shown: ${name} in ${place}.)`);
  });
}

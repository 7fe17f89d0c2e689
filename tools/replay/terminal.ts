// A film as text, frame after frame.
import type { GridSize } from "../../lib/grid.ts";
import {
  cellFor,
  type Film,
  type FilmPlan,
  type Frame,
  type Ink,
  type Look,
} from "../kit/film/film.ts";
import { sumUp } from "./judged.ts";

/** What a person can still read in a terminal. */
const MOST = { rows: 50, columns: 50, lines: 12_000 };

const ANSI: Record<Ink, string> = {
  blue: "1;36",
  red: "1;31",
  amber: "1;33",
  violet: "1;35",
  grey: "2",
};

function linesIn({ rows }: GridSize, steps: number): number {
  return (steps + 1) * (rows + 2);
}

/** The films, unless they are too large to read as text. As far as it can, this tells before it plays. */
export function readable(plans: readonly FilmPlan[]): Film[] | undefined {
  if (plans.some(({ rows, columns }) => rows > MOST.rows || columns > MOST.columns)) {
    return undefined;
  }
  const films: Film[] = [];
  let lines = 0;
  for (const plan of plans) {
    // Within 50 cells a side a case is played in a moment, and a lost game is shorter than its plan.
    films.push(plan.make());
    lines += linesIn(plan, films.at(-1)!.steps);
    if (lines > MOST.lines) return undefined;
  }
  return films;
}

export function* filmToText(
  film: Film,
  { colour }: { colour: boolean },
): Generator<string> {
  const paint = ({ symbol, ink }: Look, letter: string = symbol): string =>
    colour && ink ? `\x1b[${ANSI[ink]}m${letter}\x1b[0m` : letter;
  const symbols = new Map(film.looks.map((look) => [cellFor(look), paint(look)]));

  function draw({ grid, pieces, caption }: Frame): string {
    const cells = Array.from(grid.cells, (cell) => symbols.get(cell));
    for (const { cell, look, letter } of pieces) {
      cells[cell] = paint(look, letter);
    }
    const rows = cells.map((cell, i) => cell + ((i + 1) % grid.columns ? " " : "\n"));
    return `\n${caption}\n${rows.join("")}`;
  }

  yield `${film.looks.map((look) => `${paint(look)} ${look.name}`).join("   ")}\n`;
  for (let step = 0; step <= film.steps; step++) yield draw(film.frame(step));
  const summary = sumUp(film);
  if (summary) yield `\n${summary.text}\n`;
}

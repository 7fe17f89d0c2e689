// A batch problem's film, with a solution's output marked on its last frame.
import { cellOf, copyGrid, type Grid, type GridSize } from "../../../lib/grid.ts";
import { firstDifference, linesOf } from "../compare.ts";
import {
  cellFor,
  type Comparison,
  type Film,
  type FilmPlan,
  type Frame,
  type Look,
} from "./film.ts";
import type { BatchMistake } from "../mistake.ts";
import { counted } from "../wording.ts";

/** What the marking needs to know of a problem. */
export interface OutputRules {
  readonly input: string;
  readonly wanted: string;
  readonly given: string;
  /** The looks that may be missing or extra, and the symbol of a cell that has none of them. */
  readonly things: readonly { readonly look: Look; readonly name: string }[];
  readonly blank: string;
  /** A look that is printed as a blank, and that a mark must not hide. */
  readonly event?: Look;
  readonly mistakes: readonly BatchMistake[];
  describeDifference(given: string, wanted: string): string;
  linkFor?(given: string, film: Film): Comparison["link"];
}

/** In cells times steps. The mistakes are plain solutions, and must not hold up the page. */
const MOST_WORK = 1_000_000;

/** Each has a symbol for the first kind of thing, and one for the second. */
const MARKS = {
  missing: { symbols: "-_", ink: "blue", words: "is missing from" },
  extra: { symbols: "+#", ink: "red", words: "is extra in" },
} as const;
const WRONG: Look = {
  symbol: "?",
  name: "your output has another symbol, or none",
  ground: "floor",
  ink: "violet",
  mark: "wrong",
};

function markedLooks({ things }: OutputRules, mark: keyof typeof MARKS): Look[] {
  const { symbols, ink, words } = MARKS[mark];
  const style = { ground: "floor", ink, mark } as const;
  return things.map(({ look, name }, i) => ({
    ...look,
    ...style,
    symbol: symbols[i],
    name: `${name} ${words} your output`,
  }));
}

/** The look of each cell that differs. None if either output is not the film's grid at all. */
function findMarks(grid: Grid, rules: OutputRules): Map<number, Look> {
  const marks = new Map<number, Look>();
  const wanted = linesOf(rules.wanted);
  const given = linesOf(rules.given);
  const symbols = rules.things.map(({ look }) => look.symbol);
  const isGrid = (rows: string[]): boolean =>
    rows[0]?.length === grid.columns &&
    rows.some((row) => [rules.blank, ...symbols].some((symbol) => row.includes(symbol)));
  if (!isGrid(wanted) || !isGrid(given)) return marks;

  const [missing, extra] = [markedLooks(rules, "missing"), markedLooks(rules, "extra")];
  const { event } = rules;
  const atEvent = event &&
    {
      ...extra[0],
      symbol: "%",
      name: `${extra[0].name}, at an ${event.name}`,
      ground: event.ground,
      figure: event.figure,
    };
  for (let row = 0; row < grid.rows; row++) {
    if (wanted[row] === given[row]) continue;
    for (let column = 0; column < grid.columns; column++) {
      const right = wanted[row][column];
      const found = given[row]?.[column];
      if (found === right) continue;
      let look: Look | undefined;
      if (found === rules.blank) look = missing[symbols.indexOf(right)];
      if (right === rules.blank) look = extra[symbols.indexOf(found)];
      const cell = cellOf({ row, column }, grid);
      if (event && look === extra[0] && grid.cells[cell] === cellFor(event)) look = atEvent;
      marks.set(cell, look ?? WRONG);
    }
  }
  return marks;
}

function countMarks(marks: Map<number, Look>): string {
  const counts = { missing: 0, extra: 0, wrong: 0 };
  for (const { mark } of marks.values()) counts[mark!]++;
  const parts = Object.entries(counts).filter(([, count]) => count > 0).map(([mark, count]) =>
    `${count.toLocaleString("en")} ${mark === "wrong" ? "with another symbol" : mark}`
  );
  return marks.size > 0 ? `Wrong in ${counted(marks.size, "cell")}: ${parts.join(", ")}.` : "";
}

/** One case cannot tell apart the mistakes that fit it, so this gives them all. */
function describeMistakes({ input, given, mistakes }: OutputRules): string {
  const fitting = mistakes.filter(({ verdict, solve }) => {
    const output = verdict === undefined ? solve(input) : undefined;
    return output !== undefined && !firstDifference(given, output);
  });
  if (fitting.length === 0) return "";
  const causes = fitting.map(({ when }) => when).join("; or that ");
  return `One case cannot tell, but the cause may be that ${causes}.`;
}

/** The one plan of a batch problem's case: its film, with a solution's output if there is one. */
export function planOf(
  { rows, columns }: GridSize,
  { steps, play, given, rules }: {
    steps: number;
    play(): Film;
    given: string | undefined;
    rules(): Omit<OutputRules, "given">;
  },
): FilmPlan[] {
  const make = (): Film =>
    given === undefined ? play() : filmWithOutput(play(), { ...rules(), given });
  return [{ rows, columns, steps, make }];
}

function filmWithOutput(film: Film, rules: OutputRules): Film {
  const { given, wanted } = rules;
  const outputs = { given, wanted };
  if (!firstDifference(given, wanted)) {
    return { ...film, comparison: { right: true, summary: "Your output is right.", outputs } };
  }

  const last = film.frame(film.steps).grid;
  const marks = findMarks(last, rules);
  const isSmall = last.cells.length * film.steps <= MOST_WORK;
  const difference = rules.describeDifference(given, wanted);
  const summary = `Your output is wrong: ${difference}. ${countMarks(marks)}`;
  const link = rules.linkFor?.(given, film);

  function frame(step: number): Frame {
    const plain = film.frame(step);
    if (step < film.steps || marks.size === 0) return plain;
    const grid = copyGrid(plain.grid);
    for (const [cell, look] of marks) grid.cells[cell] = cellFor(look);
    return { ...plain, grid };
  }

  return {
    ...film,
    looks: [...new Set(marks.values()), ...film.looks],
    comparison: {
      right: false,
      summary: summary.trim(),
      guess: isSmall ? describeMistakes(rules) : undefined,
      cells: [...marks.keys()],
      link,
      outputs,
    },
    frame,
  };
}

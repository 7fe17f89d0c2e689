// A batch problem's film, with a solution's output marked on its last frame.
import { copyGrid, type Grid, type GridSize, pointOf } from "../../../lib/grid.ts";
import { show } from "../../../lib/text.ts";
import { firstDifference, linesOf, type Outputs } from "../compare.ts";
import { compareOutputs, describeComparison, marksOf, type OutputRules } from "../comparison.ts";
import type { BatchMistake } from "../mistake.ts";
import {
  type Attempted,
  cellFor,
  type Film,
  type FilmPlan,
  type Frame,
  type Link,
  type Look,
} from "./film.ts";

/** What the marking needs to know of a problem and its case. */
interface Marking {
  readonly input: string;
  readonly wanted: string;
  readonly rules: OutputRules;
  /** How each of the rules' things looks, and what it is called. */
  readonly things: readonly { readonly look: Look; readonly name: string }[];
  /** A look that is printed as a blank, and that a mark must not hide. */
  readonly event?: Look;
  readonly mistakes: readonly BatchMistake[];
  linkFor?(given: string, film: Film): Link | undefined;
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
  name: "your output has another symbol",
  ground: "floor",
  ink: "violet",
  mark: "wrong",
};

function markedLooks({ things }: Marking, mark: keyof typeof MARKS): Look[] {
  const { symbols, ink, words } = MARKS[mark];
  const style = { ground: "floor", ink, mark } as const;
  return things.map(({ look, name }, i) => ({
    ...look,
    ...style,
    symbol: symbols[i],
    name: `${name} ${words} your output`,
  }));
}

/** The look of each cell of the last frame's `grid` that has a mark. */
function looksOfMarks(grid: Grid, outputs: Outputs, marking: Marking): Map<number, Look> {
  const { rules, event } = marking;
  const looks = { missing: markedLooks(marking, "missing"), extra: markedLooks(marking, "extra") };
  const [extra] = looks.extra;
  const atEvent = event && {
    ...extra,
    symbol: "%",
    name: `${extra.name}, at an ${event.name}`,
    ground: event.ground,
    figure: event.figure,
  };
  return new Map(
    marksOf(outputs, rules).map(({ cell, kind, symbol }) => {
      const look = kind === "wrong" ? WRONG : looks[kind][rules.things.indexOf(symbol)];
      const isAtEvent = atEvent && look === extra && grid.cells[cell] === cellFor(event);
      return [cell, isAtEvent ? atEvent : look];
    }),
  );
}

/** One case cannot tell apart the mistakes that fit it, so this gives them all. */
function describeMistakes(given: string, { input, mistakes }: Marking): string {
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
  { steps, play, attempt, marking }: {
    steps: number;
    play(): Film;
    attempt: Attempted | undefined;
    marking(): Marking;
  },
): FilmPlan[] {
  const make = (): Film => attempt ? filmWithOutput(play(), attempt, marking()) : play();
  return [{ rows, columns, steps, make }];
}

function filmWithOutput(film: Film, { text, wasStopped }: Attempted, marking: Marking): Film {
  const outputs = { given: text, wanted: marking.wanted, wasStopped };
  const comparison = compareOutputs(outputs, marking.rules);
  const last = film.frame(film.steps).grid;
  const marks = looksOfMarks(last, outputs, marking);
  const isWrong = comparison.kind === "wrong";
  const isSmall = last.cells.length * film.steps <= MOST_WORK;

  function frame(step: number): Frame {
    const plain = film.frame(step);
    if (step < film.steps || marks.size === 0) return plain;
    const grid = copyGrid(plain.grid);
    for (const [cell, look] of marks) grid.cells[cell] = cellFor(look);
    return { ...plain, grid };
  }

  function remarkOn(cell: number, step: number): string {
    if (step < film.steps || marks.get(cell) !== WRONG) return "";
    const { row, column } = pointOf(cell, last);
    const [found, wanted] = [text, marking.wanted].map((output) => linesOf(output)[row][column]);
    return `Yours is ${show(found ?? " ")}, and the right one is ${show(wanted)}.`;
  }

  return {
    ...film,
    looks: [...new Set(marks.values()), ...film.looks],
    review: {
      right: comparison.kind === "right",
      summary: describeComparison(comparison),
      guess: isWrong && isSmall ? describeMistakes(text, marking) : undefined,
      cells: [...marks.keys()],
      link: isWrong ? marking.linkFor?.(text, film) : undefined,
      outputs: { ...outputs, at: comparison.kind === "right" ? undefined : comparison.at },
    },
    remarkOn,
    frame,
  };
}

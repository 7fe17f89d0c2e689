// A film is what a problem shows of a case. The terminal and the page both draw it, and they know
// nothing of any problem's rules.
import type { Place } from "../../../lib/errors.ts";
import type { Grid, GridSize } from "../../../lib/grid.ts";
import type { Input } from "../../../lib/text.ts";
import type { Outputs } from "../compare.ts";
import type { FIGURES, MARKS } from "./figures.ts";

/** These are the names of the page's colours. */
export type Ground = "floor" | "wall" | "fog" | "glow";
export type Ink = "blue" | "red" | "amber" | "violet" | "grey";

/** Each look has its own symbol and figure, so that colour is never the only difference. */
export interface Look {
  /** This character stands for the look in a frame's grid, and in the terminal. */
  readonly symbol: string;
  readonly name: string;
  readonly ground?: Ground;
  readonly ink?: Ink;
  readonly figure?: keyof typeof FIGURES;
  /** This sign is drawn over the figure, in a cell where an output is wrong. */
  readonly mark?: keyof typeof MARKS;
}

/** This gives the byte that stands for a look in a frame's grid. */
export function cellFor({ symbol }: Look): number {
  return symbol.charCodeAt(0);
}

/** A piece stands on a cell. If it has a letter, that is shown instead of its symbol. */
interface Piece {
  readonly cell: number;
  readonly look: Look;
  readonly letter?: string;
}

export interface Stroke {
  readonly name: string;
  readonly ink: Ink;
  /** A bump stops at the edge of its second cell, and a jump is a dashed arc. */
  readonly form: "arrow" | "bump" | "jump" | "trail";
}

/** A line goes from one cell to another. `from` and `to` are indexes in the grid. */
export interface Line {
  readonly from: number;
  readonly to: number;
  readonly stroke: Stroke;
  /** A line of an earlier step is faint. */
  readonly faint?: boolean;
}

export interface Frame {
  /** Each cell is the symbol of one of the film's looks. */
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  readonly lines: readonly Line[];
  /** The caption says what this step did. */
  readonly caption: string;
  /** The link leads to a step that the caption mentions. */
  readonly link?: Link;
}

export interface Link {
  readonly label: string;
  readonly step: number;
}

/** An insight is the text and the lines that explain a picked cell, at one step. */
export interface Insight {
  readonly text: string;
  readonly lines?: readonly Line[];

  /** The view follows this cell. By default, it follows the picked one. */
  readonly follow?: number;
  /** The picked cell has no position because these cells had none, one step earlier. */
  readonly earlier?: readonly number[];
}

/** This gives the insight for a step, or `undefined` if it has nothing to say there. */
export type Explanation = (step: number) => Insight | undefined;

/** A review is what a film says about a solution's output or transcript. */
interface Review {
  readonly right: boolean;
  /** This is shown only if the page has no report from the judge. */
  readonly summary: string;
  /** This is shown after the summary, or after the judge's report. */
  readonly detail?: string;
  /**
   * This names the mistakes that fit this one case. It is not shown beside a report from the judge,
   * which has run more cases.
   */
  readonly guess?: string;
  /** These cells differ from the right output, at the last step. */
  readonly cells?: readonly number[];
  /** This leads to another step that shows what is wrong. */
  readonly link?: Link;
  /** These are both outputs. If they differ, `at` is the place of the first difference. */
  readonly outputs?: Outputs & { readonly at?: Place };
}

export interface Film {
  /** The frames are numbered from 0, which is the start, up to this number. */
  readonly steps: number;
  readonly looks: readonly Look[];
  readonly strokes: readonly Stroke[];
  readonly review?: Review;
  /** A label is a small text in the corner of a cell. The key is the cell's index. */
  readonly labels?: Readonly<Record<number, string>>;
  /** This is true if the texts name cells by their labels, which must then stay readable. */
  readonly needsLabels?: boolean;
  frame(step: number): Frame;
  /** This explains a cell at a step, if there is more to say than what the cell holds. */
  explain?(step: number, cell: number): Explanation | undefined;
  /** This gives a sentence that is shown after the names of what a cell holds. */
  remarkOn?(cell: number, step: number): string;
  /** The hint tells the user what a click on a cell will show. */
  readonly hint?: string;
  /** This is true if an insight may have `earlier` cells. */
  readonly asksEarlier?: boolean;
}

/** A plan has what we know of a film before its case is played. */
export interface FilmPlan extends GridSize {
  /** The film has at most this many steps. It is absent if only playing the case can tell. */
  readonly steps?: number;
  /** This is true if the solution failed on this map. */
  readonly failed?: boolean;
  make(): Film;
}

/** This is a solution's output or, for an interactive problem, its transcript. */
export interface Attempted {
  readonly text: string;
  /** This is true if the solution crashed or was killed. */
  readonly wasStopped?: boolean;
}

/** This gives a plan for each map of a case. It checks the input at once, and then the attempt. */
export type Films = (input: Input, attempt?: Attempted) => FilmPlan[];

export function countCells({ cells }: Grid, kind: number): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) count += Number(cells[i] === kind);
  return count;
}

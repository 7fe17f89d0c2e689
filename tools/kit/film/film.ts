// What a problem shows of a case. The terminal and the page both draw this,
// and know nothing of any problem's rules.
import type { Place } from "../../../lib/errors.ts";
import type { Grid, GridSize } from "../../../lib/grid.ts";
import type { Input } from "../../../lib/text.ts";
import type { Outputs } from "../compare.ts";
import type { FIGURES, MARKS } from "./figures.ts";

/** The names of the page's colours. */
export type Ground = "floor" | "wall" | "fog" | "glow";
export type Ink = "blue" | "red" | "amber" | "violet" | "grey";

/** How a thing looks. Each has a symbol and a figure of its own, so colour is never the only sign. */
export interface Look {
  /** In a frame's grid, and in the terminal. */
  readonly symbol: string;
  readonly name: string;
  readonly ground?: Ground;
  readonly ink?: Ink;
  readonly figure?: keyof typeof FIGURES;
  /** A sign over the figure, for a cell in which an output is wrong. */
  readonly mark?: keyof typeof MARKS;
}

/** The byte that stands for a look in a frame's grid. */
export function cellFor({ symbol }: Look): number {
  return symbol.charCodeAt(0);
}

/** Something that stands on a cell, with a letter in place of its symbol. */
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

/** From one cell to another, by index. */
export interface Line {
  readonly from: number;
  readonly to: number;
  readonly stroke: Stroke;
  /** Of an earlier step. */
  readonly faint?: boolean;
}

export interface Frame {
  /** Each cell is the symbol of one of the film's looks. */
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  readonly lines: readonly Line[];
  /** What this step did. */
  readonly caption: string;
  /** To a step of which the caption speaks. */
  readonly link?: Link;
}

export interface Link {
  readonly label: string;
  readonly step: number;
}

/** What is said and drawn of a picked cell, at one step. */
export interface Insight {
  readonly text: string;
  readonly lines?: readonly Line[];

  /** The cell to keep in sight, if that is not the picked one. */
  readonly follow?: number;
  /** The cells that had no position one step earlier, which is the cause. */
  readonly earlier?: readonly number[];
}

/** An insight for each step to which it belongs. */
export type Explanation = (step: number) => Insight | undefined;

/** What a film shows of a solution's output or transcript. */
interface Review {
  readonly right: boolean;
  /** In the place of a judge's word, where there is none. */
  readonly summary: string;
  /** What is told beside either. */
  readonly detail?: string;
  /** The mistakes that fit this one case. It is not shown beside the word of a judge, which has run more. */
  readonly guess?: string;
  /** The cells that differ, at the last step. */
  readonly cells?: readonly number[];
  /** Another step that shows what is wrong. */
  readonly link?: Link;
  /** With the place of their first difference, if they have one. */
  readonly outputs?: Outputs & { readonly at?: Place };
}

export interface Film {
  /** The frames are numbered from 0, the start, to this. */
  readonly steps: number;
  readonly looks: readonly Look[];
  readonly strokes: readonly Stroke[];
  readonly review?: Review;
  /** Small print, by cell. */
  readonly labels?: Readonly<Record<number, string>>;
  /** Whether its texts name the cells by their labels, so that those must stay large enough to read. */
  readonly needsLabels?: boolean;
  frame(step: number): Frame;
  /** Why a cell is as it is at a step, if there is more to say than what it holds. */
  explain?(step: number, cell: number): Explanation | undefined;
  /** A sentence that is added to what a cell holds. */
  remarkOn?(cell: number, step: number): string;
  /** What a click on a cell will tell. */
  readonly hint?: string;
  /** Whether an insight may have `earlier` cells. */
  readonly asksEarlier?: boolean;
}

/** What is known of a film before its case is played. */
export interface FilmPlan extends GridSize {
  /** At the most; absent if only playing tells. */
  readonly steps?: number;
  /** Whether a solution failed on this map. */
  readonly failed?: boolean;
  make(): Film;
}

/** A solution's output or, for an interactive problem, its transcript. */
export interface Attempted {
  readonly text: string;
  /** Whether the solution crashed or was killed. */
  readonly wasStopped?: boolean;
}

/** A plan for each map of a case. Checks the input at once, and then the attempt. */
export type Films = (input: Input, attempt?: Attempted) => FilmPlan[];

export function countCells({ cells }: Grid, kind: number): number {
  let count = 0;
  for (let i = 0; i < cells.length; i++) count += Number(cells[i] === kind);
  return count;
}

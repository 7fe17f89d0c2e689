// This file chooses which part of a long text is shown, both in the terminal and in the page.
import type { Place } from "../../lib/errors.ts";
import { printable } from "../../lib/text.ts";
import { linesOf } from "./compare.ts";
import { counted } from "./wording.ts";

/** A text within this size is shown whole. */
const WHOLE = { lines: 12, columns: 72 };
/** A larger text shows this many lines on each side of the place of interest. */
const LINES_AROUND = 2;
/** This stands for what is left out. Three bare dots would be lost among a grid's dots. */
const CUT = "[…]";

export interface Excerpt {
  readonly title: string;
  readonly lines: readonly string[];
  /** This says which lines and columns of the text are shown. They are counted from 0. */
  readonly window?: { top: number; bottom: number; left: number; right: number };
}

/** This shows the first `most` lines of a text, with up to 400 characters of each. */
export function startOf(title: string, text: string, most: number = 20): Excerpt {
  const lines = linesOf(text);
  const shown = lines.slice(0, most).map((line) =>
    printable(line.replaceAll("\t", " ").slice(0, 400))
  );
  if (lines.length > most) shown.push(`… ${counted(lines.length - most, "more line")}`);
  return { title, lines: shown };
}

interface WindowOptions {
  /** The excerpt always shows this place. */
  readonly centre?: Place;
  /** If this is true, a caret (^) goes under that place. */
  readonly caret?: boolean;
  /**
   * A pinned line is always shown, if it is the first line or one of the last two. This is meant
   * for lines that are not rows of a grid.
   */
  isPinned?(line: string): boolean;
}

/** This gives the part of a line from column `left` on, with a mark where it is cut. */
function partOf(line: string, left: number): string {
  const right = left + WHOLE.columns;
  const part = line.slice(left, right).replaceAll("\t", " ");
  return printable((left > 0 ? `${CUT} ` : "") + part + (line.length > right ? ` ${CUT}` : ""));
}

function bothEndsOf(line: string): string {
  if (line.length <= WHOLE.columns) return partOf(line, 0);
  const half = WHOLE.columns / 2;
  return printable(`${line.slice(0, half)} ${CUT} ${line.slice(-half)}`);
}

/**
 * This shows all of a small text. Of a large one, it shows a window around one place:
 *
 *     1000 1000            a pinned line
 *     […]
 *     […] ..X..*.X. […]    the window: from line `top`, and from column `left`
 *              ^
 *     […]
 *     E S W […] N E S      a pinned line that is long
 */
export function excerptOf(
  title: string,
  text: string,
  { centre = { line: 1, column: 1 }, caret, isPinned }: WindowOptions,
): Excerpt {
  const lines = linesOf(text);
  while (caret && lines.length < centre.line) lines.push("");
  const isTall = lines.length > WHOLE.lines;
  const top = isTall ? Math.max(0, centre.line - 1 - LINES_AROUND) : 0;
  const bottom = isTall ? top + 2 * LINES_AROUND + 1 : lines.length;
  const left = centre.column > WHOLE.columns ? centre.column - WHOLE.columns / 2 : 0;
  const caretColumn = left > 0 ? `${CUT} `.length + centre.column - left : centre.column;

  const shown: string[] = [];
  for (const [i, line] of lines.entries()) {
    const isAtAnEnd = i === 0 || i >= lines.length - 2;
    if (isAtAnEnd && isPinned?.(line)) shown.push(bothEndsOf(line));
    else if (i >= top && i < bottom) shown.push(partOf(line, left));
    else if (shown.at(-1) !== CUT) shown.push(CUT);
    if (caret && i + 1 === centre.line) shown.push("^".padStart(caretColumn));
  }
  const place = ` (around line ${centre.line}, column ${centre.column})`;
  const window = { top, bottom, left, right: left + WHOLE.columns };
  return { title: isTall || left > 0 ? title + place : title, lines: shown, window };
}

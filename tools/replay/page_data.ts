// What a page is told, and how much it can show.
import type { FilmPlan } from "../kit/film/film.ts";
import { counted } from "../kit/wording.ts";
import type { Judged } from "./judged.ts";

/** A solution's output or transcript, and the name of its file. */
export interface NamedText {
  readonly name: string;
  readonly text: string;
}

export interface PageData {
  readonly problem: string;
  readonly input: string;
  readonly transcript?: NamedText;
  /** Its text is gzipped, in base64, as it may be as large as the input. */
  readonly output?: NamedText;
  readonly judged?: Judged;
  /** The index of the map to open with; by default the one that failed, or the first. */
  readonly map?: number;
}

/** Past these, a seek would take seconds. */
const MOST_CELLS = 2048 * 2048;
const MOST_CELLS_TIMES_STEPS = 1e10;

/** Why a page cannot show a case, if it cannot. */
export function tooLargeForPage(plans: readonly FilmPlan[]): string | undefined {
  for (const { rows, columns, steps = 0 } of plans) {
    const start = `this case is too large to show: found ${rows}×${columns} cells`;
    if (rows * columns > MOST_CELLS) {
      return `${start}, wanted at most ${counted(MOST_CELLS, "cell")}`;
    }
    const most = Math.floor(MOST_CELLS_TIMES_STEPS / (rows * columns));
    if (steps > most) {
      const allowed = counted(most, "step");
      return `${start} and ${counted(steps, "step")}, wanted at most ${allowed} at that size`;
    }
  }
}

// What is said of a solution: the judge's word if there is one, and else what this case shows.
import type { Excerpt } from "../kit/excerpt.ts";
import type { Film, FilmPlan } from "../kit/film/film.ts";

/** The judge's report, as its page tells it. */
export interface Judged {
  /** Whether the solution crashed or was killed. */
  readonly wasStopped: boolean;
  /** The verdict with its reason, and all that was found. They are shown as they are. */
  readonly lines: readonly string[];
  readonly stderr?: Excerpt;
}

/** The judge's word belongs to the map that failed or, if none did, to each. */
export function judgedOn(
  plans: readonly FilmPlan[],
  map: number,
  judged: Judged | undefined,
): Judged | undefined {
  return plans[map].failed || !plans.some(({ failed }) => failed) ? judged : undefined;
}

/** Nothing, if there is no solution to speak of. */
export function sumUp(
  { review }: Film,
  judged?: Judged,
): { right: boolean; text: string } | undefined {
  if (judged) {
    return { right: false, text: [...judged.lines, review?.detail ?? []].flat().join("\n") };
  }
  if (!review) return undefined;
  const { right, summary, detail, guess } = review;
  return { right, text: [summary, detail, guess].filter(Boolean).join(" ") };
}

// What is said of a solution: the judge's word first, if it has judged it, and then what this case shows.
import type { Film } from "../kit/film/film.ts";

export interface Judged {
  /** As in "RE: exit code 1". */
  readonly verdict?: string;
  /** The cause, the pattern and the mistake, as far as they were found. */
  readonly findings: readonly string[];
}

/** Nothing, if there is no solution to speak of. */
export function sumUp(
  { comparison }: Film,
  judged: Judged | undefined,
): { right: boolean; text: string } | undefined {
  if (!judged) {
    return comparison &&
      { right: comparison.right, text: [comparison.summary, comparison.guess].join(" ").trim() };
  }
  const { verdict, findings } = judged;
  const hasFailed = verdict !== undefined && verdict !== "AC";
  const onThisCase = comparison?.right && hasFailed
    ? "What it printed here is not the fault."
    : comparison?.summary;
  const lines = [verdict && `The judge's verdict is ${verdict}.`, ...findings, onThisCase];
  return {
    right: !hasFailed && comparison?.right === true,
    text: lines.filter(Boolean).join("\n"),
  };
}

// A report has all that the judge finds out about one solution. The terminal, a class's table, the
// page and --json (see json.ts) are all views of it.
import type { Skip } from "../judging/skip.ts";
import type { OutputComparison } from "../kit/comparison.ts";
import type { Verdict } from "../running/run.ts";
import type { Cause, Mistake, Note, Pattern } from "./findings.ts";

export interface Report {
  /** This is the source's path. A command has none. */
  readonly file?: string;
  /** These are the program's other files, by their paths from the source's folder. */
  readonly uses?: readonly string[];
  /** These programs in other rows use this source. Their paths start from its folder. */
  readonly partOf?: readonly string[];
  readonly verdict: Verdict | "SKIP";
  /** For a SKIP, this says why the solution was not judged. */
  readonly skip?: Skip;
  readonly passed: number;
  readonly cases: number;
  /** This many cases were left when the judging of this solution stopped. */
  readonly notRun: number;
  readonly seed?: number;
  /** This is the wall-clock time of the slowest run, or of the slowest map in a dialogue. */
  readonly slowestSeconds: number;
  /**
   * This is the longest time that counted against the limit. It is here only if `slowestSeconds`
   * would mislead: waiting has taken that over the limit or, after a time-out, far above this time.
   */
  readonly chargedSeconds?: number;
  /** These two are the highest of any run. Each is absent where the system cannot tell it. */
  readonly cpuSeconds?: number;
  readonly peakMegabytes?: number;
  /** These count the moves on each map that was played. */
  readonly moves?: { readonly yours: Spread; readonly ours: Spread };
  /** After an AC, this has the first case with output on stderr, and that output's start. */
  readonly stderr?: { readonly case: string; readonly text: string };
  readonly failure?: Failure;
  /** The solution fails here, but it passes the cases of the variant with this name. */
  readonly passesVariant?: string;
  /** In a class, this file holds the report as text. */
  readonly reportFile?: string;
  readonly notes: readonly Note[];
}

/** This gives the figures of a solution that has run no case. */
export function nothingRun(
  { count, seed }: { count: number; seed?: number },
): Omit<Report, "verdict" | "notes"> {
  return { passed: 0, cases: count, notRun: count, seed, slowestSeconds: 0 };
}

export interface Spread {
  readonly mean: number;
  readonly worst: number;
}

export interface Failure {
  /** For a CE, this and `input` are empty. */
  readonly case: string;
  readonly reason: string;
  readonly shrunk: boolean;
  readonly input: string;
  readonly wanted?: string;
  readonly given?: string;
  /** This is true if `given` is only the start of an output that we cut off. */
  readonly isEndless?: boolean;
  readonly comparison?: OutputComparison;
  readonly hidden?: string;
  /** This is the whole transcript. --json has only its end, as the rest is in the saved file. */
  readonly transcript?: string;
  readonly transcriptEnd?: string;
  /** These are the moves up to the one that the reason mentions, with their replies. */
  readonly transcriptAtMove?: string;
  readonly cause?: Cause;
  readonly pattern?: Pattern;
  /** These are the lines that matter of the solution's stderr, or a CE's message. */
  readonly stderr: string;
  /** For a CE, this is the line of the message that states the first error. */
  readonly firstError?: string;
  readonly mistake?: Mistake;
  /** This is absent if the case could not be saved. */
  readonly saved?: Saved;
}

export interface Saved {
  readonly file: string;
  /** This file holds the solution's output. An interactive problem has `transcript` instead. */
  readonly output?: string;
  readonly transcript?: string;
  /** The page is absent if it could not be written, or if the case is too large. */
  readonly page?: string;
  readonly isTooLargeForPage?: boolean;
  /** This command runs the case again. It is quoted for the user's shell. */
  readonly rerun: string;
}

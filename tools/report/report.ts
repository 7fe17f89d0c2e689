// What the judge finds out about one solution. The terminal, a class's table, the page and --json
// (see json.ts) are all views of this.
import type { Skip } from "../judging/skip.ts";
import type { OutputComparison } from "../kit/comparison.ts";
import type { Verdict } from "../running/run.ts";
import type { Cause, Mistake, Note, Pattern } from "./findings.ts";

export interface Report {
  /** The source file, if the solution was given as one. */
  readonly file?: string;
  /** The other files of its program, by their paths from the source's folder. */
  readonly uses?: readonly string[];
  /** The programs in other rows that use this source, by their paths from its folder. */
  readonly partOf?: readonly string[];
  readonly verdict: Verdict | "SKIP";
  /** For SKIP: why nothing of it was judged. */
  readonly skip?: Skip;
  readonly passed: number;
  readonly cases: number;
  /** Those that came after the judging of this solution had stopped. */
  readonly notRun: number;
  readonly seed?: number;
  /** Wall-clock time: of the slowest run or, in an interactive problem, of the slowest map. */
  readonly slowestSeconds: number;
  /** Only if waits have taken that over the limit, or far beyond a time-out: the most that counted against the limit. */
  readonly chargedSeconds?: number;
  /** The most in any run. Each is absent where the system cannot tell it. */
  readonly cpuSeconds?: number;
  readonly peakMegabytes?: number;
  /** On each map that was played. */
  readonly moves?: { readonly yours: Spread; readonly ours: Spread };
  /** After AC: the first case on which the solution wrote to stderr, and the first lines. */
  readonly stderr?: { readonly case: string; readonly text: string };
  readonly failure?: Failure;
  /** The variant whose cases it passes, though it fails these. */
  readonly passesVariant?: string;
  /** In a class: the file that holds this report in words. */
  readonly reportFile?: string;
  readonly notes: readonly Note[];
}

/** The figures of a solution that has run no case. */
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
  /** For CE, this and `input` are empty. */
  readonly case: string;
  readonly reason: string;
  readonly shrunk: boolean;
  readonly input: string;
  readonly wanted?: string;
  readonly given?: string;
  /** Whether `given` is only the start of an output that we cut off. */
  readonly isEndless?: boolean;
  readonly comparison?: OutputComparison;
  readonly hidden?: string;
  /** All of it. --json has only its end, as the rest is in the saved file. */
  readonly transcript?: string;
  readonly transcriptEnd?: string;
  /** The moves up to the one of which the reason speaks, with their replies. */
  readonly transcriptAtMove?: string;
  readonly cause?: Cause;
  readonly pattern?: Pattern;
  /** The lines that matter of the solution's stderr; for CE, the compiler's message. */
  readonly stderr: string;
  /** For CE: the line of that message which states the first error. */
  readonly firstError?: string;
  readonly mistake?: Mistake;
  /** Absent if the case could not be saved. */
  readonly saved?: Saved;
}

export interface Saved {
  readonly file: string;
  /** The file with the solution's output or, in an interactive problem, with the transcript. */
  readonly output?: string;
  readonly transcript?: string;
  /** Absent if it could not be written, or if the case is too large. */
  readonly page?: string;
  readonly isTooLargeForPage?: boolean;
  /** A command, quoted for the user's shell. */
  readonly rerun: string;
}

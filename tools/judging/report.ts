// What the judge finds out about one solution. With --json, this is the output.
import type { Verdict } from "../running/run.ts";

export interface Report {
  /** The source file, if the solution was given as one. */
  readonly file?: string;
  readonly verdict: Verdict;
  readonly passed: number;
  readonly cases: number;
  /** Those that came after the judging of this solution had stopped. */
  readonly notRun: number;
  readonly seed?: number;
  /** Wall-clock time: of the slowest run or, in an interactive problem, of the slowest map. */
  readonly slowestSeconds: number;
  /** Only if that is over the limit in a run that was not TLE: the most that counted against the limit. */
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
  /** Sentences that may help. */
  readonly notes: readonly string[];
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
  readonly hidden?: string;
  readonly transcriptEnd?: string;
  /** The moves up to the one of which the reason speaks, with their replies. */
  readonly transcriptAtMove?: string;
  /** What a run of the solution has shown to be wrong with it. */
  readonly cause?: Cause;
  /** What the small cases that it fails have in common, with their counts. */
  readonly pattern?: { readonly text: string };
  /** The lines that matter of the solution's stderr; for CE, the compiler's message. */
  readonly stderr: string;
  /** The classic mistake that gives the same outputs, if just one does: its name, and two sentences. */
  readonly mistake?: { readonly name: string; readonly text: string; readonly mend: string };
  /** Absent if the case could not be saved. */
  readonly saved?: Saved;
}

export interface Cause {
  readonly kind:
    | "exception"
    | "undefined-behaviour"
    | "recursion"
    | "exit-code"
    | "ignores-input"
    | "unflushed"
    | "leftover-state"
    | "unsteady"
    | "slow"
    | "stuck";
  /** One line or more. */
  readonly text: string;
}

export interface Saved {
  readonly file: string;
  /** The file with the solution's output or, in an interactive problem, with the transcript. */
  readonly output?: string;
  readonly transcript?: string;
  /** Commands, quoted for the user's shell. */
  readonly rerun: string;
  readonly replay: string;
}

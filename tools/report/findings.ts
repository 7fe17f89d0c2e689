// These values are what the judge can find out about a solution. words.ts turns them into English.
import type { Progress } from "../kit/dialogue.ts";
import type { Verdict } from "../running/run.ts";

/** This is a line of the user's source. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
  /** The line's text is known only if the solution was given as a source file. */
  readonly code?: string;
}

/** The language's runtime has reported this crash. */
export interface Crash {
  readonly kind: "exception" | "recursion";
  /** The message is the runtime's own, if it printed one. */
  readonly message?: string;
  readonly at?: SourceLine;
  /** If the program looked for a file, this is the code that reads stdin in its language. */
  readonly readsStdin?: string;
}

export interface UndefinedBehaviour {
  readonly kind: "undefined-behaviour";
  readonly fault:
    | "index"
    | "container-index"
    | "empty-container"
    | "no-return"
    | "outside-array"
    | "freed-memory"
    | "wild-address"
    | "passes-unoptimised"
    | "other";
  /**
   * These come from the sanitizer's report. For example, they are the index and the array's type.
   */
  readonly details: readonly string[];
  readonly at?: SourceLine;
}

export interface IgnoresInput {
  readonly kind: "ignores-input";
  /** This many different inputs gave the same output. */
  readonly inputs: number;
  readonly printsNothing: boolean;
  readonly mayOpenFiles: boolean;
  /** The source has a writer of this name, such as `PrintWriter`, and never flushes it. */
  readonly unflushedWriter?: string;
}

export interface Unflushed {
  readonly kind: "unflushed";
  readonly line: string;
  /** The judge gets the line only with this change. */
  readonly needs: "line-break" | "no-buffer" | "closed-input";
}

/**
 * These times are those that count against the limit. They are wall-clock times only where the
 * system tells nothing better.
 */
export interface Slow {
  readonly kind: "slow";
  readonly timeLimit: number;
  /** The case took this long. If it has not ended, we stopped it after this long. */
  readonly seconds: number;
  readonly hasEnded: boolean;
  /** This is the verdict on the case with more time. If it never ended, a smaller case gave it. */
  readonly verdictAtEnd: Verdict;
  readonly isTiny: boolean;
  /** This is true if an empty grid of this size, with one step, takes over half the limit. */
  readonly isSlowWhenBare: boolean;
  /**
   * The time grows by `factor` when `size` doubles. A size is listed only if several runs agree.
   */
  readonly growth: readonly { readonly size: string; readonly factor: number }[];
  /** This sentence says what is fast enough. It is only for a run far over the limit. */
  readonly speedNeeded?: string;
}

export type Stuck =
  & { readonly kind: "stuck" }
  & (
    | {
      /** It is "unknown" where the system tells no CPU time. */
      readonly how: "computing" | "asleep" | "unknown";
      readonly seconds: number;
      readonly isTiny: boolean;
      readonly progress?: Progress;
    }
    | { readonly how: "waiting"; readonly progress: Progress; readonly mayBeBuffered: boolean }
    | { readonly how: "repeating"; readonly moves: number; readonly round: number }
  );

export interface UnplayedSteps {
  readonly kind: "unplayed-steps";
  /** This is the problem's word for a step, such as "move". */
  readonly step: string;
  /** The output is right for these steps. A number, such as 3, means the first 3 steps. */
  readonly played: "none" | "all-but-last" | "first-half" | number;
  /** We have seen that on this many different cases. */
  readonly cases: number;
}

export interface CarriedState {
  readonly kind: "carried-state";
  readonly step: string;
  readonly steps: number;
  /** This is true if some state had several positions. An input can start from only one. */
  readonly hasSeveralPositions: boolean;
  /** If the output is the right answer for fewer steps, this says for how many. */
  readonly rightAfter?: number;
}

/** A cause is a fault that a run of the solution has shown. */
export type Cause =
  | Crash
  | UndefinedBehaviour
  | IgnoresInput
  | Unflushed
  | Slow
  | Stuck
  | UnplayedSteps
  | CarriedState
  | { readonly kind: "exit-code"; readonly code: number }
  | { readonly kind: "leftover-state"; readonly map: number }
  | { readonly kind: "unsteady" };

/**
 * A pattern is what the small failing cases have in common. If it has no traits, the solution fails
 * nearly all small cases.
 */
export interface Pattern {
  readonly kind: "pattern";
  readonly traits: readonly string[];
  readonly failed: number;
  /** `such` counts the cases that have all the traits, and `others` counts the rest. */
  readonly such: number;
  readonly others: number;
}

/** This classic mistake gives the same outputs as the solution. */
export interface Mistake {
  readonly kind: "mistake";
  readonly name: string;
  readonly when: string;
  readonly mend: string;
}

export interface Threshold {
  readonly kind: "threshold";
  readonly measure: string;
  readonly fails: number;
  readonly passes: number;
}

/** The smallest failing case is still large, though no single measure was shown to matter. */
export interface StaysLarge {
  readonly kind: "stays-large";
  readonly measures: Readonly<Record<string, number>>;
  /** The solution has passed this many smaller cases that were cut from it. */
  readonly passed: number;
}

export interface PassesVariant {
  readonly kind: "variant";
  readonly name: string;
  readonly about: string;
  readonly passed: number;
  /** If the solution failed some of the variant's cases, this says which. It follows "where". */
  readonly except?: string;
}

/** The program has passed this case, but a build with the sanitizers has found a fault there. */
export interface HiddenFault {
  readonly kind: "hidden-fault";
  readonly case: string;
  readonly fault: UndefinedBehaviour;
}

/** A task is one part of the search for the reason of a failure. */
export type Task = "shrinking" | "cause" | "threshold" | "pattern" | "mistake" | "variant";

export interface CutShort {
  readonly kind: "cut-short";
  readonly by: "budget" | "wall-clock" | "interrupt";
  readonly tasks: readonly Task[];
}

/** A note may help the user, though it is not the cause. */
export type Note =
  | Threshold
  | StaysLarge
  | CarriedState
  | PassesVariant
  | CutShort
  | Crash
  | UndefinedBehaviour
  | HiddenFault
  | { readonly kind: "invalid-test"; readonly case: string; readonly fault: string }
  | { readonly kind: "warning"; readonly message: string; readonly at: SourceLine }
  | { readonly kind: "no-sanitizers" }
  | { readonly kind: "unpromised"; readonly when: string }
  | { readonly kind: "much-memory"; readonly megabytes: number; readonly usual: number }
  | { readonly kind: "unchecked-memory"; readonly limit: number }
  /** With no `timeOuts`, it was Ctrl-C that stopped the judging. */
  | { readonly kind: "not-run"; readonly timeOuts?: number; readonly cases: number }
  | { readonly kind: "passed-alone"; readonly case: string }
  | { readonly kind: "shared-folder"; readonly jobs: number }
  | { readonly kind: "compiles-with"; readonly flag: string }
  | { readonly kind: "no-gnu-header" };

export type Finding = Cause | Pattern | Mistake | Note;

/** To see whether a slow solution ends, we give it this many times the limit. */
export const MORE_TIME = 2.5;
/** A run that takes this many times the limit will not pass by luck. */
export const WELL_OVER = 1.5;

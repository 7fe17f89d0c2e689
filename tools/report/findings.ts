// What the judge can find out about a solution, as values. words.ts turns them into English.
import type { Progress } from "../kit/dialogue.ts";
import type { Verdict } from "../running/run.ts";

/** A line of the user's source. */
export interface SourceLine {
  readonly file: string;
  readonly line: number;
  /** Its text, if the solution was given as a source file. */
  readonly code?: string;
}

/** A crash that the runtime has reported. */
export interface Crash {
  readonly kind: "exception" | "recursion";
  /** In the runtime's own words, if it had any. */
  readonly message?: string;
  readonly at?: SourceLine;
  /** If it looked for a file: the code that reads stdin in its language. */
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
  /** The parts of the sanitizer's report that tell more, such as the index and the array's type. */
  readonly details: readonly string[];
  readonly at?: SourceLine;
}

export interface IgnoresInput {
  readonly kind: "ignores-input";
  /** How many different ones gave the same output. */
  readonly inputs: number;
  readonly printsNothing: boolean;
  readonly mayOpenFiles: boolean;
  /** The name of a writer in its source, which has no flush. */
  readonly unflushedWriter?: string;
}

export interface Unflushed {
  readonly kind: "unflushed";
  readonly line: string;
  /** What it takes for the judge to get that line. */
  readonly needs: "line-break" | "no-buffer" | "closed-input";
}

/** Its times are those that count against the limit: never time on the wall clock, where the system tells more. */
export interface Slow {
  readonly kind: "slow";
  readonly timeLimit: number;
  /** The time that this case took or, if it has not ended, was given. */
  readonly seconds: number;
  readonly hasEnded: boolean;
  /** The verdict on this case or, if it has not ended, on a smaller one. */
  readonly verdictAtEnd: Verdict;
  readonly isTiny: boolean;
  /** Whether an empty grid of this size, with one step, takes over half the limit. */
  readonly isSlowWhenBare: boolean;
  /** By how much the time grows as a size doubles, for each size on which several runs agree. */
  readonly growth: readonly { readonly size: string; readonly factor: number }[];
  /** What is fast enough, if it is several times over the limit. */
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
  /** What a step is called. */
  readonly step: string;
  /** A number stands for the first so many. */
  readonly played: "none" | "all-but-last" | "first-half" | number;
  /** On how many different cases that was so. */
  readonly cases: number;
}

export interface CarriedState {
  readonly kind: "carried-state";
  readonly step: string;
  readonly steps: number;
  /** Whether a state had several positions, which no input can start from at once. */
  readonly hasSeveralPositions: boolean;
  /** If its output is the right answer for fewer steps: how many. */
  readonly rightAfter?: number;
}

/** What a run of the solution has shown to be wrong with it. */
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

/** What the small cases that it fails have in common. With no traits, it fails nearly all of them. */
export interface Pattern {
  readonly kind: "pattern";
  readonly traits: readonly string[];
  readonly failed: number;
  /** How many cases have all the traits, and how many do not. */
  readonly such: number;
  readonly others: number;
}

/** A classic mistake that gives the same outputs. */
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

/** The smallest failing case is still large, though no one measure was shown to matter. */
export interface StaysLarge {
  readonly kind: "stays-large";
  readonly measures: Readonly<Record<string, number>>;
  /** How many cases that were cut from it have passed. */
  readonly passed: number;
}

export interface PassesVariant {
  readonly kind: "variant";
  readonly name: string;
  readonly about: string;
  readonly passed: number;
  /** Ends the words "except where …", if it failed such cases. */
  readonly except?: string;
}

/** The program has passed this case, but a build with the sanitizers has found a fault there. */
export interface HiddenFault {
  readonly kind: "hidden-fault";
  readonly case: string;
  readonly fault: UndefinedBehaviour;
}

/** The parts of the search for a failure's reason. */
export type Task = "shrinking" | "cause" | "threshold" | "pattern" | "mistake" | "variant";

export interface CutShort {
  readonly kind: "cut-short";
  readonly by: "budget" | "wall-clock" | "interrupt";
  readonly tasks: readonly Task[];
}

/** What may help, though it is not the cause. */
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

/** How many times the limit a solution gets, to show whether it ends. */
export const MORE_TIME = 2.5;
/** A run that takes this many times the limit will not pass by luck. */
export const WELL_OVER = 1.5;

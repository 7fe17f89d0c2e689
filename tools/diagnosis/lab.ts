// Where a failing solution is tried again and again, within a budget.
import { InputError } from "../../lib/errors.ts";
import type { Input } from "../../lib/text.ts";
import { SMALL_INPUT } from "../judging/scores.ts";
import type { Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";
import { orRefusal } from "../kit/strict_format.ts";
import { compile, type Program, type SourceFile } from "../running/compile.ts";
import type { Limits, RunOptions } from "../running/run.ts";

/** Puts a case to the solution. `changes` are how the run differs from those that it was judged by. */
export type Runner = (input: Input, changes: Partial<RunOptions>) => Promise<Trial>;

/** What is tried, and how it was judged. */
export interface Subject extends Limits {
  readonly problem: Problem;
  readonly runner: Runner;
  readonly program: Program;
  /** Absent for a command. */
  readonly source?: SourceFile;
  /** Ctrl-C. */
  readonly signal?: AbortSignal;
}

/** What is known of a time-out, from the search for a good case. */
interface Timing {
  /** The seconds that a tiny case takes, if one has ended. */
  startUp?: number;
  /** A smaller case on which the solution ends, but takes so long that it is slow, and not stuck. */
  slowCase?: Trial;
  /** The failing case with more time. */
  longRun?: Trial;
}

export class Lab {
  readonly problem: Problem;
  /** The runs on small cases that differed from the judging in nothing but the case. */
  readonly seen: Trial[] = [];
  /** Sentences that are worth telling, though they are not a cause. */
  readonly notes: string[] = [];
  readonly timing: Timing = {};
  #deadline = Infinity;
  #interrupt: AbortSignal;
  #signal: AbortSignal;

  constructor(readonly subject: Subject) {
    this.problem = subject.problem;
    this.#signal = this.#interrupt = subject.signal ?? new AbortController().signal;
  }

  /** Starts a new budget, or with `Infinity` lifts it. */
  allow(seconds: number): void {
    const timeUp = seconds < Infinity ? [AbortSignal.timeout(Math.ceil(seconds * 1000))] : [];
    this.#signal = AbortSignal.any([...timeUp, this.#interrupt]);
    this.#deadline = Date.now() + seconds * 1000;
  }

  get secondsLeft(): number {
    return this.#signal.aborted ? 0 : Math.max(0, (this.#deadline - Date.now()) / 1000);
  }

  /** Gives nothing if the budget ends first, or the user does. */
  async run(input: Input, changes?: Partial<RunOptions>): Promise<Trial | undefined> {
    if (this.secondsLeft === 0) return undefined;
    const signal = this.#signal;
    const trial = await this.subject.runner(input, { ...changes, signal });
    if (signal.aborted) return undefined;
    if (!changes && input.length <= SMALL_INPUT) this.seen.push(trial);
    return trial;
  }

  /** The source, compiled again with more flags; nothing if that fails. */
  async rebuild(flags: readonly string[]): Promise<Program | undefined> {
    const { source } = this.subject;
    if (!source || this.secondsLeft === 0) return undefined;
    const built = await compile({ ...source, flags: [...source.flags, ...flags] }, this.#signal);
    return "command" in built ? built : undefined;
  }

  /** How many doubts there are about an input: `Infinity` if it is not strictly valid. */
  doubtsAbout(input: Input): number {
    const { validate, unpromised, answer } = this.problem;
    const warnings = orRefusal(() => validate(input));
    if (warnings instanceof InputError) return Infinity;
    return warnings.length + Number(unpromised?.isAnswer(answer(input)) ?? false);
  }

  /** A test for the cases that may stand for a failing one: a solution is not to blame for more doubtful ones. */
  fairBeside({ input }: Trial): (other: Input) => boolean {
    const doubts = this.doubtsAbout(input);
    const allowed = doubts === Infinity ? 0 : doubts;
    return (other) => this.doubtsAbout(other) <= allowed;
  }
}

// The lab runs a failing solution again and again, within a budget.
//
// The budget does not count wall-clock time, so a busy machine finds the same as a quiet one. A run
// costs the time that counts against a limit, but at least a fixed price. A small case takes less
// than that price, so most budgets are simply a number of runs.
import { InputError } from "../../lib/errors.ts";
import type { Input } from "../../lib/text.ts";
import { SMALL_INPUT } from "../judging/scores.ts";
import type { Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";
import { orRefusal } from "../kit/strict_format.ts";
import type { CutShort, Note, Task } from "../report/findings.ts";
import { NATIVE_START_UP, type SourceFile } from "../running/languages/language.ts";
import type { Build, Program } from "../running/program.ts";
import { Queue } from "../running/queue.ts";
import type { Limits, RunOptions } from "../running/run.ts";

/** These say how a run differs from the runs by which the solution was judged. */
export type Changes = Partial<RunOptions> & { readonly problem?: Problem };

/** A request has the changes for a run, and says how the lab counts that run. */
interface Request extends Changes {
  /** The run is made only to measure its time, so it is not added to `seen`. */
  readonly isOnlyTimed?: boolean;
  /** The run costs nothing, and it is made even if the budget has ended. */
  readonly isFree?: boolean;
}

/** A runner runs the solution on one case. */
export type Runner = (input: Input, changes: Changes) => Promise<Trial>;

/** The subject is the solution that the lab tries, with the limits by which it was judged. */
export interface Subject extends Limits {
  readonly problem: Problem;
  readonly runner: Runner;
  readonly program: Program;
  /** A command has no source. */
  readonly source?: SourceFile;
  /** Ctrl-C aborts this signal. */
  readonly signal?: AbortSignal;
  /** This many runs may go side by side. */
  readonly jobs?: number;
}

/** The work on one solution ends after this time, even on a very busy machine. */
const WALL_CLOCK_SECONDS = 300;
/** A run costs this many seconds where the system tells no CPU time. */
const UNMEASURED_RUN = 0.05;
/** Our own work on an input has a price too: we make and check it, or solve it and compare. */
const SECONDS_PER_BYTE = 4e-8;

export class Lab {
  readonly problem: Problem;
  /** A run costs at least this many seconds. */
  readonly startUp: number;
  /** These are the runs on small cases that had the same program and limits as the judging. */
  readonly seen: Trial[] = [];
  /** The key is a note's JSON, so that no note is kept twice. */
  #notes = new Map<string, Note>();
  #cutShort: { by: CutShort["by"]; task: Task }[] = [];
  #builds = new Map<string, Build | undefined>();
  #task: Task = "cause";
  #budget = Infinity;
  #signal: AbortSignal;

  constructor(readonly subject: Subject) {
    const wallClock = AbortSignal.timeout(WALL_CLOCK_SECONDS * 1000);
    this.problem = subject.problem;
    this.startUp = subject.source?.language.startUp ?? NATIVE_START_UP;
    this.#signal = subject.signal ? AbortSignal.any([wallClock, subject.signal]) : wallClock;
  }

  /** This begins a task. Without `seconds`, the task gets what is left of the last budget. */
  begin(task: Task, seconds: number = this.#budget): void {
    this.#task = task;
    this.#budget = seconds;
  }

  /** A task asks this when it wants to go on. If it must stop, we note that it was cut short. */
  mustStop(): boolean {
    const isOver = this.#budget <= 0 || this.#signal.aborted;
    if (isOver) this.#noteCutShort();
    return isOver;
  }

  #noteCutShort(): void {
    const clock = this.#signal.aborted ? "wall-clock" : "budget";
    const by = this.subject.signal?.aborted ? "interrupt" : clock;
    this.#cutShort.push({ by, task: this.#task });
  }

  wasCutShort(task: Task): boolean {
    return this.#cutShort.some((cut) => cut.task === task);
  }

  note(...notes: Note[]): void {
    for (const note of notes) this.#notes.set(JSON.stringify(note), note);
  }

  /**
   * This gives all the notes, and says which tasks were cut short. A task in `done` does not count
   * as cut short if only its budget has ended.
   */
  notes(done: readonly Task[] = []): Note[] {
    const cut = this.#cutShort.filter(({ by, task }) => by !== "budget" || !done.includes(task));
    const cutShort = [...Map.groupBy(cut, ({ by }) => by)].map(([by, each]): CutShort => ({
      kind: "cut-short",
      by,
      tasks: [...new Set(each.map(({ task }) => task))],
    }));
    return [...this.#notes.values(), ...cutShort];
  }

  /** The result is `undefined` if the budget has ended, or if Ctrl-C or the wall clock stops it. */
  async run(input: Input, request?: Request): Promise<Trial | undefined> {
    return (await this.runAll([input], request))?.[0];
  }

  /** This is like `run`, but it reuses the trial of an input that is in `seen`. */
  async runOnce(input: Input): Promise<Trial | undefined> {
    return this.seen.find((trial) => trial.input === input) ?? await this.run(input);
  }

  /**
   * This runs the inputs side by side. They all run or none does, so the result is the same for any
   * number of jobs.
   */
  async runAll(inputs: readonly Input[], request: Request = {}): Promise<Trial[] | undefined> {
    const { isOnlyTimed, isFree, ...changes } = request;
    const { runner, jobs = 1, timeLimit } = this.subject;
    const signal = this.#signal;
    if ((!isFree || signal.aborted) && this.mustStop()) return undefined;
    const trials = await Array.fromAsync(
      new Queue(jobs).map(inputs, (input) => runner(input, { ...changes, signal })),
    );
    if (signal.aborted) {
      this.#noteCutShort();
      return undefined;
    }
    const isAsJudged = !isOnlyTimed && Object.keys(changes).length === 0;
    for (const trial of trials) {
      if (!isFree) this.#budget -= this.#priceOf(trial, changes.timeLimit ?? timeLimit);
      if (isAsJudged && trial.input.length <= SMALL_INPUT) this.seen.push(trial);
    }
    return trials;
  }

  #priceOf({ verdict, input, cpuSeconds, charged }: Trial, timeLimit: number): number {
    const used = cpuSeconds === undefined ? UNMEASURED_RUN : Math.max(cpuSeconds, charged);
    const run = verdict === "TLE" ? timeLimit : Math.max(this.startUp, used);
    return run + input.length * SECONDS_PER_BYTE;
  }

  /**
   * This compiles the source again with more flags, and gives `undefined` if that fails. There are
   * few builds, so they cost no budget.
   */
  async rebuild(flags: readonly string[]): Promise<Program | undefined> {
    const key = flags.join(" ");
    const built = this.#builds.get(key) ??
      await this.subject.program.rebuild?.(flags, this.#signal);
    this.#builds.set(key, built);
    if (this.#signal.aborted) this.#noteCutShort();
    return built?.kind === "compiled" ? built : undefined;
  }

  /** This counts the doubts about an input. It gives `Infinity` if that is not strictly valid. */
  doubtsAbout(input: Input): number {
    const { validate, unpromised, answer } = this.problem;
    this.#budget -= input.length * SECONDS_PER_BYTE;
    const warnings = orRefusal(() => validate(input));
    if (warnings instanceof InputError) return Infinity;
    return warnings.length + Number(unpromised?.isAnswer(answer(input)) ?? false);
  }

  /**
   * This gives a test of whether another input may replace the failing one. It may not if it has
   * more doubts, because the solution is not to blame for failing on such an input.
   */
  fairBeside({ input }: Trial): (other: Input) => boolean {
    const doubts = this.doubtsAbout(input);
    const allowed = doubts === Infinity ? 0 : doubts;
    return (other) => this.doubtsAbout(other) <= allowed;
  }
}

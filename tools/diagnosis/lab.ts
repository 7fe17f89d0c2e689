// Where a failing solution is tried again and again, within a budget.
//
// The budget is not on the wall clock, so that a busy machine finds what a quiet one does. A run costs
// the time that counts against a limit, but no less than a fixed price. That price is above what a small
// case takes, so most budgets are simply a number of runs.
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

/** How a run differs from those that the solution was judged by. */
export type Changes = Partial<RunOptions> & { readonly problem?: Problem };

/** The changes for a run, and how the lab counts it. */
interface Request extends Changes {
  /** It changes nothing, but is not among those `seen`. */
  readonly isOnlyTimed?: boolean;
  /** No budget refuses it, and it costs none. */
  readonly isFree?: boolean;
}

/** Puts a case to the solution. */
export type Runner = (input: Input, changes: Changes) => Promise<Trial>;

/** What is tried, and how it was judged. */
export interface Subject extends Limits {
  readonly problem: Problem;
  readonly runner: Runner;
  readonly program: Program;
  /** Absent for a command. */
  readonly source?: SourceFile;
  /** Ctrl-C. */
  readonly signal?: AbortSignal;
  /** How many runs may go side by side. */
  readonly jobs?: number;
}

/** However busy the machine is, the work on one solution ends after this. */
const WALL_CLOCK_SECONDS = 300;
/** The price of a run where the system tells no CPU time. */
const UNMEASURED_RUN = 0.05;
/** The price of our own work on an input: to make and check it, or to solve it and compare. */
const SECONDS_PER_BYTE = 4e-8;

export class Lab {
  readonly problem: Problem;
  /** The least that a run costs, in seconds. */
  readonly startUp: number;
  /** The runs on small cases that differed from the judging in nothing but the case. */
  readonly seen: Trial[] = [];
  /** Each once. */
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

  /** Begins a task: with a new budget, or else with what is left of the last. */
  begin(task: Task, seconds: number = this.#budget): void {
    this.#task = task;
    this.#budget = seconds;
  }

  /** Whether the task in hand must end, though it wants to go on. If so, that is noted. */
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

  /** All that was noted, and what was cut short. A budget may end a task that is among the `done` ones. */
  notes(done: readonly Task[] = []): Note[] {
    const cut = this.#cutShort.filter(({ by, task }) => by !== "budget" || !done.includes(task));
    const cutShort = [...Map.groupBy(cut, ({ by }) => by)].map(([by, each]): CutShort => ({
      kind: "cut-short",
      by,
      tasks: [...new Set(each.map(({ task }) => task))],
    }));
    return [...this.#notes.values(), ...cutShort];
  }

  /** Gives nothing if the budget has ended, or the user or the wall clock ends the run. */
  async run(input: Input, request?: Request): Promise<Trial | undefined> {
    return (await this.runAll([input], request))?.[0];
  }

  /** The same, but an input that has been run as it is does not run again. */
  async runOnce(input: Input): Promise<Trial | undefined> {
    return this.seen.find((trial) => trial.input === input) ?? await this.run(input);
  }

  /** Side by side. They all run or none does, so the result is the same for any number of jobs. */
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

  /** The source, compiled again with more flags; nothing if that fails. There are few builds, so they are free. */
  async rebuild(flags: readonly string[]): Promise<Program | undefined> {
    const key = flags.join(" ");
    const built = this.#builds.get(key) ??
      await this.subject.program.rebuild?.(flags, this.#signal);
    this.#builds.set(key, built);
    if (this.#signal.aborted) this.#noteCutShort();
    return built?.kind === "compiled" ? built : undefined;
  }

  /** How many doubts there are about an input: `Infinity` if it is not strictly valid. */
  doubtsAbout(input: Input): number {
    const { validate, unpromised, answer } = this.problem;
    this.#budget -= input.length * SECONDS_PER_BYTE;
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

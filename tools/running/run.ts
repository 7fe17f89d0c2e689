// A running solution, which may do anything: hang, flood, fork, close its pipes.
import { type Activity, activityOf } from "./activity.ts";
import { Clock } from "./clock.ts";
import type { Program } from "./compile.ts";
import { HAS_GROUPS, killMarked, killTree } from "./kill.ts";
import { type Ending, launch, type Launched, type Redirection } from "./launch.ts";
import { readStderr, type Stderr } from "./stderr.ts";
import { Timeline } from "./timeline.ts";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RE" | "CE" | "PV" | "PLE";

/** How one run went. */
export interface Result {
  readonly verdict: Verdict;
  /** Why it is not AC. */
  readonly reason: string;
  /** Wall-clock time; in an interactive run, of the slowest map. */
  readonly seconds: number;
  /** Of the whole run, where the system tells them. */
  readonly cpuSeconds?: number;
  readonly megabytes?: number;
  readonly stderr: Stderr;
}

export interface Limits {
  readonly timeLimit: number;
  /** In megabytes. */
  readonly memoryLimit?: number;
}

export interface RunOptions extends Limits {
  readonly program: Program;
  /** Ends the run early, with a result that means nothing. */
  readonly signal?: AbortSignal;
}

/** How long to wait for pipes that a stray process still holds, in ms. */
export const PIPE_GRACE = 300;

/** The processes of one run, with their limits. */
export class Run {
  readonly clock: Clock;
  readonly child: Deno.ChildProcess;
  readonly stdout: ReadableStreamDefaultReader<Uint8Array>;
  /** How it ended, judged by that alone: AC, TLE, MLE or RE. Someone must read `stdout` meanwhile. */
  readonly result: Promise<Result>;
  #mark = crypto.randomUUID();
  #limits: Limits;
  #running = true;
  /** The last sight of it, which is all that is known of a run that is killed. */
  #seen: Activity | undefined;

  constructor(
    { program, signal, ...limits }: RunOptions,
    redirection: Redirection,
    timeline: Timeline = new Timeline(),
  ) {
    const launched = launch(program, redirection, this.#mark);
    const stop = (): void => this.stop();
    this.child = launched.child;
    this.stdout = this.child.stdout.getReader();
    this.#limits = limits;
    const probe = HAS_GROUPS ? () => this.#probe() : undefined;
    this.clock = new Clock(limits.timeLimit, { timeline, onTimeUp: stop, probe });
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    this.result = this.#watch(launched, timeline).finally(() =>
      signal?.removeEventListener("abort", stop)
    );
    this.result.catch(() => {}); // It is awaited later, after the output is read.
  }

  stop(): void {
    this.clock.stop();
    if (this.#running) killTree(this.child.pid);
    killMarked(this.#mark);
  }

  async #probe(): Promise<Activity | undefined> {
    const activity = await activityOf(this.child.pid);
    if (!activity || !this.#running) return undefined;
    this.#seen = activity;
    if (activity.megabytes > (this.#limits.memoryLimit ?? Infinity)) this.stop();
    return activity;
  }

  async #watch(launched: Launched, timeline: Timeline): Promise<Result> {
    const errors = this.child.stderr.getReader();
    const stderr = readStderr(errors);
    const status = await this.child.status;
    const seconds = timeline.slowestMap;
    this.#running = false;
    let ending: Ending;
    try {
      ending = launched.ending(status);
      this.clock.finish(ending.cpuSeconds);
    } finally {
      this.clock.stop();
      if (HAS_GROUPS) {
        killTree(this.child.pid);
        this.child.stdin.close();
      }
    }

    const grace = setTimeout(() => {
      this.stop();
      for (const pipe of [errors, this.stdout]) pipe.cancel();
    }, PIPE_GRACE);
    await Promise.all([stderr, this.stdout.closed]);
    clearTimeout(grace);

    const cpuSeconds = ending.cpuSeconds ?? this.#seen?.cpuSeconds;
    const megabytes = ending.megabytes ?? (status.signal ? this.#seen?.megabytes : undefined);
    return {
      ...this.#judge(ending, megabytes),
      seconds,
      cpuSeconds,
      megabytes,
      stderr: await stderr,
    };
  }

  #judge({ code, signal }: Ending, megabytes: number = 0): Pick<Result, "verdict" | "reason"> {
    const { timeLimit, memoryLimit = Infinity } = this.#limits;
    if (megabytes > memoryLimit) {
      return {
        verdict: "MLE",
        reason: `found ${Math.ceil(megabytes)} MB in use, wanted at most ${memoryLimit}`,
      };
    }
    if (this.clock.timedOut) {
      return { verdict: "TLE", reason: `still running after ${timeLimit} s` };
    }
    if (signal) return { verdict: "RE", reason: `killed by ${signal}` };
    if (code !== 0) return { verdict: "RE", reason: `exit code ${code}` };
    return { verdict: "AC", reason: "" };
  }
}

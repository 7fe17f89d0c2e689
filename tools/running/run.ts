// This file watches a running solution, which may hang, print without end, fork, or close its
// pipes.
import { type Activity, activityOf } from "./activity.ts";
import { Clock } from "./clock.ts";
import type { Program } from "./program.ts";
import { HAS_GROUPS, killMarked, killTree, newMark } from "./kill.ts";
import {
  type Ending,
  launch,
  launchDirectly,
  type Launched,
  type Redirection,
  type Use,
} from "./launch.ts";
import { discard, scratchFolder } from "./scratch.ts";
import { readStderr, type Stderr } from "./stderr.ts";
import { Timeline } from "./timeline.ts";
import { describeCrashCode } from "./windows_codes.ts";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RE" | "CE" | "PV" | "PLE";

/** A result says how one run went. */
export interface Result extends Use {
  readonly verdict: Verdict;
  /** This says why the verdict is not AC. */
  readonly reason: string;
  /** For an RE that is no crash, this is the code with which the program chose to end. */
  readonly exitCode?: number;
  /** This is wall-clock time. In an interactive run, it is the time of the slowest map. */
  readonly seconds: number;
  /** This much of the time counts against the limit. */
  readonly charged: number;
  /** The solution slept this long on the last map. It is absent where the system does not tell. */
  readonly slept?: number;
  readonly stderr: Stderr;
}

export interface Limits {
  readonly timeLimit: number;
  /** The unit is megabytes. */
  readonly memoryLimit?: number;
}

export interface RunOptions extends Limits {
  readonly program: Program;
  /** If this run gets extra time, a time-out's message still names this limit. */
  readonly statedLimit?: number;
  /** This ends the run early. The result then means nothing. */
  readonly signal?: AbortSignal;
  /** A direct run uses no `sh` or named pipes, and does not watch the processes, as on Windows. */
  readonly direct?: boolean;
  /** In a dialogue, we close the solution's input once the transcript has this many lines. */
  readonly endInputAt?: number;
}

export function isDirect({ direct }: RunOptions): boolean {
  return direct ?? !HAS_GROUPS;
}

/** We wait this many milliseconds for pipes that a stray process still holds. */
export const PIPE_GRACE = 300;

/** A `Run` holds the processes of one run, and stops them at their limits. */
export class Run {
  timedOut = false;
  readonly child: Deno.ChildProcess;
  readonly stdout: ReadableStreamDefaultReader<Uint8Array>;
  /**
   * The verdict here tells only how the run ended: AC, TLE, MLE or RE. The caller must read
   * `stdout` while it waits for this.
   */
  readonly result: Promise<Result>;
  #mark = newMark();
  #options: RunOptions;
  #clock: Clock;
  /** This timer starts our next look at the run. A stopped run has none. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = true;
  /** We saw this at our last look. If the run is killed, we learn nothing more about it. */
  #seen: Activity | undefined;

  constructor(options: RunOptions, redirection: Redirection, timeline: Timeline = new Timeline()) {
    const { program, signal } = options;
    const cwd = program.copies && scratchFolder(program.copies);
    const start = isDirect(options) ? launchDirectly : launch;
    const launched = start({ ...program, cwd }, redirection, this.#mark);
    const stop = (): void => this.stop();
    this.child = launched.child;
    this.stdout = this.child.stdout.getReader();
    this.#options = options;
    this.#clock = new Clock(options.timeLimit, timeline);
    this.#lookSoon();
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    this.result = this.#watch(launched, timeline).finally(() => {
      signal?.removeEventListener("abort", stop);
      if (cwd) discard(cwd);
    });
    this.result.catch(() => {}); // It is awaited later, after the output is read.
  }

  stop(): void {
    this.#stopLooking();
    if (this.#running) killTree(this.child.pid);
    killMarked(this.#mark);
  }

  #lookSoon(): void {
    this.#timer = setTimeout(() => this.#look(), this.#clock.interval * 1000);
  }

  #stopLooking(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #look(): Promise<void> {
    const direct = isDirect(this.#options);
    const activity = direct ? undefined : await activityOf(this.child.pid);
    if (this.#timer === undefined) return;
    this.#seen = activity ?? this.#seen;
    this.timedOut = direct ? this.#clock.isLateOnTheWall() : this.#clock.isLateAfter(activity);
    const isTooLarge = (activity?.megabytes ?? 0) > (this.#options.memoryLimit ?? Infinity);
    if (this.timedOut || isTooLarge) this.stop();
    else this.#lookSoon();
  }

  async #watch(launched: Launched, timeline: Timeline): Promise<Result> {
    const errors = this.child.stderr.getReader();
    const stderr = readStderr(errors);
    const status = await this.child.status;
    const seconds = timeline.slowestMap;
    const endedByItself = this.#timer !== undefined;
    this.#running = false;
    this.#stopLooking();
    if (!isDirect(this.#options)) {
      killTree(this.child.pid);
      this.child.stdin.close();
    }
    const ending = launched.ending(status);
    if (endedByItself) this.timedOut = this.#clock.wasLateAtEnd(ending.cpuSeconds);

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
      charged: this.#clock.mostCharged,
      slept: this.#seen && this.#clock.slept,
      cpuSeconds,
      megabytes,
      stderr: await stderr,
    };
  }

  #judge(
    { code, signal }: Ending,
    megabytes: number = 0,
  ): Pick<Result, "verdict" | "reason" | "exitCode"> {
    const { timeLimit, statedLimit = timeLimit, memoryLimit = Infinity } = this.#options;
    if (megabytes > memoryLimit) {
      return {
        verdict: "MLE",
        reason: `found ${Math.ceil(megabytes)} MB in use, wanted at most ${memoryLimit}`,
      };
    }
    if (this.timedOut) {
      return {
        verdict: "TLE",
        reason: `still running after ${statedLimit} s, which is the time limit`,
      };
    }
    if (signal === "SIGXFSZ") {
      return { verdict: "RE", reason: `killed by ${signal}: it wrote too large a file` };
    }
    if (signal) return { verdict: "RE", reason: `killed by ${signal}` };
    const crash = describeCrashCode(code);
    if (crash) return { verdict: "RE", reason: crash };
    if (code !== 0) return { verdict: "RE", reason: `exit code ${code}`, exitCode: code };
    return { verdict: "AC", reason: "" };
  }
}

// A running solution, which may do anything: hang, flood, fork, close its pipes.
import { show } from "../../lib/errors.ts";
import { UsageError } from "../cli/usage.ts";
import { killGroup, killTree, onInterrupt } from "./kill.ts";
import { Outbox } from "./outbox.ts";

export type Verdict = "AC" | "WA" | "TLE" | "RE" | "PV" | "PLE";

/** How one run went. */
export interface Result {
  readonly verdict: Verdict;
  /** Why it is not AC. */
  readonly reason: string;
  /** Wall-clock time; in an interactive run, of the slowest map. */
  readonly seconds: number;
  /** The end of what it wrote to stderr. */
  readonly stderr: string;
}

export interface RunOptions {
  readonly command: readonly string[];
  readonly timeLimit: number;
  /** Ends the run early, with a result that means nothing. */
  readonly signal?: AbortSignal;
}

const STDERR_KEPT = 2000;
/** How long to wait for pipes that a stray process still holds, in ms. */
const PIPE_GRACE = 300;

export class Solution {
  readonly input: Outbox;
  #child: Deno.ChildProcess;
  #stdout: ReadableStreamDefaultReader<Uint8Array>;
  #timeLimit: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #lapStarted = 0;
  #slowestLap = 0;
  #timedOut = false;
  #running = true;
  #ended: Promise<{ status: Deno.CommandStatus; stderr: string }>;

  constructor({ command: [program, ...args], timeLimit, signal }: RunOptions) {
    const stop = (): void => this.stop();
    const forgetInterrupts = onInterrupt(stop);
    try {
      // Detached, it leads a process group of its own, which one signal ends.
      this.#child = new Deno.Command(program, {
        args,
        stdin: "piped",
        stdout: "piped",
        stderr: "piped",
        detached: true,
      }).spawn();
    } catch (error) {
      forgetInterrupts();
      const cause = error instanceof Deno.errors.NotFound
        ? 'no such program. There is no shell: give each word apart, and "./" before a file of your own'
        : (error as Error).message;
      throw new UsageError(`cannot start ${show(program)}: ${cause}`);
    }
    this.input = new Outbox(this.#child.stdin);
    this.#stdout = this.#child.stdout.getReader();
    this.#timeLimit = timeLimit;
    this.restartClock();
    signal?.addEventListener("abort", stop);
    this.#ended = this.#watch().finally(() => {
      forgetInterrupts();
      signal?.removeEventListener("abort", stop);
    });
  }

  /** Gives it the whole time limit again. */
  restartClock(): void {
    if (!this.#running) return;
    this.#endLap();
    this.#timer = setTimeout(() => {
      this.#timedOut = true;
      this.stop();
    }, this.#timeLimit * 1000);
  }

  /** The next bytes of its output, or `undefined` at the end. */
  async read(): Promise<Uint8Array | undefined> {
    return (await this.#stdout.read()).value;
  }

  stop(): void {
    if (this.#running) killTree(this.#child.pid);
  }

  /** Waits for its end, and judges that alone: AC, TLE or RE. */
  async result(): Promise<Result> {
    await this.#stdout.cancel();
    const { status: { success, code, signal }, stderr } = await this.#ended;
    this.input.close();
    const facts = { seconds: this.#slowestLap, stderr };
    if (this.#timedOut) {
      return {
        verdict: "TLE",
        reason: `still running after ${this.#timeLimit} s`,
        ...facts,
      };
    }
    if (success) return { verdict: "AC", reason: "", ...facts };
    return {
      verdict: "RE",
      reason: signal ? `killed by ${signal}` : `exit code ${code}`,
      ...facts,
    };
  }

  async #watch(): Promise<{ status: Deno.CommandStatus; stderr: string }> {
    const errors = this.#child.stderr.getReader();
    const stderr = readTail(errors);
    const status = await this.#child.status;
    this.#running = false;
    this.#endLap();
    killGroup(this.#child.pid);
    const grace = setTimeout(
      () => [errors, this.#stdout].forEach((pipe) => pipe.cancel()),
      PIPE_GRACE,
    );
    const [tail] = await Promise.all([stderr, this.#stdout.closed]);
    clearTimeout(grace);
    return { status, stderr: tail };
  }

  #endLap(): void {
    clearTimeout(this.#timer);
    const now = performance.now() / 1000;
    if (this.#timer !== undefined) {
      this.#slowestLap = Math.max(this.#slowestLap, now - this.#lapStarted);
    }
    this.#lapStarted = now;
  }
}

async function readTail(
  pipe: ReadableStreamDefaultReader<Uint8Array>,
): Promise<string> {
  const decoder = new TextDecoder();
  let tail = "";
  for (let bytes; (bytes = (await pipe.read()).value);) {
    tail = (tail + decoder.decode(bytes, { stream: true })).slice(-STDERR_KEPT);
  }
  return tail;
}

// The referee's thread. It waits in a read, while the main thread keeps the time and hears Ctrl-C.
import { closeSync, constants, openSync, readSync } from "node:fs";
import type { Input } from "../../lib/text.ts";
import type { InteractiveProblem } from "../kit/problem.ts";
import { problemNamed } from "../problems/mod.ts";
import { Timeline } from "../running/timeline.ts";
import { BlockingPipes } from "./blocking_pipes.ts";
import { converse } from "./converse.ts";

/** One case to play, over two named pipes. */
export interface Job {
  readonly problem: string;
  readonly variant: string | undefined;
  readonly input: Input;
  readonly stdin: string;
  readonly stdout: string;
  readonly timeline: SharedArrayBuffer;
  readonly endInputAt: number | undefined;
  /** Its one byte is set once the solution has ended. */
  readonly ended: Uint8Array;
}

const { O_NONBLOCK, O_RDONLY, O_RDWR } = constants;
const thread = self as unknown as Worker;

/** Answers "ready" when the solution may start, and then with the `Conversation`. */
thread.onmessage = async ({ data: job }: MessageEvent<Job>): Promise<void> => {
  const problem = problemNamed(job.problem, job.variant);
  const dialogue = (problem as InteractiveProblem).dialogue(job.input);
  const input = openSync(job.stdin, O_RDWR | O_NONBLOCK);
  thread.postMessage("ready");
  const output = Deno.openSync(job.stdout); // Waits for the solution to open its end.
  const withoutWait = openSync(job.stdout, O_RDONLY | O_NONBLOCK);
  const pipes = new BlockingPipes({
    input,
    read: (buffer) => output.readSync(buffer) ?? 0,
    readWithoutWait: (buffer) => readSync(withoutWait, buffer),
    abandoned: () => Atomics.load(job.ended, 0) === 1,
  });
  const conversation = await converse(dialogue, pipes, {
    timeline: new Timeline(job.timeline),
    endInputAt: job.endInputAt,
  });
  pipes.closeNow();
  output.close();
  closeSync(withoutWait);
  thread.postMessage(conversation);
};

// One run of a solution that talks to a referee. Each map has the whole time limit.
import { closeSync, constants, openSync, writeSync } from "node:fs";
import type { Input } from "../../lib/text.ts";
import { exists } from "../cli/files.ts";
import { printedBy } from "../cli/system.ts";
import { UsageError } from "../cli/usage.ts";
import { describeProgress } from "../kit/dialogue.ts";
import type { InteractiveProblem } from "../kit/problem.ts";
import { isDirect, PIPE_GRACE, type Result, Run, type RunOptions } from "../running/run.ts";
import { discard, scratchPath } from "../running/scratch.ts";
import { Timeline } from "../running/timeline.ts";
import { type Conversation, converse } from "./converse.ts";
import type { Job } from "./referee_worker.ts";
import { StreamPipes } from "./stream_pipes.ts";

interface Setting {
  readonly problem: InteractiveProblem;
  readonly input: Input;
  readonly options: RunOptions;
  readonly timeline: Timeline;
}

type Played = [Run, Conversation];

async function overStreams({ problem, input, options, timeline }: Setting): Promise<Played> {
  const run = new Run(options, {}, timeline);
  const pipes = new StreamPipes(run.stdout, run.child.stdin);
  const conversation = await converse(problem.dialogue(input), pipes, {
    timeline,
    endInputAt: options.endInputAt,
  });
  pipes.close();
  return [run, conversation];
}

/** The referees' threads that have no run now. */
const idleWorkers: Worker[] = [];

function nextMessage<T>(from: Worker): Promise<T> {
  return new Promise((resolve) => from.onmessage = ({ data }): void => resolve(data));
}

async function overNamedPipes({ problem, input, options, timeline }: Setting): Promise<Played> {
  const stdin = scratchPath("stdin");
  const stdout = scratchPath("stdout");
  printedBy(["mkfifo", stdin, stdout]);
  if (!exists(stdout)) throw new UsageError(`cannot make the named pipe ${stdout} with mkfifo`);
  const ended = new Uint8Array(new SharedArrayBuffer(1));
  const job: Job = {
    problem: problem.name,
    variant: problem.variant?.name,
    input,
    stdin,
    stdout,
    timeline: timeline.buffer,
    endInputAt: options.endInputAt,
    ended,
  };
  const worker = idleWorkers.pop() ??
    new Worker(new URL("./referee_worker.ts", import.meta.url), { type: "module" });
  worker.postMessage(job);
  await nextMessage(worker);

  const run = new Run(options, { stdin, stdout }, timeline);
  // A blank line wakes the referee if a stray process holds the pipe, or none ever opened it.
  let hasEnded = false;
  run.child.status.then(() => hasEnded = true);
  const waking = setInterval(() => {
    if (!hasEnded) return;
    if (ended[0] === 0) run.stop();
    Atomics.store(ended, 0, 1);
    const pipe = openSync(stdout, constants.O_RDWR | constants.O_NONBLOCK);
    try {
      writeSync(pipe, "\n");
    } catch { /* The pipe is full, so the referee is not waiting. */ }
    closeSync(pipe);
  }, PIPE_GRACE);
  const conversation = await nextMessage<Conversation>(worker);
  clearInterval(waking);
  idleWorkers.push(worker);
  // The solution has opened both by now, or has ended.
  discard(stdin, stdout);
  return [run, conversation];
}

export async function playInteractive(
  problem: InteractiveProblem,
  input: Input,
  options: RunOptions,
): Promise<Result & { dialogue: Conversation }> {
  const timeline = new Timeline();
  const play = isDirect(options) ? overStreams : overNamedPipes;
  const [run, conversation] = await play({ problem, input, options, timeline });
  const { refusal, verdictAtEnd, progress } = conversation;
  const endedInTime = !run.timedOut;

  if (refusal) run.stop();
  await run.stdout.cancel();
  const result = { ...await run.result, dialogue: conversation };

  // What came first outranks the crash or the time-out that followed.
  if (refusal) return { ...result, ...refusal };
  // A crash or a kill may cut the output short, and that is no fault of its own.
  const endedByChoice = result.verdict === "AC" || result.verdict === "TLE" && endedInTime;
  if (endedByChoice && verdictAtEnd) return { ...result, ...verdictAtEnd };
  if (result.verdict !== "TLE" && result.verdict !== "RE") return result;
  const mayBeLost = result.verdict === "RE" && progress.answers < progress.answersWanted;
  const lost = mayBeLost ? " (a crash loses output that is not flushed)" : "";
  const reason = `map ${timeline.map + 1}: ${result.reason}; ${describeProgress(progress)}${lost}`;
  return { ...result, reason };
}

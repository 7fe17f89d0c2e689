// The one loop between a solution and a referee, for the judge and the interactor alike.
import { encode } from "../../lib/text.ts";
import type { Dialogue, Progress, Refusal } from "../kit/dialogue.ts";
import type { Timeline } from "../running/timeline.ts";

/** The two pipes to a solution. */
export interface Pipes {
  /** The next bytes of its output, or `undefined` at the end. They may be reused by the next call. */
  read(): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /** Never waits for the solution, and never fails: it may have closed its input, or died. */
  send(text: string): void;
  /** Ends its input, once all of that is written. */
  close(): void;
}

/** How a dialogue ended, as plain data that can pass between threads. */
export interface Conversation {
  readonly transcript: readonly string[];
  /** The moves on each map that was begun. */
  readonly moves: readonly number[];
  /** A fault in a whole line, which counts whatever the solution did next. */
  readonly refusal: Refusal | undefined;
  /** The verdict if the solution ended its output by choice; `undefined` accepts it. */
  readonly verdictAtEnd: Refusal | undefined;
  /** How far it came on the last map. */
  readonly progress: Progress;
  /** What it printed last, if that had no line break after it. */
  readonly unended: string | undefined;
  readonly linesToRefusedMove: string | undefined;
}

/** Plays until the referee refuses a line or the solution's output ends. */
export async function converse(
  dialogue: Dialogue,
  pipes: Pipes,
  { timeline, endInputAt = Infinity }: { timeline: Timeline; endInputAt?: number },
): Promise<Conversation> {
  const { referee } = dialogue;
  pipes.send(dialogue.begin());
  while (!referee.refusal) {
    if (referee.finished || dialogue.transcript.length >= endInputAt) pipes.close();
    const bytes = await pipes.read();
    if (!bytes) break;
    pipes.send(dialogue.hear(bytes));
    timeline.note(referee.map, referee.moves[referee.map]);
  }

  const { progress } = referee;
  const wholeLines = dialogue.transcript.length;
  const refusal = referee.refusal ?? referee.wrongSoFar();
  pipes.send(dialogue.hear(encode("\n"))); // Ends a last line that has no line feed.
  return {
    transcript: dialogue.transcript,
    moves: referee.moves,
    refusal,
    verdictAtEnd: referee.verdictAtEnd(),
    progress,
    unended: dialogue.transcript[wholeLines]?.slice(">".length),
    linesToRefusedMove: dialogue.linesToRefusedMove(),
  };
}

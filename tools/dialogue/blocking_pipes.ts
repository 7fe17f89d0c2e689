// Pipes that wait in the system's own read, which makes a move three times as fast.
import { closeSync, writeSync } from "node:fs";
import type { Pipes } from "./converse.ts";
import { bytesMoved, ReplyQueue } from "./reply_queue.ts";

/** The system's side of the two pipes. */
export interface PipeEnds {
  /** Reads the solution's output, and waits if there is none yet. Gives 0 at its end. */
  read(buffer: Uint8Array): number;
  /** The same, but it throws EAGAIN rather than wait. After a call of this, `read` may do so too. */
  readWithoutWait(buffer: Uint8Array): number;
  /** The number of the open file that is the solution's input. A write to it does not wait. */
  readonly input: number;
  /** Whether to take an empty pipe for the end, as only a stray process still holds it. */
  abandoned(): boolean;
}

function sleepBriefly(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** Holds its thread while it reads. Replies that do not fit the pipe are kept, and sent later. */
export class BlockingPipes implements Pipes {
  #ends: PipeEnds;
  #buffer = new Uint8Array(2 ** 16);
  #replies = new ReplyQueue((bytes, length) => writeSync(this.#ends.input, bytes, 0, length));
  #closing = false;
  #closed = false;

  constructor(ends: PipeEnds) {
    this.#ends = ends;
  }

  read(): Uint8Array | undefined {
    while (true) {
      // With replies unsent, the solution may be waiting for them, so we must not wait for it.
      const abandoned = this.#ends.abandoned();
      const read = this.#replies.isEmpty && !abandoned
        ? this.#ends.read
        : this.#ends.readWithoutWait;
      const count = bytesMoved(() => read(this.#buffer));
      if (count > 0) return this.#buffer.subarray(0, count);
      if (count === 0 || abandoned) return undefined;
      sleepBriefly();
      this.send("");
    }
  }

  send(text: string): void {
    if (this.#closed) return;
    this.#replies.send(text);
    if (this.#closing && this.#replies.isEmpty) this.closeNow();
  }

  close(): void {
    this.#closing = true;
    this.send("");
  }

  /** Ends the solution's input, whatever is unsent. */
  closeNow(): void {
    if (!this.#closed) closeSync(this.#ends.input);
    this.#closed = true;
  }
}

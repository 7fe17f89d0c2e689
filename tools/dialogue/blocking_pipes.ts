// Pipes that wait in the system's own read, which makes a move three times as fast.
import { closeSync, writeSync } from "node:fs";
import type { Pipes } from "./converse.ts";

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

export const NOT_READY = -1;

/** The bytes that a read or a write moved: `NOT_READY` if it would wait, and 0 if the pipe is broken. */
export function bytesMoved(action: () => number): number {
  try {
    return action();
  } catch (error) {
    return (error as { code?: string }).code === "EAGAIN" ? NOT_READY : 0;
  }
}

function sleepBriefly(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}

/** Holds its thread while it reads. Replies that do not fit the pipe are kept, and sent later. */
export class BlockingPipes implements Pipes {
  #ends: PipeEnds;
  #buffer = new Uint8Array(2 ** 16);
  #piece = new Uint8Array(4096);
  /** The protocol is ASCII, so a character is a byte. */
  #unsent = "";
  #closing = false;
  #closed = false;

  constructor(ends: PipeEnds) {
    this.#ends = ends;
  }

  read(): Uint8Array | undefined {
    while (true) {
      // With replies unsent, the solution may be waiting for them, so we must not wait for it.
      const abandoned = this.#ends.abandoned();
      const read = this.#unsent || abandoned ? this.#ends.readWithoutWait : this.#ends.read;
      const count = bytesMoved(() => read(this.#buffer));
      if (count > 0) return this.#buffer.subarray(0, count);
      if (count === 0 || abandoned) return undefined;
      sleepBriefly();
      this.send("");
    }
  }

  send(text: string): void {
    if (this.#closed) return;
    this.#unsent += text;
    while (this.#unsent) {
      const length = Math.min(this.#unsent.length, this.#piece.length);
      for (let i = 0; i < length; i++) this.#piece[i] = this.#unsent.charCodeAt(i);
      const count = bytesMoved(() => writeSync(this.#ends.input, this.#piece, 0, length));
      if (count === NOT_READY) return;
      this.#unsent = count > 0 ? this.#unsent.slice(count) : "";
    }
    if (this.#closing) this.closeNow();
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

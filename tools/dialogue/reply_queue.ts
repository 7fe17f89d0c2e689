// Replies that wait for room in a pipe, which fills when a solution does not read.

export const NOT_READY = -1;

/** The bytes that a read or a write moved: `NOT_READY` if it would wait, and 0 if the pipe is broken. */
export function bytesMoved(action: () => number): number {
  try {
    return action();
  } catch (error) {
    return (error as { code?: string }).code === "EAGAIN" ? NOT_READY : 0;
  }
}

/** A pipe takes this many bytes whole or not at all. */
const PIECE = 4096;

/** Writes as much as the pipe takes, and keeps the rest. A broken pipe takes everything. */
export class ReplyQueue {
  #write: (bytes: Uint8Array, length: number) => number;
  #piece = new Uint8Array(PIECE);
  /** The protocol is ASCII, so a character is a byte. */
  #unsent = "";

  /** `write` throws EAGAIN rather than wait. */
  constructor(write: (bytes: Uint8Array, length: number) => number) {
    this.#write = write;
  }

  get isEmpty(): boolean {
    return this.#unsent === "";
  }

  /** With no text, tries again with what is kept. */
  send(text: string = ""): void {
    this.#unsent += text;
    while (!this.isEmpty) {
      // Whole lines, as Deno holds back what follows the last line feed on its stdout.
      const length = this.#unsent.lastIndexOf("\n", PIECE - 1) + 1;
      for (let i = 0; i < length; i++) this.#piece[i] = this.#unsent.charCodeAt(i);
      const count = bytesMoved(() => this.#write(this.#piece, length));
      if (count === NOT_READY) return;
      this.#unsent = count > 0 ? this.#unsent.slice(count) : "";
    }
  }
}

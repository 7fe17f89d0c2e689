// Our own stdin and stdout as the pipes to a solution, under Deno or Node.
import { fstatSync, readSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import process from "node:process";
import { bytesMoved, NOT_READY } from "./blocking_pipes.ts";
import type { Pipes } from "./converse.ts";

const STDIN = 0;
const STDOUT = 1;

/** How long to listen for more output after the last answer, in ms. */
const LAST_WORDS = 500;

function isPipe(file: number): boolean {
  const stats = fstatSync(file);
  return process.platform !== "win32" && (stats.isFIFO() || stats.isSocket());
}

/**
 * Waits in the system's own read, which costs least, for as long as that is safe. It is not safe
 * when a clock must run, when replies are queued, or after the last answer.
 *
 * Hosts hold the solution's input open until we exit. So `close` ends our reading instead, soon
 * after, and a solution that reads to the end of its input then gets there.
 */
export class StdioPipes implements Pipes {
  #mayWait: boolean;
  #buffer = new Uint8Array(2 ** 16);
  /** Making this socket also makes a write to stdout fail rather than wait. It queues what does not fit. */
  #queue = isPipe(STDOUT)
    ? new Socket({ fd: STDOUT, readable: false }).on("error", () => {})
    : process.stdout.on("error", () => {});
  #listening = false;
  #chunks: (Uint8Array | undefined)[] = [];
  #onChunk: ((chunk: Uint8Array | undefined) => void) | undefined;

  constructor({ mayWait }: { mayWait: boolean }) {
    this.#mayWait = mayWait;
  }

  read(): Uint8Array | undefined | Promise<Uint8Array | undefined> {
    if (this.#mayWait) {
      const count = bytesMoved(() => readSync(STDIN, this.#buffer));
      if (count !== NOT_READY) return count > 0 ? this.#buffer.subarray(0, count) : undefined;
      this.#mayWait = false;
    }
    if (!this.#listening) this.#listen();
    if (this.#chunks.length > 0) return this.#chunks.shift();
    return new Promise((resolve) => this.#onChunk = resolve);
  }

  send(text: string): void {
    if (!text) return;
    const direct = this.#queue instanceof Socket && this.#queue.writableLength === 0 &&
      process.platform !== "win32";
    const count = direct ? bytesMoved(() => writeSync(STDOUT, text)) : NOT_READY;
    if (count === 0 || count === text.length) return;
    this.#mayWait = false;
    this.#queue.write(text.slice(Math.max(0, count))); // The protocol is ASCII, so a character is a byte.
  }

  close(): void {
    this.#mayWait = false;
    setTimeout(() => this.#receive(undefined), LAST_WORDS);
  }

  /** Waits until all that was sent is written, but no longer than `ms`. */
  flush(ms: number): Promise<unknown> {
    return new Promise((resolve) => {
      if (this.#queue.writableLength === 0) resolve(undefined);
      setTimeout(resolve, ms);
      this.#queue.write("", resolve);
    });
  }

  #listen(): void {
    this.#listening = true;
    const callback = (count: number): boolean => {
      this.#receive(this.#buffer.slice(0, count));
      return true;
    };
    const stream = isPipe(STDIN)
      ? new Socket({ fd: STDIN, writable: false, onread: { buffer: this.#buffer, callback } })
        .resume()
      : process.stdin.on("data", (chunk: Uint8Array) => this.#receive(chunk));
    // A pipe that breaks is a solution that died, not a failure of ours.
    for (const event of ["end", "error"]) stream.on(event, () => this.#receive(undefined));
  }

  #receive(chunk: Uint8Array | undefined): void {
    const onChunk = this.#onChunk;
    this.#onChunk = undefined;
    if (onChunk) onChunk(chunk);
    else this.#chunks.push(chunk);
  }
}

// Our own stdin and stdout as the pipes to a solution, under Deno or Node.
import { fstatSync, readSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import type { Pipes } from "./converse.ts";
import { bytesMoved, NOT_READY, ReplyQueue } from "./reply_queue.ts";
import process from "node:process";

const STDIN = 0;
const STDOUT = 1;

/** How long to listen for more output after the last answer, in ms. */
const LAST_WORDS = 500;

/** Windows has no sockets of this kind, and there Deno cannot even ask about a pipe. */
function isPipe(file: number): boolean {
  if (process.platform === "win32") return false;
  const stats = fstatSync(file);
  return stats.isFIFO() || stats.isSocket();
}

/** A write to stdout that never waits for the solution. */
function stdoutWriter(): (bytes: Uint8Array, length: number) => number {
  if (isPipe(STDOUT)) {
    // Making a socket of it makes a write fail rather than wait.
    new Socket({ fd: STDOUT, readable: false }).on("error", () => {});
    return (bytes, length) => writeSync(STDOUT, bytes, 0, length);
  }
  process.stdout.on("error", () => {});
  return (bytes, length) => {
    process.stdout.write(bytes.slice(0, length));
    return length;
  };
}

/**
 * Waits in the system's own read, which costs least, for as long as that is safe. It is not safe
 * when a clock must run, when replies are queued, or after the last answer.
 *
 * Hosts hold the solution's input open until we exit. So `close` ends our reading instead, soon
 * after, and a solution that reads to the end of its input then gets there.
 */
export class StdioPipes implements Pipes {
  #blocking: boolean;
  #buffer = new Uint8Array(2 ** 16);
  #replies = new ReplyQueue(stdoutWriter());
  #retry: ReturnType<typeof setTimeout> | undefined;
  #listening = false;
  #chunks: (Uint8Array | undefined)[] = [];
  #onChunk: ((chunk: Uint8Array | undefined) => void) | undefined;

  constructor({ blocking }: { blocking: boolean }) {
    this.#blocking = blocking;
  }

  read(): Uint8Array | undefined | Promise<Uint8Array | undefined> {
    if (this.#blocking) {
      const count = bytesMoved(() => readSync(STDIN, this.#buffer));
      if (count !== NOT_READY) return count > 0 ? this.#buffer.subarray(0, count) : undefined;
      this.#blocking = false;
    }
    if (!this.#listening) this.#listen();
    if (this.#chunks.length > 0) return this.#chunks.shift();
    return new Promise((resolve) => this.#onChunk = resolve);
  }

  send(text: string): void {
    this.#replies.send(text);
    if (this.#replies.isEmpty) return;
    this.#blocking = false;
    this.#retry ??= setTimeout(() => {
      this.#retry = undefined;
      this.send("");
    }, 1);
  }

  close(): void {
    this.#blocking = false;
    setTimeout(() => this.#receive(undefined), LAST_WORDS);
  }

  /** Waits until all that was sent is written, but no longer than `ms`. */
  async flush(ms: number): Promise<void> {
    const deadline = Date.now() + ms;
    const isWritten = (): boolean =>
      this.#replies.isEmpty && (isPipe(STDOUT) || process.stdout.writableLength === 0);
    while (!isWritten() && Date.now() < deadline) {
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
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

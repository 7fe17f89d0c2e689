// Pipes that work everywhere, at the cost of a turn of the event loop for each line.
import { encode } from "../../lib/text.ts";
import type { Pipes } from "./converse.ts";

/** Queues what it sends, as a pipe fills after about 32,740 unread replies. */
export class StreamPipes implements Pipes {
  #reader: ReadableStreamDefaultReader<Uint8Array>;
  #writer: WritableStreamDefaultWriter<Uint8Array>;

  constructor(
    reader: ReadableStreamDefaultReader<Uint8Array>,
    writable: WritableStream<Uint8Array>,
  ) {
    this.#reader = reader;
    this.#writer = writable.getWriter();
  }

  async read(): Promise<Uint8Array | undefined> {
    // A pipe that breaks is a solution that died, not a failure of ours.
    const chunk = await this.#reader.read().catch(() => {});
    return chunk?.value;
  }

  send(text: string): void {
    if (text) this.#writer.write(encode(text)).catch(() => {});
  }

  close(): void {
    this.#writer.close().catch(() => {});
  }
}

import { encode } from "../../lib/grid.ts";

/**
 * Writes to a solution without ever waiting for it. A pipe fills after about
 * 32,740 unread replies, and a solution may have closed it, or died.
 */
export class Outbox {
  #writer: WritableStreamDefaultWriter<Uint8Array>;

  constructor(stream: WritableStream<Uint8Array>) {
    this.#writer = stream.getWriter();
  }

  send(data: string | Uint8Array): void {
    const bytes = encode(data);
    if (bytes.length > 0) this.#writer.write(bytes).catch(() => {});
  }

  /** Ends the solution's input, once all of it is written. */
  close(): void {
    this.#writer.close().catch(() => {});
  }
}

// Work side by side, with the results in order.

/** How many results, for each place in the queue, may wait for an earlier one. */
const LOOK_AHEAD = 8;

/** Starts new work only while its results are asked for, so the caller can stop it to run something alone. */
export class Queue {
  #running = new Set<Promise<unknown>>();

  /** `width` is how many run at once, and may be changed at any time. */
  constructor(public width: number) {}

  async *map<Item, Result>(
    items: Iterable<Item> | AsyncIterable<Item>,
    work: (item: Item) => Promise<Result>,
  ): AsyncGenerator<Result> {
    const waiting: { result: Promise<Result>; isDone: boolean }[] = [];
    for await (const item of items) {
      const entry = { result: work(item), isDone: false };
      const running: Promise<unknown> = entry.result.catch(() => {}).then(() => {
        entry.isDone = true;
        this.#running.delete(running);
      });
      this.#running.add(running);
      waiting.push(entry);
      while (true) {
        while (waiting[0]?.isDone) yield waiting.shift()!.result;
        if (this.#running.size < this.width && waiting.length < LOOK_AHEAD * this.width) break;
        await Promise.race(this.#running);
      }
    }
    for (const { result } of waiting) yield result;
  }

  /** Waits until nothing runs. */
  async drain(): Promise<void> {
    await Promise.all(this.#running);
  }
}

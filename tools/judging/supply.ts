// Another process makes and solves the cases before they are needed. A thread would not do: each
// start of a solution copies our page tables, so our own memory must stay small.
import { UsageError } from "../cli/usage.ts";
import type { Problem } from "../kit/problem.ts";
import type { TestCase } from "../kit/test_cases.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import type { Request } from "./supplier.ts";

/** We read this many pieces of the supplier's output ahead. Each has at most 64 KiB. */
const AHEAD = 256;

function startSupplier(request: Request): ReadableStream<string> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--no-config", import.meta.resolve("./supplier.ts")],
    stdin: "piped",
    stdout: "piped",
    // Only the judge should get Ctrl-C. After the judge ends, the supplier's next write ends it.
    detached: HAS_GROUPS,
  }).spawn();
  new Blob([JSON.stringify(request)]).stream().pipeTo(child.stdin).catch(() => {});
  const buffer = new TransformStream({}, {}, { highWaterMark: AHEAD });
  return child.stdout.pipeThrough(buffer).pipeThrough(new TextDecoderStream());
}

async function* linesFrom(stream: ReadableStream<string>): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of stream) {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
}

async function* casesFrom(suppliers: readonly ReadableStream<string>[]): AsyncGenerator<TestCase> {
  const sources = suppliers.map(linesFrom);
  try {
    for (let i = 0;; i++) {
      const { value: line } = await sources[i % sources.length].next();
      const made: TestCase | string | null = JSON.parse(
        line ?? '"the process that makes the cases has died"',
      );
      if (made === null) return;
      if (typeof made === "string") throw new UsageError(made);
      yield made;
    }
  } finally {
    await Promise.all(sources.map((source) => source.return(undefined)));
  }
}

/**
 * This starts at once, so that cases are made while a solution is compiled. The user's own inputs
 * must be strings, as they are sent in JSON.
 */
export function supply(problem: Problem, order: Request["order"]): AsyncIterable<TestCase> {
  // In an interactive problem our solver's moves are half of the work, so two processes share it.
  const step = problem.interactive ? 2 : 1;
  const names = { name: problem.name, variant: problem.variant?.name };
  return casesFrom(
    Array.from({ length: step }, (_, first) => startSupplier({ ...names, order, first, step })),
  );
}

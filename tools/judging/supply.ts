// The cases of a judging, made and solved ahead of their turn by another process. A thread would not do:
// each start of a solution copies our page tables, so our own memory must stay small.
import { UsageError } from "../cli/usage.ts";
import type { Problem } from "../kit/problem.ts";
import type { TestCase } from "../kit/test_cases.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import type { Request } from "./supplier.ts";

/** How many pieces of its output, of 64 KiB at most, are read ahead. */
const AHEAD = 256;

function startSupplier(request: Request): ReadableStream<string> {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--no-config", import.meta.resolve("./supplier.ts")],
    stdin: "piped",
    stdout: "piped",
    // Ctrl-C is ours to hear. It ends at its next write once we are gone.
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

/** Starts at once, so that it works while a solution is compiled. The user's own inputs must be text. */
export function supply(problem: Problem, order: Request["order"]): AsyncIterable<TestCase> {
  // Our own solver's moves are half of the work in an interactive problem, so two processes share them.
  const step = problem.interactive ? 2 : 1;
  const names = { name: problem.name, variant: problem.variant?.name };
  return casesFrom(
    Array.from({ length: step }, (_, first) => startSupplier({ ...names, order, first, step })),
  );
}

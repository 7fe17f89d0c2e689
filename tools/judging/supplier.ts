// supply.ts starts this as a process. It reads a `Request`, and prints each case as a JSON line.
import { readAll } from "../../lib/stdio.ts";
import { decode, encode } from "../../lib/text.ts";
import { ImpossibleCase } from "../kit/shapes.ts";
import { type CaseOrder, casesFor, type TestCase } from "../kit/test_cases.ts";
import { problemNamed } from "../problems/mod.ts";

export interface Request {
  readonly name: string;
  readonly variant?: string;
  /** This says which cases to generate, or it holds the user's own cases. */
  readonly order: CaseOrder | TestCase[];
  /** This process prints one of every `step` cases, and begins with number `first`. */
  readonly first: number;
  readonly step: number;
}

const { name, variant, order, first, step }: Request = JSON.parse(decode(readAll()));
const problem = problemNamed(name, variant);
const cases = Array.isArray(order) ? order.values() : casesFor(problem, order);

/** The last item is `null` after all the cases, or a message if a case could not be made. */
function* made(): Generator<TestCase | string | null> {
  try {
    for (const testCase of cases.filter((_, i) => i % step === first)) {
      yield {
        ...testCase,
        ourMoves: problem.interactive ? problem.ourMoves(testCase.input) : undefined,
      };
    }
    yield null;
  } catch (error) {
    if (!(error instanceof ImpossibleCase)) throw error;
    yield error.message;
  }
}

try {
  await ReadableStream.from(made().map((item) => encode(`${JSON.stringify(item)}\n`))).pipeTo(
    Deno.stdout.writable,
  );
} catch (error) {
  if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
}

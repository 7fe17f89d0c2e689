// The process that supply.ts starts. It reads a `Request`, and prints each case as a line of JSON.
import { readAll } from "../../lib/stdio.ts";
import { decode, encode } from "../../lib/text.ts";
import { ImpossibleCase } from "../kit/shapes.ts";
import { type CaseOrder, casesFor, type TestCase } from "../kit/test_cases.ts";
import { problemNamed } from "../problems/mod.ts";

export interface Request {
  readonly name: string;
  readonly variant?: string;
  /** Generated cases, or the user's own. */
  readonly order: CaseOrder | TestCase[];
  /** This process makes one of every `step` cases, from number `first` on. */
  readonly first: number;
  readonly step: number;
}

const { name, variant, order, first, step }: Request = JSON.parse(decode(readAll()));
const problem = problemNamed(name, variant);
const cases = Array.isArray(order) ? order.values() : casesFor(problem, order);

/** `null` is the end, and a string tells why there is no more. */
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

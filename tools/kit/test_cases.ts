// This file makes the generated cases of a judging, in their order.
import type { Input } from "../../lib/text.ts";
import { edgeCasesWithin, randomCases } from "./case_sets.ts";
import type { Edge } from "./edges.ts";
import type { Problem } from "./problem.ts";
import type { CaseOptions } from "./shapes.ts";

export interface TestCase {
  readonly name: string;
  readonly input: Input;
  /** This is the right answer, if it is known already. */
  readonly wanted?: string;
  /** In an interactive problem, this counts the moves of our solver on each map. */
  readonly ourMoves?: readonly number[];
  /** Such a case runs last, because the original statement may not allow it. */
  readonly isUnpromised?: boolean;
  /** If a user's own test is not strictly valid, this says why. */
  readonly fault?: string;
}

export function describeInvalid(name: string, fault: string): string {
  return `${name} is not strictly valid, so a right solution may fail on it: ${fault}`;
}

export interface CaseOrder {
  readonly seed: number;
  /** This counts only the random cases. */
  readonly count: number;
  readonly options?: CaseOptions;
}

/** We hold back at most this many cases, so that a very long judging does not fill the memory. */
const MOST_HELD_BACK = 1000;

function* unpromisedLast(problem: Problem, cases: Iterable<TestCase>): Generator<TestCase> {
  const heldBack: TestCase[] = [];
  for (const { name, input } of cases) {
    const wanted = problem.answer(input);
    if (problem.unpromised?.isAnswer(wanted) && heldBack.length < MOST_HELD_BACK) {
      heldBack.push({ name, input, wanted, isUnpromised: true });
    } else yield { name, input, wanted };
  }
  yield* heldBack;
}

export function edgeCase({ name, make }: Edge): TestCase {
  return { name: `edge case ${name}`, input: make() };
}

/** The edge cases come first, then the random ones, and last those that were held back. */
export function casesFor(problem: Problem, order: CaseOrder): Generator<TestCase> {
  function* inOrder(): Generator<TestCase> {
    yield* edgeCasesWithin(problem, order.options?.size).values().map(edgeCase);
    yield* randomCases(problem, order).map(({ input, shape }, i) => ({
      input,
      name: shape ? `case ${i + 1} (${shape})` : `case ${i + 1}`,
    }));
  }
  return unpromisedLast(problem, inOrder());
}

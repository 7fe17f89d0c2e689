// The cases of one judging: the user's own files, or generated ones.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import { tell } from "../../lib/script.ts";
import { type Input, printable } from "../../lib/text.ts";
import { exists, inFile, readFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { edgeCasesWithin, randomCases } from "../kit/case_sets.ts";
import { firstDifference } from "../kit/compare.ts";
import type { Edge } from "../kit/edges.ts";
import type { Problem } from "../kit/problem.ts";
import type { CaseOptions } from "../kit/shapes.ts";
import { counted } from "../kit/wording.ts";
import { type CaseFiles, findCases } from "./folder.ts";

export interface TestCase {
  readonly name: string;
  readonly input: Input;
  /** The right answer, if it is known already. */
  readonly wanted?: string;
  /** Whether it was held back for the end, as the original statement may not allow it. */
  readonly isUnpromised?: boolean;
}

export interface CaseSet {
  /** A generated case is made when its turn comes. */
  readonly cases: Iterable<TestCase>;
  readonly count: number;
  readonly seed?: number;
  /** The edge case that takes most solutions longest. */
  readonly heaviest?: () => TestCase;
}

/** So that a very long run does not fill the memory with them. */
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

/** The edge cases, and then `count` random ones. */
export function generatedCases(
  problem: Problem,
  request: { seed: number; count: number; options?: CaseOptions },
): CaseSet {
  const edges = edgeCasesWithin(problem, request.options?.size);
  const edgeCase = ({ name, make }: Edge): TestCase => ({
    name: `edge case ${name}`,
    input: make(),
  });
  function* cases(): Generator<TestCase> {
    yield* edges.values().map(edgeCase);
    yield* randomCases(problem, request).map(({ input, shape }, i) => ({
      input,
      name: shape ? `case ${i + 1} (${shape})` : `case ${i + 1}`,
    }));
  }
  const count = edges.length + request.count;
  if (count === 0) throw new UsageError("no edge case is that small, and --cases is 0");
  const heaviest = edges.length > 0 ? () => edgeCase(edges.at(-1)!) : undefined;
  return { cases: unpromisedLast(problem, cases()), count, seed: request.seed, heaviest };
}

/** One file. Only an `.ans` beside it is checked, as an `.out` there is often the user's own output. */
export function caseInFile(problem: Problem, path: string): CaseSet {
  const answers = [`${path.replace(/\.in$/i, "")}.ans`].filter(exists);
  return { cases: [readCase(problem, { input: path, answers })], count: 1 };
}

export function casesInFolder(problem: Problem, folder: string): CaseSet {
  const { cases, others } = findCases(folder);
  if (others.length > 0) {
    const names = others.slice(0, 3).join(", ") + (others.length > 3 ? ", …" : "");
    note(`passed over ${counted(others.length, "file")} that no test's name fits: ${names}`);
  }
  return { cases: cases.map((files) => readCase(problem, files)), count: cases.length };
}

function note(text: string): void {
  tell(`judge: note: ${printable(text)}`);
}

/** Reads a case, and refuses it if it is bad or one of its answer files is. */
function readCase(problem: Problem, { input: path, answers }: CaseFiles): TestCase {
  // A copy, so that a kept case does not hold on to the whole read buffer.
  const input = readFile(path).slice();
  const wanted = inFile(path, () => problem.answer(input));
  for (const answer of answers) checkAnswer(problem, answer, { input, wanted });
  try {
    problem.validate(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    note(`${path} is not strictly valid, so a right solution may fail on it: ${error.message}`);
  }
  return { name: path, input, wanted };
}

function checkAnswer(
  problem: Problem,
  path: string,
  { input, wanted }: { input: Input; wanted: string },
): void {
  const text = toText(readFile(path));
  if (/(^|[\\/])a\.out$/.test(path) && text.includes("\0")) {
    return note(`passed over ${path}, which is a program`);
  }
  const tidy = problem.interactive ? inFile(path, () => problem.tidyAnswer(text, input)) : text;
  const difference = firstDifference(tidy, wanted);
  if (!difference) return;
  const fault = "disagrees with the reference answer, so nothing was judged";
  throw new InputError(`${printable(path)} ${fault}: ${difference.reason}`);
}

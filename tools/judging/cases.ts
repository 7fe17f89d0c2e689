// The cases of one judging: the user's own files, or generated ones.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import { tell } from "../../lib/script.ts";
import { type Input, printable } from "../../lib/text.ts";
import { exists, inFile, readFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { edgeCasesWithin, randomCases } from "../kit/case_sets.ts";
import { firstDifference } from "../kit/compare.ts";
import type { Problem } from "../kit/problem.ts";
import type { CaseOptions } from "../kit/shapes.ts";
import { counted } from "../kit/wording.ts";
import { type CaseFiles, findCases } from "./folder.ts";

export interface TestCase {
  readonly name: string;
  readonly input: Input;
  /** The right answer, if it is known already. */
  readonly wanted?: string;
}

export interface CaseSet {
  /** A generated case is made when its turn comes. */
  readonly cases: Iterable<TestCase>;
  readonly count: number;
  readonly seed?: number;
}

/** The edge cases, and then `count` random ones. */
export function generatedCases(
  problem: Problem,
  request: { seed: number; count: number; options?: CaseOptions },
): CaseSet {
  const edges = edgeCasesWithin(problem, request.options?.size);
  function* cases(): Generator<TestCase> {
    for (const { name, make } of edges) yield { name: `edge case ${name}`, input: make() };
    yield* randomCases(problem, request).map(({ input, shape }, i) => ({
      input,
      name: shape ? `case ${i + 1} (${shape})` : `case ${i + 1}`,
    }));
  }
  const count = edges.length + request.count;
  if (count === 0) throw new UsageError("no edge case is that small, and --cases is 0");
  return { cases: cases(), count, seed: request.seed };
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

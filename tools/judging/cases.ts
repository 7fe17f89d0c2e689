// This file gives the cases of one judging. They are the user's own files, or they are generated.
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import { type Input, printable } from "../../lib/text.ts";
import { exists, inFile, readFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { edgeCasesWithin } from "../kit/case_sets.ts";
import { firstDifference } from "../kit/compare.ts";
import type { Problem } from "../kit/problem.ts";
import { orRefusal } from "../kit/strict_format.ts";
import { type CaseOrder, describeInvalid, edgeCase, type TestCase } from "../kit/test_cases.ts";
import { type CaseFiles, findCases, namingOf } from "./folder.ts";
import { inStatementsLayout } from "./layout.ts";
import { problemOfSaved } from "./saved_names.ts";
import { supply } from "./supply.ts";
import { note, noteSkipped } from "./walk.ts";

export type Cases = Iterable<TestCase> | AsyncIterable<TestCase>;

export interface CaseSet {
  /** Each call starts to make the cases again, from the first one. */
  cases(): Cases;
  readonly count: number;
  readonly seed?: number;
  /** These are the names of the user's own cases, in their order. */
  readonly files?: readonly string[];
  /** This makes the edge case on which most solutions are slowest. */
  readonly heaviest?: () => TestCase;
}

/** The set has the edge cases, and then `count` random ones. */
export function generatedCases(problem: Problem, request: CaseOrder): CaseSet {
  const edges = edgeCasesWithin(problem, request.options?.size);
  const count = edges.length + request.count;
  if (count === 0) throw new UsageError("no edge case is that small, and --cases is 0");
  const heaviest = edges.length > 0 ? () => edgeCase(edges.at(-1)!) : undefined;
  return { cases: () => supply(problem, request), count, seed: request.seed, heaviest };
}

/** In an interactive problem, our solver must still play the user's cases, to count its moves. */
function ownSet(problem: Problem, own: readonly TestCase[]): CaseSet {
  return {
    cases: () => problem.interactive ? supply(problem, [...own]) : own,
    count: own.length,
    files: own.map(({ name }) => name),
  };
}

/** We check only an `.ans` beside the file, as an `.out` there is often the user's own output. */
export function caseInFile(problem: Problem, path: string): CaseSet {
  const answers = [`${path.replace(/\.in$/i, "")}.ans`].filter(exists);
  return ownSet(problem, [readCase(problem, { input: path, answers })]);
}

export function casesInFolder(problem: Problem, folder: string): CaseSet {
  const found = findCases(folder);
  const isOfOther = ({ input }: CaseFiles): boolean =>
    ![undefined, problem.name].includes(problemOfSaved(input));
  noteSkipped(found.cases.filter(isOfOther).map(({ input }) => input), "saved for another problem");
  noteSkipped(found.others.filter((path) => !problemOfSaved(path)), "that no test uses");

  const own = found.cases.filter((files) => !isOfOther(files));
  const surest = own.reduce((least, { input }) => Math.min(least, namingOf(input)), Infinity);
  const cases = own.flatMap((files) => {
    try {
      return [readCase(problem, files)];
    } catch (error) {
      // Beside other tests, an input.txt is often no test, but the file that a freopen reads.
      const isStray = namingOf(files.input) > surest ||
        /\.txt$/i.test(files.input) && toText(readFile(files.input)).trim() === "";
      if (!(error instanceof InputError && isStray)) throw error;
      note(`skipped ${files.input}, as it is no good test: ${error.message}`);
      return [];
    }
  });
  if (cases.length === 0) throw new UsageError(`found no test for ${problem.name} in ${folder}`);
  return ownSet(problem, cases);
}

/** This reads a case. It throws if the input is bad, or if one of its answer files is wrong. */
function readCase(problem: Problem, { input: path, answers }: CaseFiles): TestCase {
  const input = inFile(path, () => inStatementsLayout(problem, readFile(path)));
  const wanted = inFile(path, () => problem.answer(input));
  for (const answer of answers) checkAnswer(problem, answer, { input, wanted });
  const refusal = orRefusal(() => problem.validate(input));
  const fault = refusal instanceof InputError ? refusal.message : undefined;
  if (fault) note(describeInvalid(path, fault));
  return { name: path, input, wanted, fault };
}

function checkAnswer(
  problem: Problem,
  path: string,
  { input, wanted }: { input: Input; wanted: string },
): void {
  const text = toText(readFile(path));
  if (/(^|[\\/])a\.out$/.test(path) && text.includes("\0")) {
    return note(`skipped ${path}, which is a program`);
  }
  const tidy = problem.interactive ? inFile(path, () => problem.tidyAnswer(text, input)) : text;
  const difference = firstDifference(tidy, wanted);
  if (!difference) return;
  const fault = "disagrees with the reference answer";
  throw new InputError(`${printable(path)} ${fault}: ${difference.reason}`);
}

// This file finds the tests in a user's folder, by the names that the usual contest systems use.
import { basename } from "node:path";
import { kindOf } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { note, walk } from "./walk.ts";

/** A case has an input file, and the files whose names say that they hold its answer. */
export interface CaseFiles {
  readonly input: string;
  readonly answers: readonly string[];
}

/** The pattern matches one of the words and a number, as in in1.txt, a_input1.txt or a.in.1b. */
function numbered(words: string): RegExp {
  return new RegExp(String.raw`^(|.*[^a-z])(?:${words})([._-]?\d+[a-z]?)(?:\.txt)?$`, "i");
}

/**
 * These are the ways to name a test, with the surest first. An input and its answer are partners if
 * their patterns capture the same text.
 */
const INPUT_NAMES = [/^(.*)\.in$/i, /^input(.*)\.txt$/i, numbered("in|input")];
const ANSWER_NAMES = [
  /^(.*)\.(?:ans|out|ok|a)$/i,
  /^output(.*)\.txt$/i,
  numbered("ans|out|output"),
];

/** This gives the name's place in `INPUT_NAMES`. The higher it is, the less sure is the test. */
export function namingOf(path: string): number {
  return INPUT_NAMES.findIndex((pattern) => pattern.test(basename(path)));
}

/** An input and its answer have the same key. A name that fits none of `patterns` has no key. */
function keyOf(path: string, patterns: readonly RegExp[]): string | undefined {
  const slash = path.lastIndexOf("/");
  const name = path.slice(slash + 1);
  const kind = patterns.findIndex((pattern) => pattern.test(name));
  if (kind < 0) return undefined;
  // The partners may stand in twin folders, input/ and output/.
  const folder = path.slice(0, slash).replace(/\/(in|out)(put)?s?$/i, "/*");
  return `${folder}/${kind}/${patterns[kind].exec(name)!.slice(1).join("*")}`;
}

/**
 * A broken link stays in the list. If it has a test's name, the user gets an error when we read it.
 */
function filesIn(folder: string): string[] {
  if (kindOf(folder) !== "folder") throw new UsageError(`cannot read ${folder}: it is no folder`);
  return walk(folder).flatMap(({ path, kind, fault }) => {
    if (!fault) return [path];
    if (kind === "folder") throw new UsageError(fault);
    if (kind !== "other") return [path];
    note(`skipped ${path}, which is not a file`);
    return [];
  });
}

/** This gives the tests in and below a folder, with 2 before 10, and also the other files there. */
export function findCases(folder: string): { cases: CaseFiles[]; others: string[] } {
  const files = filesIn(folder);
  const inputs = files.filter((path) => keyOf(path, INPUT_NAMES));
  if (inputs.length === 0) {
    throw new UsageError(`found no .in file, and no numbered input such as in1.txt, in ${folder}`);
  }

  const inputKeys = new Set(inputs.map((path) => keyOf(path, INPUT_NAMES)));
  // Letter case counts only where it tells two inputs apart, as in a.in and A.in.
  const answers = Map.groupBy(files, (path) => keyOf(path, ANSWER_NAMES)?.toLowerCase());
  const cases = inputs.map((input) => {
    const key = keyOf(input, INPUT_NAMES)!;
    const isOurs = (path: string): boolean =>
      keyOf(path, ANSWER_NAMES) === key || !inputKeys.has(keyOf(path, ANSWER_NAMES));
    const all = (answers.get(key.toLowerCase()) ?? []).filter(isOurs);
    // Beside an .ans, an .out is often the user's own output.
    const ans = all.filter((path) => /\.ans$/i.test(path) || numbered("ans").test(basename(path)));
    return { input, answers: ans.length > 0 ? ans : all };
  });
  const used = new Set(cases.flatMap(({ input, answers }) => [input, ...answers]));
  return { cases, others: files.filter((path) => !used.has(path)) };
}

// Finding the tests in a user's folder, as the usual contest systems name them.
import { basename } from "node:path";
import { kindOf } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { note, walk } from "./walk.ts";

/** An input file, and the files that claim to hold its answer. */
export interface CaseFiles {
  readonly input: string;
  readonly answers: readonly string[];
}

/** A name that ends with one of some words and a number: in1.txt, a_input1.txt, a.in1, a.in.1b. */
function numbered(words: string): RegExp {
  return new RegExp(String.raw`^(|.*[^a-z])(?:${words})([._-]?\d+[a-z]?)(?:\.txt)?$`, "i");
}

/** The ways to name a test, the surest first. What a pattern captures is the same for both partners. */
const INPUT_NAMES = [/^(.*)\.in$/i, /^input(.*)\.txt$/i, numbered("in|input")];
const ANSWER_NAMES = [
  /^(.*)\.(?:ans|out|ok|a)$/i,
  /^output(.*)\.txt$/i,
  numbered("ans|out|output"),
];

/** Which of the ways names an input. With a larger number, the file is more likely to be no test. */
export function namingOf(path: string): number {
  return INPUT_NAMES.findIndex((pattern) => pattern.test(basename(path)));
}

/** What a file has in common with its partner, if its name fits one of `patterns`. */
function keyOf(path: string, patterns: readonly RegExp[]): string | undefined {
  const slash = path.lastIndexOf("/");
  const name = path.slice(slash + 1);
  const kind = patterns.findIndex((pattern) => pattern.test(name));
  if (kind < 0) return undefined;
  // The partners may stand in twin folders, input/ and output/.
  const folder = path.slice(0, slash).replace(/\/(in|out)(put)?s?$/i, "/*");
  return `${folder}/${kind}/${patterns[kind].exec(name)!.slice(1).join("*")}`;
}

/** A broken link stays: if it is named as a test, reading it tells the user. */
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

/** The tests in and below a folder, with 2 before 10, and the other files there. */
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

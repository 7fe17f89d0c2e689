// Finding the tests in a user's folder, as the usual contest systems name them.
import { tell } from "../../lib/script.ts";
import { printable } from "../../lib/text.ts";
import { tryTo } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";

/** An input file, and the files that claim to hold its answer. */
export interface CaseFiles {
  readonly input: string;
  readonly answers: readonly string[];
}

const INPUT_NAMES = [/^(.*)\.in$/i, /^input(.*)\.txt$/i];
const ANSWER_NAMES = [/^(.*)\.(?:ans|out|ok|a)$/i, /^output(.*)\.txt$/i];

/** What a Mac adds to a zip file. */
function isMacLitter(name: string): boolean {
  return name.startsWith("._") || name === "__MACOSX" || name === ".DS_Store";
}

/** The files in and below a folder. A linked folder is entered once. */
function filesIn(folder: string, entered: Set<string>): string[] {
  const realPath = tryTo(`read ${folder}`, () => Deno.realPathSync(folder));
  if (entered.has(realPath)) return [];
  entered.add(realPath);
  const entries = tryTo(`read ${folder}`, () => [...Deno.readDirSync(folder)]);
  // A folder goes by its own name rather than by a link's.
  entries.sort((a, b) => Number(a.isSymlink) - Number(b.isSymlink));
  return entries.filter(({ name }) => !isMacLitter(name)).flatMap(({ name }) => {
    const path = `${folder}/${name}`;
    const kind = kindOf(path);
    if (kind === "other") tell(`judge: note: passed over ${printable(path)}, which is not a file`);
    if (kind === "folder") return filesIn(path, entered);
    return kind === "file" ? [path] : [];
  });
}

function kindOf(path: string): "folder" | "file" | "other" {
  try {
    const { isDirectory, isFile } = Deno.statSync(path);
    if (isDirectory) return "folder";
    return isFile ? "file" : "other";
  } catch {
    return "file"; // A broken link. If it is named as a test, reading it tells the user.
  }
}

/** What a file has in common with its partner, if its name fits one of `patterns`. */
function keyOf(path: string, patterns: readonly RegExp[]): string | undefined {
  const slash = path.lastIndexOf("/");
  const name = path.slice(slash + 1);
  const kind = patterns.findIndex((pattern) => pattern.test(name));
  if (kind < 0) return undefined;
  // The partners may stand in twin folders, input/ and output/.
  const folder = path.slice(0, slash).replace(/\/(in|out)(put)?s?$/i, "/*");
  return `${folder}/${kind}/${patterns[kind].exec(name)![1]}`;
}

/** The tests in and below a folder, with 2 before 10, and the other files there. */
export function findCases(folder: string): { cases: CaseFiles[]; others: string[] } {
  const files = filesIn(folder.replace(/(?<=.)[\\/]+$/, ""), new Set());
  files.sort(new Intl.Collator("en", { numeric: true }).compare);
  const inputs = files.filter((path) => keyOf(path, INPUT_NAMES));
  if (inputs.length === 0) throw new UsageError(`found no .in file and no inputN.txt in ${folder}`);

  const inputKeys = new Set(inputs.map((path) => keyOf(path, INPUT_NAMES)));
  // Letter case counts only where it tells two inputs apart, as in a.in and A.in.
  const answers = Map.groupBy(files, (path) => keyOf(path, ANSWER_NAMES)?.toLowerCase());
  const cases = inputs.map((input) => {
    const key = keyOf(input, INPUT_NAMES)!;
    const isOurs = (path: string): boolean =>
      keyOf(path, ANSWER_NAMES) === key || !inputKeys.has(keyOf(path, ANSWER_NAMES));
    return { input, answers: (answers.get(key.toLowerCase()) ?? []).filter(isOurs) };
  });
  const used = new Set(cases.flatMap(({ input, answers }) => [input, ...answers]));
  return { cases, others: files.filter((path) => !used.has(path)) };
}

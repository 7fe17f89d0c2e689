// The solutions that the user has named: one source file, or a class in which nobody is missing.
import { basename, dirname, relative, resolve, sep } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { exists, expandStars, tryTo } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { readSource, type SourceFile } from "../running/compile.ts";
import { languageOf } from "../running/languages.ts";
import { entriesOf, isHidden, kindOf, walk } from "./walk.ts";

/** Why nothing of a file or a folder is judged. */
export type Skip =
  /** `files` are the names of what it has in the place of a source. */
  | { readonly why: "no-source"; readonly files: readonly string[] }
  | { readonly why: "broken-link" | "name-not-utf8" | "interrupted" }
  | { readonly why: "unreadable" | "cannot-run"; readonly message: string };

/** One row of a class. */
export type Entry =
  & { readonly path: string }
  & ({ readonly source: SourceFile; readonly skip?: undefined } | { readonly skip: Skip });

function whyUnreadable(path: string, message: string): Skip {
  // That is how Deno lists bytes that are not UTF-8, and it cannot open a file by such a name.
  if (path.includes("\ufffd") && !exists(path)) return { why: "name-not-utf8" };
  return kindOf(path) === "broken" ? { why: "broken-link" } : { why: "unreadable", message };
}

function entryOfSource(path: string, flags: readonly string[]): Entry {
  // Reading a pipe or a device may never end.
  if (kindOf(path) === "other") {
    return { path, skip: { why: "unreadable", message: "it is no file" } };
  }
  try {
    return { path, source: readSource(path, flags) };
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    return { path, skip: whyUnreadable(path, error.message) };
  }
}

/** For what cannot be opened: its folder's list still tells a plain file from a folder or a link. */
function mayHoldSource(path: string): boolean {
  const entries = tryTo(`read ${dirname(path)}`, () => [...Deno.readDirSync(dirname(path))]);
  return !entries.some(({ name, isFile }) => isFile && name === basename(path));
}

/** The rows for what one student has handed in: a file or a folder. There is at least one. */
function entriesOfStudent(path: string, flags: readonly string[]): Entry[] {
  const found = walk(path, { outside: dirname(path), skip: isHidden });
  const sources = found.filter((file) => languageOf(file.path));
  if (sources.length > 0) return sources.map((file) => entryOfSource(file.path, flags));

  const closed = found.find((file) => file.fault && mayHoldSource(file.path));
  if (closed) return [{ path, skip: whyUnreadable(closed.path, closed.fault!) }];
  const top = kindOf(path) === "folder" ? path : dirname(path);
  const files = found.map((file) => relative(top, file.path));
  return [{ path, skip: { why: "no-source", files } }];
}

/** The deepest folder that holds all the paths. */
function commonFolder([first, ...others]: readonly string[]): string {
  const holds = (folder: string, path: string): boolean =>
    relative(folder, path).split(sep)[0] !== "..";
  let folder = resolve(first);
  while (dirname(folder) !== folder && !others.every((path) => holds(folder, path))) {
    folder = dirname(folder);
  }
  return folder;
}

export interface Roll {
  /** The words of --flags. */
  readonly flags: readonly string[];
  readonly entries: readonly Entry[];
  /** The folder from which a solution's path in the class starts. Absent for a single file. */
  readonly classFolder?: string;
}

function readClass(
  named: readonly string[],
  flags: readonly string[],
  outputs: readonly string[],
): Roll {
  const missing = named.find((word) => !exists(word) && !word.includes("\ufffd"));
  if (missing) throw new UsageError(`cannot read ${missing}: no such file or folder`);
  const isStudent = (path: string): boolean =>
    !isHidden(path) && !outputs.some((output) => resolve(output) === resolve(path));
  const students = named.flatMap((word) => {
    const inside = kindOf(word) === "folder" ? entriesOf(word).filter(isStudent) : [];
    return inside.length > 0 ? inside : [word];
  });
  const folders = named.map((word) => kindOf(word) === "folder" ? word : dirname(word));
  return {
    flags,
    entries: students.flatMap((path) => entriesOfStudent(path, flags)),
    classFolder: commonFolder(folders),
  };
}

/** `flags` is the text of --flags, and `outputs` are the paths that the judge will write. */
export function readRoll(
  words: readonly string[],
  { flags, outputs }: { flags?: string; outputs: readonly string[] },
): Roll {
  const named = words.flatMap(expandStars);
  const split = flags?.split(" ").filter(Boolean) ?? [];
  const isClass = named.length > 1 || named.some((word) => kindOf(word) === "folder");
  const roll: Roll = isClass
    ? readClass(named, split, outputs)
    : { flags: split, entries: named.map((path) => ({ path, source: readSource(path, split) })) };

  const languages = new Set(
    roll.entries.flatMap((entry) => entry.skip ? [] : entry.source.language.name),
  );
  if (flags && (languages.size > 1 || named.length === 0)) {
    const found = [...languages].join(" and ") || "a command";
    throw new UsageError(
      `--flags: found ${found}, wanted source files of one language; judge each language by itself`,
    );
  }
  return roll;
}

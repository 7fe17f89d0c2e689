// The solutions that the user has named: one source file, or a class in which nobody is missing.
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { exists, expandStars, kindOf, pathFrom, tryTo } from "../cli/files.ts";
import { afterDashes } from "../cli/shell.ts";
import { UsageError } from "../cli/usage.ts";
import { readSource, type SourceFile } from "../running/compile.ts";
import {
  type HandedIn,
  isArchive,
  isSourceName,
  isToolsFolder,
  listHandedIn,
} from "./programs/handed_in.ts";
import { commonFolder, Home, projectOf } from "./programs/home.ts";
import type { Skip } from "./skip.ts";
import { entriesOf, isHidden } from "./walk.ts";

/** A source, or what stands in the place of one. */
export type Entry =
  & { readonly path: string }
  & (
    | { readonly source: SourceFile; readonly home: Home; readonly skip?: undefined }
    | { readonly skip: Skip }
  );

/** What one student has handed in: a file or a folder. */
export interface Student extends HandedIn {
  readonly path: string;
  readonly entries: readonly Entry[];
}

/** A file that is named may lie in a folder of any size, so the search around it is shallow. */
const NEARBY = { depth: 3 };

function whyUnreadable(path: string, message: string): Skip {
  // That is how Deno lists bytes that are not UTF-8, and it cannot open a file by such a name.
  if (path.includes("\ufffd") && !exists(path)) return { why: "name-not-utf8" };
  return kindOf(path) === "broken" ? { why: "broken-link" } : { why: "unreadable", message };
}

function entryOfSource(path: string, home: Home, flags: readonly string[]): Entry {
  // Reading a pipe or a device may never end.
  if (kindOf(path) === "other") {
    return { path, skip: { why: "unreadable", message: "it is no file" } };
  }
  try {
    return { path, home, source: readSource(path, flags) };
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

/** A student has at least one entry. A tool's folder has none. */
function readStudent(path: string, home: Home, flags: readonly string[]): Student {
  if (isToolsFolder(path)) return { path, found: [], closed: [path], empty: [], entries: [] };
  const handedIn = listHandedIn(path);
  const { found, closed } = handedIn;
  const files = found.map((file) => file.path);
  const entries = files.flatMap((file): Entry[] => {
    if (isSourceName(file)) return [entryOfSource(file, home, flags)];
    if (!isArchive(file)) return [];
    return [{ path: file, skip: { why: "no-source", files: [basename(file)] } }];
  });
  if (entries.length > 0) return { ...handedIn, path, entries };

  const locked = found.find((file) => file.fault && mayHoldSource(file.path));
  const top = kindOf(path) === "folder" ? path : dirname(path);
  const skip: Skip = locked
    ? whyUnreadable(locked.path, locked.fault!)
    : { why: "no-source", files: [...files, ...closed].map((file) => pathFrom(top, file)) };
  return { ...handedIn, path, entries: [{ path, skip }] };
}

export interface Roll {
  /** The words of --flags. */
  readonly flags: readonly string[];
  readonly entries: readonly Entry[];
  readonly students: readonly Student[];
  /** The folder from which a solution's path in the class starts. Absent for a single file. */
  readonly classFolder?: string;
}

function readClass(
  named: readonly string[],
  flags: readonly string[],
  outputs: readonly string[],
): Roll {
  const missing = named.find((word) => !exists(word) && !word.includes("\ufffd"));
  if (missing) {
    const orCommand = isSourceName(missing) ? "" : `; a command goes ${afterDashes()}`;
    throw new UsageError(`cannot read ${missing}: no such file or folder${orCommand}`);
  }
  const isStudent = (path: string): boolean =>
    !isHidden(path) && !outputs.some((output) => resolve(output) === resolve(path));
  const classFolder = commonFolder(
    named.map((word) => kindOf(word) === "folder" ? word : dirname(word)),
  );
  const homes = new Map<string, Home>();
  function homeIn(folder: string, options?: { isShared?: boolean; depth?: number }): Home {
    if (!homes.has(resolve(folder))) homes.set(resolve(folder), new Home(folder, options));
    return homes.get(resolve(folder))!;
  }
  function homeOf(path: string, isListed: boolean): Home {
    if (kindOf(path) === "folder") return homeIn(path);
    const isShared = isListed || resolve(dirname(path)) === classFolder;
    if (isShared) return homeIn(dirname(path), { isShared });
    const project = projectOf(path, { within: classFolder });
    return homeIn(project === classFolder ? dirname(path) : project, NEARBY);
  }

  const students = named.flatMap((word) => {
    const inside = kindOf(word) === "folder" ? entriesOf(word).filter(isStudent) : [];
    return (inside.length > 0 ? inside : [word])
      .map((path) => readStudent(path, homeOf(path, path !== word), flags));
  });
  return { flags, entries: students.flatMap(({ entries }) => entries), students, classFolder };
}

function readOne(path: string, flags: readonly string[]): Entry {
  if (isArchive(path)) {
    throw new UsageError(`${path} is an archive: unpack it, and judge the folder that it gives`);
  }
  return { path, source: readSource(path, flags), home: new Home(projectOf(path), NEARBY) };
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
    : { flags: split, entries: named.map((path) => readOne(path, split)), students: [] };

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

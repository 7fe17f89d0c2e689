// This file reads the solutions that the user has named: one source file, or a whole class. Each
// student of a class is listed, even one who has no source.
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { commonFolder, exists, expandStars, kindOf, pathFrom } from "../cli/files.ts";
import { afterDashes } from "../cli/shell.ts";
import { UsageError } from "../cli/usage.ts";
import type { SourceFile } from "../running/languages/language.ts";
import { readSource } from "../running/languages/mod.ts";
import { classBelow, isOneProject } from "./class_folder.ts";
import { type Listing, listingOf } from "./programs/listing.ts";
import { isArchive, isSourceName } from "./programs/names.ts";
import { type Home, projectFolderOf, tryToRead } from "./programs/project.ts";
import { isToolsFolder } from "./programs/tools.ts";
import type { Skip } from "./skip.ts";
import { isHidden, isNotUtf8, type Item, itemsIn, note, skipsReports } from "./walk.ts";

export interface Readable {
  readonly path: string;
  readonly source: SourceFile;
  readonly home: Home;
  readonly skip?: undefined;
}

/** An entry is a source, or something that was handed in instead of one, such as an archive. */
export type Entry = Readable | { readonly path: string; readonly skip: Skip };

/** This is one student's file or folder. A group's folder counts as one student's. */
export interface Student {
  readonly path: string;
  readonly home: Home;
  readonly listing: Listing;
  readonly entries: readonly Entry[];
}

export interface Roll {
  /** These are the words of --flags. */
  readonly flags: readonly string[];
  /** A single file counts as one student. For a command, the list is empty. */
  readonly students: readonly Student[];
  /** The path of each solution in the class starts from this folder. A single file has none. */
  readonly classFolder?: string;
}

/** The user may name a file in a huge folder, so the search around it goes only this deep. */
const NEARBY = 3;

const NOTHING: Listing = { found: [], closed: [], reports: [], empty: [] };

function whyUnreadable(path: string, message: string): Skip {
  if (isNotUtf8(path) && !exists(path)) return { why: "name-not-utf8" };
  return kindOf(path) === "broken" ? { why: "broken-link" } : { why: "unreadable", message };
}

function entryOfSource({ path, kind }: Item, home: Home, flags: readonly string[]): Entry {
  // Reading a pipe or a device may never end.
  if (kind === "other") return { path, skip: { why: "unreadable", message: "it is no file" } };
  try {
    return { path, home, source: readSource(path, flags) };
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    return { path, skip: whyUnreadable(path, error.message) };
  }
}

/** Each student gets at least one entry. A tool's folder is no student, so it gets none. */
function readStudent(
  { path, kind, isPlainFile }: Item,
  home: Home,
  flags: readonly string[],
): Student {
  if (kind === "folder" && isToolsFolder(path)) {
    return { path, home, listing: { ...NOTHING, closed: [path] }, entries: [] };
  }
  const listing = listingOf(path);
  const { found, closed, reports } = listing;
  for (const folder of reports) skipsReports({ path: folder, kind: "folder" });
  const entries = found.flatMap((file): Entry[] => {
    if (isSourceName(file.path)) return [entryOfSource(file, home, flags)];
    if (!isArchive(file.path)) return [];
    return [{ path: file.path, skip: { why: "no-source", files: [basename(file.path)] } }];
  });
  if (entries.length > 0) return { path, home, listing, entries };

  // A folder or a link that cannot be opened may hold a source.
  const locked = found.find((file) => file.fault && !file.isPlainFile && !isPlainFile);
  const top = kind === "folder" ? path : dirname(path);
  const files = [...found.map((file) => file.path), ...closed].map((file) => pathFrom(top, file));
  const skip: Skip = locked
    ? whyUnreadable(locked.path, locked.fault!)
    : { why: "no-source", files };
  return { path, home, listing, entries: [{ path, skip }] };
}

/** The function that this gives returns the same `Home` for all the files of one folder. */
function homesOf(classFolder: string): (item: Item, isListed: boolean) => Home {
  const homes = new Map<string, Home>();
  function homeIn(path: string, depth: number): Home {
    const folder = resolve(path);
    if (!homes.has(folder)) homes.set(folder, { folder, depth, isShared: depth === 0 });
    return homes.get(folder)!;
  }
  return ({ path, kind }, isListed) => {
    if (kind === "folder") return homeIn(path, Infinity);
    if (isListed || resolve(dirname(path)) === classFolder) return homeIn(dirname(path), 0);
    const source = tryToRead(resolve(path));
    const project = source ? projectFolderOf(source, classFolder) : classFolder;
    return homeIn(project === classFolder ? dirname(path) : project, NEARBY);
  };
}

function readClass(
  words: readonly string[],
  flags: readonly string[],
  outputs: readonly string[],
): Roll {
  const missing = words.find((word) => !exists(word) && !isNotUtf8(word));
  if (missing) {
    const orCommand = isSourceName(missing) ? "" : `; a command goes ${afterDashes()}`;
    throw new UsageError(`cannot read ${missing}: no such file or folder${orCommand}`);
  }
  const lists = new Map<string, Item[]>();
  function list(folder: string): Item[] {
    const isStudent = (item: Item): boolean =>
      !isHidden(item.path) && !skipsReports(item) &&
      !outputs.some((output) => resolve(output) === resolve(item.path));
    if (!lists.has(folder)) lists.set(folder, itemsIn(folder).filter(isStudent));
    return lists.get(folder)!;
  }

  const named = words.map((path): Item => {
    const kind = kindOf(path);
    const below = kind === "folder" ? classBelow(path, list) : undefined;
    if (below) note(`${path} holds only the folder ${below}, so that one is the class's folder`);
    return { path: below ?? path, kind };
  });
  const classFolder = commonFolder(
    named.map(({ path, kind }) => kind === "folder" ? path : dirname(path)),
  );
  const homeOf = homesOf(classFolder);
  const students = named.flatMap((word) => {
    const inside = word.kind === "folder" ? list(word.path) : [];
    const isClass = inside.length > 0 && !isOneProject(inside);
    return (isClass ? inside : [word]).map((item) =>
      readStudent(item, homeOf(item, isClass), flags)
    );
  });
  return { flags, students, classFolder };
}

function readOne(path: string, flags: readonly string[]): Student {
  if (isArchive(path)) {
    throw new UsageError(`${path} is an archive: unpack it, and judge the folder that it gives`);
  }
  const source = readSource(path, flags);
  const home = { folder: projectFolderOf(source), isShared: false, depth: NEARBY };
  return { path, home, listing: NOTHING, entries: [{ path, source, home }] };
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
    : { flags: split, students: named.map((path) => readOne(path, split)) };

  const entries = roll.students.flatMap(({ entries }) => entries);
  const languages = new Set(
    entries.flatMap((entry) => entry.skip ? [] : entry.source.language.name),
  );
  if (flags && (languages.size > 1 || named.length === 0)) {
    const found = [...languages].join(" and ") || "a command";
    throw new UsageError(
      `--flags: found ${found}, wanted source files of one language; judge each language by itself`,
    );
  }
  return roll;
}

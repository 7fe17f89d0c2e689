// This file finds the project of a source, which is the folder in which we look for its parts.
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../../lib/errors.ts";
import { isWithin, kindOf, namesIn } from "../../cli/files.ts";
import { UsageError } from "../../cli/usage.ts";
import type { Project, SourceFile } from "../../running/languages/language.ts";
import { languageOf, readSource } from "../../running/languages/mod.ts";
import { listingOf } from "./listing.ts";
import { beforeToolsName } from "./tools.ts";

/** A home is a student's folder, or the folder around a file that the user has named. */
export interface Home {
  /** This path is absolute. */
  readonly folder: string;
  /** The folder is the class's own, so its files belong to different students. */
  readonly isShared: boolean;
  /** We look for a file this many folders deep. */
  readonly depth: number;
}

/** This gives the parent of the nearest `src` above a file, unless that parent is above `top`. */
export function holderOfSrc(path: string, top: string): string | undefined {
  for (let folder = dirname(path); dirname(folder) !== folder; folder = dirname(folder)) {
    if (!isWithin(top, dirname(folder))) return undefined;
    if (basename(folder) === "src") return dirname(folder);
  }
}

/**
 * A source's project is the folder that holds its go.mod, its Java packages or its `src`. If there
 * is none, it is the source's own folder. It is never above `top`.
 */
export function projectFolderOf(source: SourceFile, top?: string): string {
  const path = resolve(source.path);
  const own = dirname(path);
  // We need a bound, as a `src` far above a file may hold all that the user has ever written.
  const bound = top ?? (isWithin(".", dirname(own)) ? "." : dirname(own));
  const folder = source.language.projectFolderOf?.(source, top) ?? holderOfSrc(path, bound) ?? own;
  return top && !isWithin(top, folder) ? top : folder;
}

/** Many programs may need one file, so we read it once. An unreadable file maps to `undefined`. */
const sources = new Map<string, SourceFile | undefined>();

export function tryToRead(path: string): SourceFile | undefined {
  try {
    if (!sources.has(path) && kindOf(path) === "file") sources.set(path, readSource(path));
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    sources.set(path, undefined);
  }
  return sources.get(path);
}

export interface StudentsProject extends Project {
  readonly home: Home;
  /** A build has asked for these files, and they could not be read. */
  readonly unreadable: ReadonlySet<string>;
}

/** The project lists and reads files only when it is asked, as most sources need no other file. */
export function projectOf(
  source: SourceFile,
  home: Home,
  { jobs, signal }: Pick<Project, "jobs" | "signal">,
): StudentsProject {
  const unreadable = new Set<string>();

  function list(folder: string, depth: number): string[] {
    const found = kindOf(folder) === "folder" ? listingOf(folder, depth).found : [];
    return found.map(({ path }) => resolve(path))
      .filter((path) => beforeToolsName(basename(path)) === undefined);
  }

  function read(paths: readonly string[], ...languages: string[]): SourceFile[] {
    return paths.filter((path) => languages.includes(languageOf(path)?.name ?? "")).flatMap(
      (path) => {
        const file = tryToRead(path);
        if (!file && namesIn(dirname(path)).includes(basename(path))) unreadable.add(path);
        return file ?? [];
      },
    );
  }

  function spelled(path: string): string {
    if (path === home.folder || !isWithin(home.folder, path)) return path;
    const [folder, name] = [spelled(dirname(path)), basename(path)];
    const names = namesIn(folder);
    const isAlike = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
    return join(folder, names.includes(name) ? name : names.find(isAlike) ?? name);
  }

  return {
    folder: projectFolderOf(source, home.folder),
    isShared: home.isShared,
    filesIn: (folder) => list(folder, 0),
    filesBelow: (folder) => home.isShared && folder !== home.folder ? [] : list(folder, home.depth),
    studentsFiles: () => list(home.folder, home.depth),
    ...{ home, jobs, signal, unreadable, read, spelled },
  };
}

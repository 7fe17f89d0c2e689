// A student's folder: where a program's other files are looked for.
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../../lib/errors.ts";
import { entriesIn, kindOf, pathFrom } from "../../cli/files.ts";
import { UsageError } from "../../cli/usage.ts";
import { readSource, type SourceFile } from "../../running/compile.ts";
import { languageOf } from "../../running/languages.ts";
import { isHidden } from "../walk.ts";
import { isClosed } from "./handed_in.ts";

export function isWithin(folder: string, path: string): boolean {
  // A path on another drive of Windows stays absolute.
  return !/^(?:\.\.|[A-Za-z]:|)(?:\/|$)/.test(pathFrom(folder, path) || ".");
}

/** The deepest folder that holds all the paths. */
export function commonFolder([first, ...others]: readonly string[]): string {
  let folder = resolve(first);
  while (dirname(folder) !== folder && !others.every((path) => isWithin(folder, path))) {
    folder = dirname(folder);
  }
  return folder;
}

/** The folder of a file's project: the one that holds the `src` above the file, or else its own. */
export function projectOf(path: string, { within }: { within?: string } = {}): string {
  const own = dirname(resolve(path));
  // With no bound, a `src` further up may hold all that a user has ever written.
  const top = within ?? dirname(own);
  for (let folder = own; dirname(folder) !== folder; folder = dirname(folder)) {
    if (!isWithin(top, dirname(folder))) break;
    if (basename(folder) === "src") return dirname(folder);
  }
  return own;
}

/** It reads nothing before it is asked, and nothing twice. All its paths are absolute. */
export class Home {
  readonly folder: string;
  /** Whether it is the class's own folder, whose files belong to different students. */
  readonly isShared: boolean;
  #depth: number;
  #entries = new Map<string, Deno.DirEntry[]>();
  #sources = new Map<string, SourceFile | undefined>();

  /** `depth` is how many folders deep a missing file is looked for. */
  constructor(folder: string, { isShared = false, depth = Infinity } = {}) {
    this.folder = resolve(folder);
    this.isShared = isShared;
    this.#depth = isShared ? 0 : depth;
  }

  /** If not, it is only the surroundings of a file that was named. */
  get isInClass(): boolean {
    return this.isShared || this.#depth === Infinity;
  }

  /** All that it holds. */
  files(): string[] {
    return this.#list(this.folder, this.#depth);
  }

  /** What lies directly in a folder. */
  filesIn(folder: string): string[] {
    return this.#list(resolve(folder), 0);
  }

  /** Those of the files that can be read, and are in one of the languages. */
  read(paths: readonly string[], ...languages: string[]): SourceFile[] {
    return paths.filter((path) => languages.includes(languageOf(path)?.name ?? ""))
      .flatMap((path) => this.#read(path) ?? []);
  }

  /** The path in the letter case that the file has. Windows and macOS find a file by any. */
  spelled(path: string): string {
    if (pathFrom(this.folder, path) === "" || !isWithin(this.folder, path)) return path;
    const folder = this.spelled(dirname(path));
    const names = this.#entriesIn(folder).map(({ name }) => name);
    const given = basename(path);
    if (names.includes(given)) return join(folder, given);
    return join(folder, names.find((name) => name.toLowerCase() === given.toLowerCase()) ?? given);
  }

  #entriesIn(folder: string): Deno.DirEntry[] {
    if (!this.#entries.has(folder)) {
      this.#entries.set(folder, entriesIn(folder).filter(({ name }) => !isHidden(name)));
    }
    return this.#entries.get(folder)!;
  }

  #list(folder: string, depth: number): string[] {
    return this.#entriesIn(folder).flatMap(({ name, isDirectory }) => {
      const path = join(folder, name);
      if (!isDirectory) return [path];
      return depth > 0 && !isClosed(path) ? this.#list(path, depth - 1) : [];
    });
  }

  #read(path: string): SourceFile | undefined {
    if (this.#sources.has(path)) return this.#sources.get(path);
    this.#sources.set(path, undefined);
    try {
      if (kindOf(path) === "file") this.#sources.set(path, readSource(path));
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof InputError)) throw error;
    }
    return this.#sources.get(path);
  }
}

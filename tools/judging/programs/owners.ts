// This file makes sure that nobody is marked with another student's code.
import { dirname, join, resolve } from "node:path";
import { isWithin, kindOf, pathFrom } from "../../cli/files.ts";
import type { Doubt } from "../../running/languages/language.ts";
import { isCOrCpp, languageOf } from "../../running/languages/mod.ts";
import type { Student } from "../roll.ts";
import { type Built, usedBy } from "./assemble.ts";
import { listingOf } from "./listing.ts";
import { beforeDownload, isSourceName } from "./names.ts";

/** We follow links, because a link to another student's file does not make it one's own. */
function realPath(path: string): string {
  return kindOf(path) === "broken" ? resolve(path) : Deno.realPathSync(path);
}

/** This gives the other copies of a file in its folder, such as `util(1).h` for `util.h`. */
export function twinsOf(path: string, { project }: Built): string[] {
  return project.filesIn(dirname(path))
    .filter((other) => other !== path && beforeDownload(other) === beforeDownload(path));
}

export class Owners {
  /** The files directly in these folders belong to different students. */
  #classFolders: Set<string>;
  /** Each of these folders belongs to one student. */
  #folders: string[];
  /** If the user has named only files in folders, this is the folder above them all. */
  #top: string | undefined;

  constructor(students: readonly Student[], classFolder?: string) {
    const byKind = Map.groupBy(
      new Set(students.map(({ home }) => home)),
      ({ isShared }) => isShared,
    );
    const foldersOf = (isShared: boolean): string[] =>
      (byKind.get(isShared) ?? []).map(({ folder }) => realPath(folder));
    this.#classFolders = new Set(foldersOf(true));
    this.#folders = foldersOf(false);
    const isNamedInFolder = ({ path, home }: Student): boolean =>
      !home.isShared && kindOf(path) === "file";
    if (classFolder && students.every(isNamedInFolder)) this.#top = realPath(classFolder);
  }

  /** With class/ann/main.c and class/bob/main.c, any other folder with a source is a student's too. */
  #unnamedFolderOf(path: string): string[] {
    if (!this.#top || !isWithin(this.#top, dirname(path))) return [];
    const folder = join(this.#top, pathFrom(this.#top, path).split("/")[0]);
    return listingOf(folder, 2).found.some((file) => isSourceName(file.path)) ? [folder] : [];
  }

  /** A header directly in the class's folder may be the coach's. */
  isCoachs(path: string, { source }: Built): boolean {
    return isCOrCpp(source) && !languageOf(path) && this.#classFolders.has(dirname(realPath(path)));
  }

  #isAnothers(path: string, built: Built): boolean {
    const { home } = built.project;
    const [real, own] = [path, home.isShared ? built.source.path : home.folder].map(realPath);
    if (isWithin(own, real) || this.isCoachs(path, built)) return false;
    const folders = [...this.#folders, ...this.#unnamedFolderOf(real)];
    return this.#classFolders.has(dirname(real)) ||
      folders.some((folder) => isWithin(folder, real) && !isWithin(folder, own));
  }

  /**
   * A doubt about a file's owner comes before any other doubt. `programs` are the programs in the
   * same student's folder.
   */
  doubtAbout(built: Built, programs: readonly Built[]): Doubt | undefined {
    const { source, project, doubt, reachable = [] } = built;
    const used = usedBy(built);
    const foreign = [resolve(source.path), ...used, ...reachable, ...doubt?.files ?? []]
      .filter((path) => kindOf(path) === "file" && this.#isAnothers(path, built));
    if (foreign.length > 0) {
      return { why: project.isShared ? "class-folder" : "borrowed", files: [...new Set(foreign)] };
    }
    const isUsedTwice = (path: string): boolean =>
      programs.some((other) => other !== built && usedBy(other).includes(path));
    const copied = used.find((path) =>
      twinsOf(path, built).length > 0 && (this.isCoachs(path, built) || isUsedTwice(path))
    );
    if (copied) return { why: "twin", files: [copied, ...twinsOf(copied, built)] };
    return doubt && inClassFolder(doubt, built);
  }
}

/** In the class's own folder, any file that a program may need may be another student's. */
export function inClassFolder(doubt: Doubt, { project }: Built): Doubt {
  return project.isShared && doubt.why !== "no-header" && doubt.files.length > 0
    ? { why: "class-folder", files: doubt.files }
    : doubt;
}

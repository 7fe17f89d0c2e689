// This file makes sure that nobody is marked with another student's code.
import { dirname, join, resolve } from "node:path";
import { isWithin, kindOf, namesIn } from "../../cli/files.ts";
import type { Doubt } from "../../running/languages/language.ts";
import { isCOrCpp, languageOf } from "../../running/languages/mod.ts";
import type { Student } from "../roll.ts";
import { type Built, usedBy } from "./assemble.ts";
import { beforeDownload } from "./names.ts";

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

  constructor(students: readonly Student[], classFolder?: string) {
    const byKind = Map.groupBy(
      new Set(students.map(({ home }) => home)),
      ({ isShared }) => isShared,
    );
    const foldersOf = (isShared: boolean): string[] =>
      (byKind.get(isShared) ?? []).map(({ folder }) => realPath(folder));
    this.#classFolders = new Set(foldersOf(true));
    this.#folders = foldersOf(false);
    // With class/*/main.c, a folder that has no main.c is a student's too.
    const areFilesInFolders = students.every(({ path, home }) =>
      !home.isShared && kindOf(path) === "file"
    );
    if (classFolder && areFilesInFolders) {
      this.#folders.push(
        ...namesIn(classFolder).map((name) => realPath(join(classFolder, name))).filter((path) =>
          kindOf(path) === "folder"
        ),
      );
    }
  }

  /** A header directly in the class's folder may be the coach's. */
  isCoachs(path: string, { source }: Built): boolean {
    return isCOrCpp(source) && !languageOf(path) && this.#classFolders.has(dirname(realPath(path)));
  }

  #isAnothers(path: string, built: Built): boolean {
    const { home } = built.project;
    const [real, own] = [path, home.isShared ? built.source.path : home.folder].map(realPath);
    if (isWithin(own, real) || this.isCoachs(path, built)) return false;
    return this.#classFolders.has(dirname(real)) ||
      this.#folders.some((folder) => isWithin(folder, real) && !isWithin(folder, own));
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

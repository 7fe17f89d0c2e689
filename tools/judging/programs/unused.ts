// This file finds what the students have handed in that has no row, and that no program uses.
import { dirname, extname, resolve } from "node:path";
import { kindOf, pathFrom } from "../../cli/files.ts";
import type { Student } from "../roll.ts";
import { isSourceName } from "./names.ts";
import type { Row } from "./rows.ts";
import { beforeToolsName, isMarked } from "./tools.ts";

/** This is an unused file, or a folder in which nothing is judged. */
export interface Unused {
  readonly path: string;
  readonly isFolder: boolean;
  /** These are the endings of its files. Files that a tool has made or named do not count. */
  readonly endings: readonly string[];
  readonly hasToolsWork: boolean;
}

export function unusedOf(students: readonly Student[], rows: readonly Row[]): Unused[] {
  const taken = new Set(rows.flatMap(({ path, uses }) => [resolve(path), ...uses]));
  const inUse = new Set(taken);
  for (const path of inUse) inUse.add(dirname(path));

  return students.filter(({ path }) => !taken.has(resolve(path))).flatMap((student) => {
    /**
     * We name the student's highest folder that holds the path and nothing in use. If there is no
     * such folder, we name the path itself.
     */
    const nameFor = (path: string): string =>
      resolve(path) === resolve(student.path) || inUse.has(resolve(dirname(path)))
        ? path
        : nameFor(dirname(path));
    const isToolsSource = (path: string): boolean =>
      isSourceName(path) && beforeToolsName(pathFrom(student.home.folder, path)) !== undefined;
    const { found, closed, empty } = student.listing;
    const paths = [...found.map(({ path }) => path), ...closed, ...empty]
      .filter((path) => !inUse.has(resolve(path)));
    return [...Map.groupBy(paths, nameFor)].map(([path, inside]) => {
      const isTools = (each: string): boolean =>
        closed.includes(each) || isToolsSource(each) || each !== path && isMarked(dirname(each));
      const own = inside.filter((each) => !isTools(each) && !empty.includes(each));
      return {
        path,
        isFolder: kindOf(path) === "folder",
        endings: [...new Set(own.map((each) => extname(each).toLowerCase()))].sort(),
        hasToolsWork: inside.some(isTools),
      };
    });
  });
}

// What a file's name tells.
import { basename, parse } from "node:path";
import { languageOf } from "../../running/languages/mod.ts";

/** These have a source's ending, but only describe other sources. */
const DESCRIPTION = /^(?:module|package)-info\.java$|\.d\.ts$/;

export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined && !DESCRIPTION.test(basename(path));
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz)$/i.test(path);
}

/** A download of a whole class adds these to a name: `main(1).py`, `ann_1_2_main.py`, `main - Ann Lee.py`. */
const COPY_NUMBER = / ?\(\d+\)(?=\.\w+$)/;
const CANVAS_IDS = /^.*_\d+_\d+_/;
const STUDENTS_NAME = / - \p{L}\S* \p{L}.*(?=\.\w+$)/u;

export function isNamedByDownload(path: string): boolean {
  return [COPY_NUMBER, CANVAS_IDS, STUDENTS_NAME].some((added) => added.test(basename(path)));
}

/** Twins, such as `board.py` and `board(1).py`, have the same name without what a download has added. */
export function beforeDownload(path: string): string {
  return basename(path).replace(COPY_NUMBER, "").replace(STUDENTS_NAME, "").replace(CANVAS_IDS, "");
}

/** The name that a file may have had before a download, in lower case. Canvas also adds a "-1" to it. */
export function originalName(path: string): string {
  return beforeDownload(path).replace(/^.*_\d+_|-\d+(?=\.\w+$)/g, "")
    .toLowerCase();
}

/** A script with one of these names can be started. A wrong guess only adds a row. */
export function isNamedAsProgram(path: string, problem: string): boolean {
  const letters = (name: string): string => name.replace(/[ _-]/g, "");
  const name = letters(parse(originalName(path)).name);
  return ["main", "index", "app", "solution", letters(problem)].includes(name);
}

/** Such a script imports a solution in order to try it. `path` is from the folder of that solution. */
export function isNamedAsHelper(path: string): boolean {
  return /^(?:test|check|gen|brute|stress)/.test(originalName(path)) ||
    /(?<![^/])test\//.test(path);
}

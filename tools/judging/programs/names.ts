// This file tells what we can learn from a file's name.
import { basename, parse } from "node:path";
import { languageOf } from "../../running/languages/mod.ts";

/** These files have a source's ending, but they only describe other sources. */
const DESCRIPTION = /^(?:module|package)-info\.java$|\.d\.ts$/;

export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined && !DESCRIPTION.test(basename(path));
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz)$/i.test(path);
}

/**
 * A download of a whole class may turn `main.py` into `main(1).py`, `ann_1_2_main.py` or
 * `main - Ann Lee.py`. These patterns match the added parts.
 */
const COPY_NUMBER = / ?\(\d+\)(?=\.\w+$)/;
const CANVAS_IDS = /^.*_\d+_\d+_/;
const STUDENTS_NAME = / - \p{L}\S* \p{L}.*(?=\.\w+$)/u;

export function isNamedByDownload(path: string): boolean {
  return [COPY_NUMBER, CANVAS_IDS, STUDENTS_NAME].some((added) => added.test(basename(path)));
}

/** This removes what a download has added. Twins, such as `a.py` and `a(1).py`, give one name. */
export function beforeDownload(path: string): string {
  return basename(path).replace(COPY_NUMBER, "").replace(STUDENTS_NAME, "").replace(CANVAS_IDS, "");
}

/**
 * This guesses more boldly than `beforeDownload`, and gives the name in lower case. For example, it
 * also removes the "-1" that Canvas adds.
 */
export function originalName(path: string): string {
  return beforeDownload(path).replace(/^.*_\d+_|-\d+(?=\.\w+$)/g, "")
    .toLowerCase();
}

/** A script with one of these names counts as a program. A wrong guess only adds a row. */
export function isNamedAsProgram(path: string, problem: string): boolean {
  const letters = (name: string): string => name.replace(/[ _-]/g, "");
  const name = letters(parse(originalName(path)).name);
  return ["main", "index", "app", "solution", letters(problem)].includes(name);
}

/**
 * A helper, such as `stress.py`, imports a solution in order to test it. `path` starts from the
 * folder of that solution.
 */
export function isNamedAsHelper(path: string): boolean {
  return /^(?:test|check|gen|brute|stress)/.test(originalName(path)) ||
    /(?<![^/])test\//.test(path);
}

// What a student has made, as against what their tools have.
import { basename, dirname } from "node:path";
import { languageOf } from "../../running/languages.ts";
import { type Found, isHidden, kindOf, walk } from "../walk.ts";

/**
 * The folders that tools make. One is known by its name, or by the mark that the tool puts into it.
 * `makes` is what the tool puts beside its mark.
 */
const TOOLS: readonly ({ name: string } | { mark: string; makes: readonly string[] })[] = [
  { name: "node_modules" },
  { name: "__pycache__" },
  { name: "CMakeFiles" },
  { mark: "pyvenv.cfg", makes: ["bin", "include", "lib", "lib64", "Include", "Lib", "Scripts"] },
  { mark: "CMakeCache.txt", makes: ["_deps"] },
  { mark: "CACHEDIR.TAG", makes: [] },
];

/** These have a source's ending, but only describe other sources. */
const DESCRIPTION = /^(?:module|package)-info\.java$|\.d\.ts$/;

export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined && !DESCRIPTION.test(basename(path));
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz)$/i.test(path);
}

function marksIn(folder: string): { makes: readonly string[] }[] {
  return TOOLS.filter((tool) => "mark" in tool)
    .filter(({ mark }) => kindOf(`${folder}/${mark}`) === "file");
}

export function isMarked(folder: string): boolean {
  return marksIn(folder).length > 0;
}

/** Whether a tool is known to make a folder of this name here. */
export function isToolsFolder(path: string): boolean {
  const name = basename(path);
  return kindOf(path) === "folder" &&
    (TOOLS.some((tool) => "name" in tool && tool.name === name) ||
      marksIn(dirname(path)).some(({ makes }) => makes.includes(name)));
}

/** A tool may have been run in the student's own folder. So the files beside a mark, and `src`, stay open. */
export function isClosed(folder: string): boolean {
  return isToolsFolder(folder) || basename(folder) !== "src" && isMarked(dirname(folder));
}

/** What is at or below a path, but for hidden files; and the tools' folders, which are not entered. */
export function listHandedIn(top: string): { found: Found[]; closed: string[] } {
  const closed: string[] = [];
  function skip(path: string): boolean {
    if (isHidden(path)) return true;
    if (kindOf(path) !== "folder" || !isClosed(path)) return false;
    closed.push(path);
    return true;
  }
  return { found: walk(top, { outside: dirname(top), skip }), closed };
}

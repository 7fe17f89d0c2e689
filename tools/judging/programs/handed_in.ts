// What a student has made, as against what their tools have.
import { basename, dirname } from "node:path";
import { kindOf } from "../../cli/files.ts";
import { languageOf } from "../../running/languages.ts";
import { type Found, isHidden, walk } from "../walk.ts";

/** A tool is known by the name of its folder, or by the mark that it puts into one. */
type Tool = { readonly name: string } | MarkingTool;

interface MarkingTool {
  readonly mark: string;
  /** The folders that it makes beside its mark. */
  readonly makes: RegExp;
  /** Whether it has made all of a marked folder. If not, it was run in the student's own. */
  hasMadeAll(folder: string): boolean;
}

function has(folder: string, name: string): boolean {
  return kindOf(`${folder}/${name}`) === "file";
}

const TOOLS: readonly Tool[] = [
  { name: "node_modules" },
  { name: "__pycache__" },
  { name: "CMakeFiles" },
  {
    mark: "pyvenv.cfg",
    makes: /^(?:bin|etc|[Ii]nclude|[Ll]ib|lib64|Scripts|share)$/,
    hasMadeAll: (folder) => /env\d*$/i.test(basename(folder)),
  },
  {
    mark: "CMakeCache.txt",
    makes: /^_deps$/,
    hasMadeAll: (folder) => !has(folder, "CMakeLists.txt"),
  },
  {
    mark: "CACHEDIR.TAG",
    makes: /^(?:debug|release)$/,
    hasMadeAll: (folder) => !has(folder, "pyvenv.cfg"),
  },
];

/** These have a source's ending, but only describe other sources. */
const DESCRIPTION = /^(?:module|package)-info\.java$|\.d\.ts$/;

export function isSourceName(path: string): boolean {
  return languageOf(path) !== undefined && !DESCRIPTION.test(basename(path));
}

export function isArchive(path: string): boolean {
  return /\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz)$/i.test(path);
}

function marksIn(folder: string): MarkingTool[] {
  return TOOLS.filter((tool) => "mark" in tool).filter(({ mark }) => has(folder, mark));
}

export function isMarked(folder: string): boolean {
  return marksIn(folder).length > 0;
}

/** Whether a tool is known to make a folder of this name here. */
export function isToolsFolder(path: string): boolean {
  const name = basename(path);
  return kindOf(path) === "folder" &&
    (TOOLS.some((tool) => "name" in tool && tool.name === name) ||
      marksIn(dirname(path)).some(({ makes }) => makes.test(name)));
}

/** Only the folders beside a mark are closed: a source beside it, or in `src`, is still judged. */
export function isClosed(folder: string): boolean {
  const above = dirname(folder);
  return isToolsFolder(folder) ||
    basename(folder) !== "src" && marksIn(above).some(({ hasMadeAll }) => hasMadeAll(above));
}

/** What is at or below a path, but for hidden files. */
export interface HandedIn {
  readonly found: readonly Found[];
  /** The folders that tools have made, which are not entered. */
  readonly closed: readonly string[];
  readonly empty: readonly string[];
}

export function listHandedIn(top: string): HandedIn {
  const closed: string[] = [];
  const empty = new Set<string>();
  function skip(path: string): boolean {
    if (isHidden(path)) return true;
    empty.delete(dirname(path));
    if (kindOf(path) !== "folder") return false;
    const isTools = isClosed(path);
    if (isTools) closed.push(path);
    else empty.add(path);
    return isTools;
  }
  const found = walk(top, { outside: dirname(top), skip });
  return { found, closed, empty: [...empty] };
}

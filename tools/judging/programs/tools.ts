// This file recognises what a student's tools have made or named, such as `node_modules` or
// `test_game.py`. Those are not what the student wants to have judged.
import { basename, dirname } from "node:path";
import { kindOf } from "../../cli/files.ts";

type Tool =
  /** The judge does not enter a folder of this name. */
  | { readonly kind: "folder"; readonly name: string }
  /** A source with such a path is no solution, if the student has another program. */
  | { readonly kind: "source"; readonly path: RegExp }
  | MarkingTool;

/** Such a tool puts a known file, its mark, into the folder in which it works. */
interface MarkingTool {
  readonly kind: "mark";
  readonly mark: string;
  /** This matches the folders that the tool makes beside its mark. */
  readonly makes: RegExp;
  /** This is true if the tool has made the marked folder, and false if it ran in the student's. */
  ownsFolder(folder: string): boolean;
}

function has(folder: string, name: string): boolean {
  return kindOf(`${folder}/${name}`) === "file";
}

const TOOLS: readonly Tool[] = [
  { kind: "folder", name: "node_modules" },
  { kind: "folder", name: "__pycache__" },
  { kind: "folder", name: "CMakeFiles" },
  { kind: "source", path: /(?<![^/])(?:test_[^/]*|[^/]*_test|conftest)\.py$/ }, // pytest
  { kind: "source", path: /(?<![^/])[^/]*\.(?:test|spec|config)\.[cm]?[jt]s$/ }, // Jest, ESLint, Vite
  { kind: "source", path: /(?<![^/])[^/]*_test\.go$/ },
  { kind: "source", path: /(?<![^/])tempCodeRunnerFile\.\w+$/ }, // VS Code
  { kind: "source", path: /(?<![^/])(?:tests|__tests__|src\/test|dist)\// },
  { kind: "source", path: /(?<![^/])test\/.*Tests?\.java$/ }, // JUnit
  { kind: "source", path: /(?<![^/])doc\/.*\.js$/ }, // Javadoc
  {
    kind: "mark",
    mark: "pyvenv.cfg",
    makes: /^(?:bin|etc|[Ii]nclude|[Ll]ib|lib64|Scripts|share)$/,
    ownsFolder: (folder) => /env\d*$/i.test(basename(folder)),
  },
  {
    kind: "mark",
    mark: "CMakeCache.txt",
    makes: /^_deps$/,
    ownsFolder: (folder) => !has(folder, "CMakeLists.txt"),
  },
  {
    kind: "mark",
    mark: "CACHEDIR.TAG",
    makes: /^(?:debug|release)$/,
    ownsFolder: (folder) => !has(folder, "pyvenv.cfg"),
  },
];

/**
 * If a tool has named a source, this gives the start of its path, before the tool's own part. So it
 * gives "anna/" for "anna/tests/game.py", "" for "test_game.py", and nothing for "main.py".
 */
export function beforeToolsName(path: string): string | undefined {
  const starts = TOOLS.filter((tool) => tool.kind === "source")
    .map((tool) => path.search(tool.path)).filter((start) => start >= 0);
  return starts.length > 0 ? path.slice(0, Math.min(...starts)) : undefined;
}

function marksIn(folder: string): MarkingTool[] {
  return TOOLS.filter((tool) => tool.kind === "mark").filter(({ mark }) => has(folder, mark));
}

export function isMarked(folder: string): boolean {
  return marksIn(folder).length > 0;
}

/** This is true if a tool is known to make a folder of this name in this place. */
export function isToolsFolder(folder: string): boolean {
  const name = basename(folder);
  return TOOLS.some((tool) => tool.kind === "folder" && tool.name === name) ||
    marksIn(dirname(folder)).some(({ makes }) => makes.test(name));
}

/** The judge stays out of a closed folder. A source beside a mark, or in `src`, is still judged. */
export function isClosed(folder: string): boolean {
  const above = dirname(folder);
  return isToolsFolder(folder) ||
    basename(folder) !== "src" && marksIn(above).some(({ ownsFolder }) => ownsFolder(above));
}

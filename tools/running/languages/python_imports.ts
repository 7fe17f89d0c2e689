// This file finds the modules that a Python script imports. Each is copied under the name by which
// it is imported.
import { basename, dirname, join, posix, resolve } from "node:path";
import { isWithin, pathFrom } from "../../cli/files.ts";
import { captures } from "./code.ts";
import type { Doubt, Project, SourceFile } from "./language.ts";

const COMMENT_OR_STRING = /("{3}|'{3})[^]*?(?:\1|$)|#.*|"[^"\n]*"|'[^'\n]*'/g;
const IMPORT = /(?:^|[:;])[ \t]*(?:from\b[ \t]*(\S+?)[ \t]*)?\bimport\b[ \t]*(\([^)]*|[^\n;]*)/gm;
const IMPORT_CALL = /\b(?:import_module|__import__)\(\s*["']([\w.]+)["']/;

/** This removes the comments, and all strings except those that may be a module's name. */
export function codeOf(text: string): string {
  return text.replaceAll("\r", "").replace(/\\[\\"'\n]/g, " ")
    .replace(COMMENT_OR_STRING, (piece) => /^["'][\w.]+["']$/.test(piece) ? piece : " ");
}

export function topLevelImports(text: string): string {
  return codeOf(text).match(/^(?:import|from)\b(?:[^(\n;]*\([^)]*)?.*/gm)?.join("\n") ?? "";
}

/**
 * This captures a `try`'s indentation, and its `except` clauses. Each line of a block is blank, or
 * is indented more than the `try`.
 */
const TRY = /^([ \t]*)try *:.*(?:\n(?:\1[ \t].*)?$)*((?:\n\1except\b.*(?:\n(?:\1[ \t].*)?$)*)+)/gm;
const CATCHES_IMPORT = /\bexcept *:|\b(?:ImportError|ModuleNotFoundError|(?:Base)?Exception)\b/;
const GIVES_UP = /\b(?:import|raise|_?exit|quit)\b/;

/** An import is optional if it is directly under `try`, and the script goes on without it. */
export function withoutOptionalImports(text: string): string {
  return codeOf(text).replace(/^[ \t]+$/gm, "").replace(TRY, (whole, _, clauses: string) => {
    if (!CATCHES_IMPORT.test(clauses) || GIVES_UP.test(clauses)) return whole;
    const [, indentation] = /\n([ \t]+)\S/.exec(whole) ?? [];
    return whole.split("\n").slice(1).filter((line) =>
      !/^(?:import|from)\b/.test(line.slice(indentation?.length))
    )
      .join("\n");
  });
}

/** This gives each imported name that may be a module's, such as "a.b" or ".c". */
function importsIn(code: string): string[] {
  const stated = [...code.matchAll(IMPORT)].flatMap(([, from = "", list]) => {
    const names = captures(list, /(?:^|[(,])\s*([\p{L}\d_.]+|\*)/u);
    return names.map((name) => /[^.]$/.test(from) ? `${from}.${name}` : from + name);
  });
  return [...stated, ...captures(code, IMPORT_CALL)];
}

export function hasRelativeImport({ text }: SourceFile): boolean {
  return importsIn(codeOf(text)).some((name) => name.startsWith("."));
}

export interface Module {
  readonly source: SourceFile;
  readonly saveAs: string;
}

/**
 * This gives the files that an import from `root` runs. For a.b, they are a/__init__.py and a/b.py.
 */
function filesOf(steps: readonly string[], root: string, project: Project): Module[] {
  return steps.flatMap((_, i) => {
    const path = join(root, ...steps.slice(0, i + 1));
    // Python respects the letter case on every system.
    return project.read([join(path, "__init__.py"), `${path}.py`], "Python")
      .filter((file) => project.spelled(file.path) === file.path).slice(0, 1);
  }).map((source) => ({ source, saveAs: pathFrom(root, source.path) }));
}

/** This is for an import such as ".game". Our copy keeps its files' places around the importer. */
function relativeFiles(name: string, importer: Module, project: Project): Module[] {
  const [, dots, rest] = /^(\.+)(.*)/.exec(name)!;
  const up = "../".repeat(dots.length);
  const root = resolve(importer.source.path, up);
  return [["__init__"], rest.split(".")].flatMap((steps) => filesOf(steps, root, project))
    .map(({ source, saveAs }) => ({ source, saveAs: posix.join(importer.saveAs, up, saveAs) }));
}

/**
 * Each choice has an import's files from one folder. The script's own folder wins if it has any.
 */
function choicesFor(steps: readonly string[], folder: string, project: Project): Module[][] {
  const beside = filesOf(steps, folder, project);
  if (beside.length > 0) return [beside];
  if (project.isShared) return [];
  const roots = new Set([project.folder, join(project.folder, "src")]);
  // A script in app/ may import app.game.
  if (steps[0] === basename(folder)) roots.add(dirname(folder));
  return [...roots].map((root) => filesOf(steps, root, project)).filter(({ length }) => length > 0);
}

interface Search {
  readonly project: Project;
  isInLibrary(name: string): boolean;
  /** This gives the part of a file's text whose imports count. */
  read(text: string): string;
}

interface Found {
  /** The script comes first. */
  readonly modules: readonly Module[];
  /** We leave these files out, as Python's library has a module of the same name. */
  readonly hidden: readonly string[];
  readonly unfound: readonly string[];
  readonly doubt?: Doubt;
}

export function modulesOf(script: Module, { project, isInLibrary, read }: Search): Found {
  const ownPath = resolve(script.source.path);
  const folder = dirname(ownPath);
  const modules = new Map([[script.saveAs, script]]);
  const [hidden, unfound] = [new Set<string>(), new Set<string>()];
  let doubt: Doubt | undefined;

  function absoluteFiles(name: string): Module[] {
    const steps = name.split(".");
    const choices = choicesFor(steps, folder, project);
    const files = choices.map(([{ source }]) => source.path);
    if (files.length === 0) unfound.add(steps[0]);
    else if (isInLibrary(steps[0])) {
      if (files[0] !== ownPath) hidden.add(files[0]);
      return [];
    }
    if (files.length > 1) doubt = { why: "two-ways", files };
    return choices[0] ?? [];
  }

  for (const importer of modules.values()) {
    for (const name of importsIn(read(importer.source.text))) {
      const isRelative = name.startsWith(".");
      for (
        const module of isRelative ? relativeFiles(name, importer, project) : absoluteFiles(name)
      ) {
        const { source: { path }, saveAs } = module;
        const isAbovePackage = isRelative && /^\.\.\/|^[^/]*$/.test(saveAs);
        if (!isAbovePackage) modules.set(saveAs, module);
        else if (!isWithin(folder, path)) doubt = { why: "elsewhere", files: [path] };
      }
    }
  }
  return { modules: [...modules.values()], hidden: [...hidden], unfound: [...unfound], doubt };
}

/** This captures a string in a line that changes `sys.path`. */
const ADDED_TO_PATH = /^[ \t]*(?:import sys; *)?sys\.path\b[^#"'\n]*["']([^"'\n]+)["']/m;

/** This looks for the named modules in the folders that the program adds to `sys.path`. */
export function modulesOnOwnPath(
  program: readonly Module[],
  names: readonly string[],
  project: Project,
): string[] {
  const folders = program.flatMap(({ source: { path, text } }) =>
    captures(text, ADDED_TO_PATH).map((folder) => resolve(dirname(path), folder))
  );
  return folders.flatMap((folder) => names.flatMap((name) => filesOf([name], folder, project)))
    .map(({ source }) => source.path);
}

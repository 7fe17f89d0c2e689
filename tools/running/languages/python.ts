// This file describes Python: it finds the interpreter, and runs a script with its modules.
import { basename, dirname, resolve } from "node:path";
import { printedBy } from "../../cli/system.ts";
import { compile, type Copy, copyInUtf8 } from "../compile.ts";
import type { Build } from "../program.ts";
import {
  type Assembly,
  type Language,
  MAIN_FILE,
  type Project,
  type SourceFile,
  WINDOWS,
} from "./language.ts";
import {
  codeOf,
  hasRelativeImport,
  type Module,
  modulesOf,
  modulesOnOwnPath,
  topLevelImports,
  withoutOptionalImports,
} from "./python_imports.ts";

/**
 * This gives the path of the interpreter behind the first command that works. We do not run a
 * launcher such as Windows' `py`, as it would pick an interpreter for each file by its #! line. If
 * Python is not installed, Windows has a stub, which prints nothing.
 */
export function findPython(commands: readonly string[]): string {
  const script = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
  const paths = commands.values().map((command) => printedBy([command, "-c", script]));
  return paths.find((path) => path !== "") ?? commands[0];
}

let pythonPath: string | undefined;

function python(): string {
  return pythonPath ??= findPython(WINDOWS ? ["py", "python"] : ["python3"]);
}

let libraryNames: Set<string> | undefined;

/** This is true if Python's standard library has a module of this name. */
function isInLibrary(name: string): boolean {
  const script = "import pkgutil, sys;" +
    "print(*sys.builtin_module_names, *[module[1] for module in pkgutil.iter_modules()])";
  libraryNames ??= new Set(printedBy([python(), "-I", "-S", "-c", script]).match(/\S+/g));
  return libraryNames.has(name);
}

function copyOf({ source, saveAs }: Module): Copy {
  const namesEncoding = /^(.*\n)?[ \t]*#.*coding[:=]/.test(source.text.replaceAll("\r", ""));
  return namesEncoding ? { ...source, saveAs } : copyInUtf8(source, saveAs);
}

/** A script gets these errors if it wanted its own module, but got the library's of that name. */
const WRONG_MODULE = /^(?:Import|ModuleNotFound|Attribute|Name)Error\b/m;

async function buildPython(source: SourceFile, project: Project): Promise<Assembly> {
  const { flags } = source;
  // A script with an import such as `from .game import play` runs in its folder's package.
  const folder = basename(dirname(resolve(source.path))).replace(/^-|\./g, "_");
  const name = hasRelativeImport(source)
    ? [isInLibrary(folder) ? `${folder}_` : folder, MAIN_FILE]
    : [MAIN_FILE];
  const script = { source, saveAs: `${name.join("/")}.py` };
  const follow = (read: (text: string) => string): ReturnType<typeof modulesOf> =>
    modulesOf(script, { project, isInLibrary, read });

  // A module that is imported under an `if` may never be loaded, so its syntax is not checked.
  const checked = follow(topLevelImports).modules.map(({ saveAs }) => saveAs);
  const start = name.length > 1 ? ["-m", name.join(".")] : [script.saveAs];
  const compileWith = (modules: readonly Module[]): Promise<Build> =>
    compile(source, {
      files: modules.map(copyOf),
      steps: [[python(), ...flags, "-m", "py_compile", ...checked]],
      run: () => [python(), ...flags, ...start],
      // UTF-8 lets a trace name a file in any alphabet. An empty value turns a setting off.
      env: { PYTHONIOENCODING: "utf-8", PYTHONUNBUFFERED: "", PYTHONINSPECT: "" },
    }, project.signal);

  // Contestants import a local debug module under `try`, and an online judge has no such module.
  const [needed, all] = [follow(withoutOptionalImports), follow(codeOf)];
  const { modules, hidden, doubt } = needed.modules.length > 1 ? all : needed;
  const leftOut = all.modules.slice(modules.length).map(({ source }) => source.path);
  return {
    build: await compileWith(modules),
    doubt,
    unfound: [...all.unfound, ...[...hidden, ...leftOut].map((path) => basename(path, ".py"))],
    optional: { files: leftOut, build: () => compileWith(all.modules) },
    reachable: modulesOnOwnPath(modules, all.unfound, project).filter((path) =>
      !isInLibrary(basename(path, ".py"))
    ),
    doubtAboutCrash: (stderr) =>
      hidden.length > 0 && WRONG_MODULE.test(stderr)
        ? { why: "python-name", files: hidden }
        : undefined,
  };
}

const MISSING_MODULE = /No module named '(?:[^']*\.)?([^']+)'/;

export const PYTHON: Language = {
  name: "Python",
  endings: [".py"],
  isScript: true,
  startUp: 0.03,
  rightProgram: 'print("ok")',
  hasMain: (text) => codeOf(text).includes("__main__"),
  build: buildPython,
  messages: {
    error: /^(?:Sorry: )?\w*Error:.*/m,
    missingFile: MISSING_MODULE,
    missingFolder: MISSING_MODULE,
    crashes: [/^Traceback \(most recent call last\):\r?\n(?: .*\r?\n)+(.*)(?![^]*^Traceback)/m],
    fullStack: /RecursionError/,
    libraryFrame: /[\\/][Ll]ib[\\/]python|site-packages/,
    isInnermostFrameLast: true,
    readsStdin: "sys.stdin.read()",
  },
};

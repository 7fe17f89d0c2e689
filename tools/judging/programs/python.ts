// Python. A script that fails alone gets the modules that it imports from its own folder and below.
import { basename, dirname, join, resolve } from "node:path";
import { pathFrom } from "../../cli/files.ts";
import { printedBy } from "../../cli/system.ts";
import type { SourceFile } from "../../running/compile.ts";
import { pythonCommand } from "../../running/languages.ts";
import { type Assembly, type Built, captures, passes, wordsIn, type Workshop } from "./assembly.ts";
import { type Home, isWithin } from "./home.ts";

const NO_CODE = /("{3}|'{3})[^]*?\1|#.*|\\\r?\n/g;
const IMPORT = /(?:^|[:;])[ \t]*(?:from\b[ \t]*(\S+?)[ \t]*)?\bimport\b[ \t]*(\([^)]*|[^\n;]*)/gm;
const IMPORT_CALL = /\b(?:import_module|__import__)\(\s*["']([\w.]+)["']/g;

/** Each name that may be a module's, as in "a.b" or ".c". */
function importsOf({ text }: SourceFile): string[] {
  const code = text.replace(NO_CODE, " ");
  const stated = [...code.matchAll(IMPORT)].flatMap(([, from = "", list]) => {
    const names = captures(list, /(?:^|[(,])\s*([\p{L}\d_.]+|\*)/gu);
    return names.map((name) => /[^.]$/.test(from) ? `${from}.${name}` : from + name);
  });
  return [...stated, ...captures(code, IMPORT_CALL)];
}

/** The files that an import runs: each package on its way, and the module. */
function filesOf(name: string, importer: string, top: string, home: Home): SourceFile[] {
  const [, dots, rest] = /^(\.*)(.*)/.exec(name)!;
  const base = dots ? resolve(importer, ...[...dots].map(() => "..")) : top;
  const steps = rest.split(".");
  const paths = steps.map((_, i) => join(base, ...steps.slice(0, i + 1)));
  const own = dots ? home.read([join(base, "__init__.py")], "Python") : [];
  return own.concat(
    paths.flatMap((path) =>
      // Python minds the letter case on every system.
      home.read([join(path, "__init__.py"), `${path}.py`], "Python")
        .filter((file) => home.spelled(file.path) === file.path).slice(0, 1)
    ),
  );
}

let libraryNames: Set<string> | undefined;

/** Whether Python's own library has a module of this name. */
function isInLibrary(name: string): boolean {
  const script = "import pkgutil, sys;" +
    "print(*sys.builtin_module_names, *[module[1] for module in pkgutil.iter_modules()])";
  libraryNames ??= new Set(printedBy([pythonCommand(), "-I", "-S", "-c", script]).match(/\S+/g));
  return libraryNames.has(name);
}

/** Whether a script has a word that a module defines. If not, it cannot mean that module. */
function mayMean(script: SourceFile, module: SourceFile): boolean {
  const defined = captures(module.text, /^(?:def\s+|class\s+|(?=\w+\s*=))(\w+)/gm);
  const name = RegExp.escape(basename(module.path, ".py"));
  const taken = new RegExp(
    String.raw`\bfrom\s+${name}\s+import\s*(\([^)]*|.*)|\b${name}\.\w+`,
    "g",
  );
  const uses = script.text.match(taken)?.join(" ") ?? "";
  const takesAll = new RegExp(String.raw`\b${name}\s+(?:import\s*\*|as\b)`).test(script.text);
  return !wordsIn(takesAll ? script.text : uses).isDisjointFrom(new Set(defined));
}

export async function assemblePython(alone: Built, workshop: Workshop): Promise<Assembly> {
  const { home, compile } = workshop;
  const { source } = alone;
  const script = { ...source, path: resolve(source.path) };
  const folder = dirname(script.path);
  // A script that imports from its own folder as from a package is run as a part of that, with -m.
  const isInPackage = importsOf(script).some((name) =>
    name.startsWith(".") || name.startsWith(`${basename(folder)}.`) &&
      filesOf(name, script.path, folder, home).length === 0
  );
  const top = isInPackage ? dirname(folder) : folder;

  const modules = new Set<SourceFile>();
  const hidden = new Set<string>();
  const importers = new Set([script]);
  for (const importer of importers) {
    for (const name of importsOf(importer)) {
      const files = filesOf(name, importer.path, top, home);
      if (files.length > 0 && isInLibrary(name.split(".")[0])) {
        if (files[0].path !== script.path && mayMean(importer, files[0])) hidden.add(files[0].path);
        continue;
      }
      for (const file of files) {
        importers.add(file);
        modules.add(file);
      }
    }
  }
  if (modules.size + hidden.size === 0) return alone;
  if (await passes(alone, workshop)) return alone;

  const paths = [...modules].map(({ path }) => path);
  const outside = paths.filter((path) => !isWithin(folder, path));
  if (outside.length > 0) return { why: "elsewhere", files: outside };
  const library = isInPackage ? basename(folder).replace(/^-|\./g, "_") : undefined;
  const parts = paths.map((path) => ({
    path,
    saveAs: [library ?? [], pathFrom(folder, path)].flat().join("/"),
  }));
  const built = parts.length > 0 ? await compile({ ...source, parts, library }) : alone;
  if (hidden.size === 0 || !("command" in built.build)) return built;
  return await passes(built, workshop) ? built : { why: "python-name", files: [...hidden] };
}

// How online judges compile and run each language.
import { basename, dirname, extname, join, resolve } from "node:path";
import { printedBy } from "../cli/system.ts";

/** A source file, and the empty folder in which it is compiled and run. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly folder: string;
  /** For the compiler, after ours. */
  readonly flags: readonly string[];
}

export interface Recipe {
  /** The name under which the text is saved in the folder, as if it were pasted into a judge. */
  readonly saveAs?: string;
  /**
   * Whether the compiler refuses other bytes than UTF-8, even in a comment. It then gets the text that a
   * judge's web form would. Any other gets the file's bytes.
   */
  readonly needsUtf8?: boolean;
  /** For a language that is not compiled, this checks the syntax. */
  readonly compile: readonly string[];
  readonly run: readonly string[];
}

export interface Language {
  readonly name: string;
  readonly endings: readonly string[];
  recipe(source: Source): Recipe;
}

const WINDOWS = Deno.build.os === "windows";
const BINARY = WINDOWS ? "solution.exe" : "solution";

/** Windows fixes the size of the stack when a program is linked. */
const STACK = WINDOWS ? ["-Wl,--stack=1073741824"] : [];

/** In KiB. node.exe has a stack of 8 MiB, and must not be told of more. */
const NODE_STACK = WINDOWS ? 7000 : 60_000;

/** The first of some programs that tells its version; or else the last, for the message. */
export function firstInstalled(names: readonly string[]): string {
  return names.slice(0, -1).find((name) => printedBy([name, "--version"]) !== "") ?? names.at(-1)!;
}

/** On a Mac, gcc and g++ are clang, which lacks bits/stdc++.h. Homebrew's have a version in their names. */
function gnu(name: string): string {
  const versions = Deno.build.os === "darwin" ? [18, 17, 16, 15, 14, 13, 12, 11] : [];
  return firstInstalled([...versions.map((version) => `${name}-${version}`), name]);
}

function python({ text, flags }: Source): Recipe {
  // With no Python, Windows has a stub of that name, which prints no version and leads to its Store.
  const name = firstInstalled(WINDOWS ? ["py", "python", "py"] : ["python3"]);
  return {
    saveAs: "solution.py",
    needsUtf8: !/^(.*\n)?[ \t]*#.*coding[:=]/.test(text.replaceAll("\r", "")),
    compile: [name, ...flags, "-m", "py_compile", "solution.py"],
    run: [name, ...flags, "solution.py"],
  };
}

/** The file's own name, for the compiler's messages, in a form that is never taken for a flag. */
function ownName({ path }: Source): string {
  return `./${basename(path)}`;
}

function gcc(source: Source, compiler: readonly string[]): Recipe {
  const saveAs = ownName(source);
  const flags = ["-O2", "-g", "-DONLINE_JUDGE", "-Wreturn-type", "-Wuninitialized", ...STACK];
  const headers = ["-iquote", resolve(dirname(source.path))];
  return {
    saveAs,
    compile: [...compiler, ...flags, ...headers, saveAs, "-o", BINARY, "-lm", ...source.flags],
    run: [join(source.folder, BINARY)],
  };
}

/** Java or TypeScript with no comments and no strings. */
function codeOf(text: string): string {
  return text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

const JAVA_TOKEN =
  /[{}]|\bvoid\s+main\s*\(|\b(?<modifiers>(?:(?:public|final|abstract|strictfp)\s+)*)(?:class|interface|enum|record)\s+(?<name>[\p{L}\d_$]+)/gu;

function topLevelTypes(code: string): { name: string; isPublic: boolean; hasMain: boolean }[] {
  const types = [];
  let depth = 0;
  for (const { 0: token, groups } of code.matchAll(JAVA_TOKEN)) {
    const { name, modifiers } = groups!;
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (name && depth === 0) {
      types.push({ name, isPublic: modifiers.includes("public"), hasMain: false });
    } else if (!name && depth === 1 && types.length > 0) types.at(-1)!.hasMain = true;
  }
  return types;
}

/** A public type fixes the file's name. Of those with a `main`, `Main` is run, or else the public one. */
function java({ text, flags }: Source): Recipe {
  const code = codeOf(text);
  const types = topLevelTypes(code);
  const runnable = types.filter(({ hasMain }) => hasMain);
  const main = runnable.find(({ name }) => name === "Main") ??
    runnable.find(({ isPublic }) => isPublic);
  const mainClass = (main ?? runnable[0])?.name ?? "Main";
  const inPackage = /^\s*package\s+([^\s;]+)\s*;/m.exec(code)?.[1];
  const saveAs = `${types.find(({ isPublic }) => isPublic)?.name ?? mainClass}.java`;
  const options = ["-Xss1g", "-Xms16m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"];
  return {
    saveAs,
    needsUtf8: !flags.includes("-encoding"),
    compile: ["javac", "-encoding", "UTF-8", "-d", ".", ...flags, saveAs],
    run: ["java", ...options, "-cp", ".", inPackage ? `${inPackage}.${mainClass}` : mainClass],
  };
}

/** The file stays where it is, with its imports, unless it needs all of CommonJS: only a .cts file has that. */
function typeScript({ path, text, flags }: Source): Recipe {
  const code = codeOf(text);
  const hasRequire = /\brequire\b/.test(code);
  const isCommonJs = hasRequire &&
    /\bimport\s+\w+\s*=|\b(?:module|exports|__dirname)\b/.test(code) && !/\bfrom\s+;?$/m.test(code);
  const saveAs = isCommonJs ? "solution.cts" : undefined;
  const file = saveAs ?? resolve(path);
  const defineRequire = 'import { createRequire } from "node:module";' +
    `globalThis.require = createRequire(${JSON.stringify(file)});`;
  const preload = hasRequire && !isCommonJs
    ? ["--preload", `data:text/javascript,${encodeURIComponent(defineRequire)}`]
    : [];
  const deno = (
    ...words: string[]
  ): string[] => [Deno.execPath(), ...words, "--quiet", "--no-config", ...flags, file];
  return { saveAs, compile: deno("cache"), run: deno("run", "--allow-all", ...preload) };
}

/** For a compiler that reads UTF-8 alone, and makes a program. */
function native({ folder }: Source, saveAs: string, compiler: readonly string[]): Recipe {
  return { saveAs, needsUtf8: true, compile: [...compiler, saveAs], run: [join(folder, BINARY)] };
}

function rust(source: Source): Recipe {
  // rustc refuses a flag that is given twice.
  const { flags } = source;
  const edition = flags.some((flag) => flag.startsWith("--edition")) ? [] : ["--edition", "2021"];
  const options = ["-O", ...edition, "-A", "warnings", "-o", BINARY, ...flags];
  return native(source, "solution.rs", ["rustc", ...options]);
}

export const LANGUAGES: readonly Language[] = [
  {
    name: "C",
    endings: [".c"],
    recipe: (source) => gcc(source, [gnu("gcc"), "-x", "c", "-std=gnu11"]),
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    recipe: (source) => gcc(source, [gnu("g++"), "-x", "c++", "-std=gnu++17"]),
  },
  {
    name: "Python",
    endings: [".py"],
    recipe: python,
  },
  { name: "Java", endings: [".java"], recipe: java },
  {
    name: "JavaScript",
    endings: [".js", ".cjs", ".mjs"],
    recipe: (source) => ({
      saveAs: ownName(source),
      compile: ["node", "--check", ...source.flags, ownName(source)],
      run: ["node", `--stack-size=${NODE_STACK}`, ...source.flags, ownName(source)],
    }),
  },
  { name: "TypeScript", endings: [".ts"], recipe: typeScript },
  {
    name: "Rust",
    endings: [".rs"],
    recipe: rust,
  },
  {
    name: "Go",
    endings: [".go"],
    recipe: (source) =>
      native(source, "solution.go", ["go", "build", "-o", BINARY, ...source.flags]),
  },
];

/** By the file's ending. Letter case counts only between `.c` and `.C`. */
export function languageOf(path: string): Language | undefined {
  const withEnding = (ending: string): Language | undefined =>
    LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(path)) ?? withEnding(extname(path).toLowerCase());
}

// How online judges compile and run each language.
import { basename, dirname, extname, join, resolve } from "node:path";
import { printedBy } from "../cli/system.ts";

/** A source file, and the empty folder in which it is compiled. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly folder: string;
  /** For the compiler, after ours. */
  readonly flags: readonly string[];
}

interface Recipe {
  /** The name under which the text is saved in the folder, as if it were pasted into a judge. */
  readonly saveAs?: string;
  /**
   * Whether the compiler refuses other bytes than UTF-8, even in a comment. It then gets the text that a
   * judge's web form would. Any other gets the file's bytes.
   */
  readonly needsUtf8?: boolean;
  /** For a language that is not compiled, this checks the syntax. */
  readonly compile: readonly string[];
  /** Each run is in a new folder, which has a copy of the saved text and nothing else. */
  readonly run: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export interface Language {
  readonly name: string;
  readonly endings: readonly string[];
  /** In seconds: rather more than a run on a small case takes. By default, `NATIVE_START_UP`. */
  readonly startUp?: number;
  /** What makes its compiler tell its version. By default, `--version`. */
  readonly versionFlag?: string;
  /** Flags that other judges compile it with. They are tried after a CE. */
  readonly otherFlags?: readonly string[];
  /** Code that reads the input on every system. */
  readonly readsStdin?: string;
  recipe(source: Source): Recipe;
}

export const NATIVE_START_UP = 0.012;

const WINDOWS = Deno.build.os === "windows";
const BINARY = WINDOWS ? "solution.exe" : "solution";

/** Windows fixes the size of the stack when a program is linked. */
const STACK = WINDOWS ? ["-Wl,--stack=1073741824"] : [];

/** In KiB. node.exe has a stack of 8 MiB, and must not be told of more. */
const NODE_STACK = WINDOWS ? 7000 : 60_000;
/** The same for deno.exe, which has 4 MiB. */
const DENO_STACK = WINDOWS ? 3500 : 60_000;

/**
 * With reserved pages, a JVM whose stack is full takes many times its size in memory to look through
 * it. Java 8 has none, and does not know the flag.
 */
const JAVA_STACK = ["-Xss256m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];

/** Windows has no shell to unset FORCE_COLOR for a run, and each runtime has its own value for "off". */
const NO_COLOUR = { node: { FORCE_COLOR: "0" }, deno: { FORCE_COLOR: "" } };

/** On a Mac, gcc and g++ are clang, which lacks bits/stdc++.h. Homebrew's have a version in their names. */
function gnu(name: string): string {
  const versions = Deno.build.os === "darwin" ? [18, 17, 16, 15, 14, 13, 12, 11] : [];
  const names = versions.map((version) => `${name}-${version}`);
  return names.find((each) => printedBy([each, "--version"]) !== "") ?? name;
}

/**
 * The interpreter that the first working one of some commands stands for. A launcher, such as Windows'
 * `py`, would pick one anew for each file, by its #! line. With no Python, Windows has a stub, which prints nothing.
 */
export function findPython(commands: readonly string[]): string {
  const script = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable))";
  const paths = commands.values().map((command) => printedBy([command, "-c", script]));
  return paths.find((path) => path !== "") ?? commands[0];
}

let pythonPath: string | undefined;

function python({ text, flags }: Source): Recipe {
  pythonPath ??= findPython(WINDOWS ? ["py", "python"] : ["python3"]);
  return {
    saveAs: "solution.py",
    needsUtf8: !/^(.*\n)?[ \t]*#.*coding[:=]/.test(text.replaceAll("\r", "")),
    compile: [pythonPath, ...flags, "-m", "py_compile", "solution.py"],
    run: [pythonPath, ...flags, "solution.py"],
    // To Python, an empty setting is none.
    env: { PYTHONIOENCODING: "", PYTHONUNBUFFERED: "", PYTHONINSPECT: "" },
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
function withoutCommentsAndStrings(text: string): string {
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
function java({ text, folder, flags }: Source): Recipe {
  const code = withoutCommentsAndStrings(text);
  const types = topLevelTypes(code);
  const runnable = types.filter(({ hasMain }) => hasMain);
  const main = runnable.find(({ name }) => name === "Main") ??
    runnable.find(({ isPublic }) => isPublic);
  const mainClass = (main ?? runnable[0])?.name ?? "Main";
  const inPackage = /^\s*package\s+([^\s;]+)\s*;/m.exec(code)?.[1];
  const saveAs = `${types.find(({ isPublic }) => isPublic)?.name ?? mainClass}.java`;
  const options = [...JAVA_STACK, "-Xms16m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"];
  return {
    saveAs,
    needsUtf8: !flags.includes("-encoding"),
    compile: ["javac", "-encoding", "UTF-8", "-d", ".", ...flags, saveAs],
    run: ["java", ...options, "-cp", folder, inPackage ? `${inPackage}.${mainClass}` : mainClass],
  };
}

/** The file stays where it is, with its imports, unless it needs all of CommonJS: only a .cts file has that. */
function typeScript({ path, text, folder, flags }: Source): Recipe {
  const code = withoutCommentsAndStrings(text);
  const hasRequire = /\brequire\b/.test(code);
  const isCommonJs = hasRequire &&
    /\bimport\s+\w+\s*=|\b(?:module|exports|__dirname)\b/.test(code) && !/\bfrom\s+;?$/m.test(code);
  const saveAs = isCommonJs ? "solution.cts" : undefined;
  const file = saveAs ? join(folder, saveAs) : resolve(path);
  const defineRequire = 'import { createRequire } from "node:module";' +
    `globalThis.require = createRequire(${JSON.stringify(file)});`;
  const preload = hasRequire && !isCommonJs
    ? ["--preload", `data:text/javascript,${encodeURIComponent(defineRequire)}`]
    : [];
  const deno = (
    ...words: string[]
  ): string[] => [Deno.execPath(), ...words, "--quiet", "--no-config", ...flags, file];
  return {
    saveAs,
    compile: deno("cache"),
    run: deno("run", "--allow-all", `--v8-flags=--stack-size=${DENO_STACK}`, ...preload),
    env: NO_COLOUR.deno,
  };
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
    otherFlags: ["-std=gnu2x", "-std=gnu89"],
    recipe: (source) => gcc(source, [gnu("gcc"), "-x", "c", "-std=gnu11"]),
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    otherFlags: ["-std=c++20", "-std=c++23", "-std=c++14", "-std=c++11"],
    recipe: (source) => gcc(source, [gnu("g++"), "-x", "c++", "-std=gnu++17"]),
  },
  {
    name: "Python",
    endings: [".py"],
    startUp: 0.03,
    readsStdin: "sys.stdin.read()",
    recipe: python,
  },
  {
    name: "Java",
    endings: [".java"],
    versionFlag: "-version",
    startUp: 0.15,
    readsStdin: "new Scanner(System.in)",
    recipe: java,
  },
  {
    name: "JavaScript",
    endings: [".js", ".cjs", ".mjs"],
    startUp: 0.06,
    readsStdin: 'readFileSync(0, "utf8")',
    recipe: (source) => ({
      saveAs: ownName(source),
      compile: ["node", "--check", ...source.flags, ownName(source)],
      run: ["node", `--stack-size=${NODE_STACK}`, ...source.flags, ownName(source)],
      env: NO_COLOUR.node,
    }),
  },
  {
    name: "TypeScript",
    endings: [".ts"],
    startUp: 0.06,
    readsStdin: 'readFileSync(0, "utf8")',
    recipe: typeScript,
  },
  {
    name: "Rust",
    endings: [".rs"],
    otherFlags: ["--edition=2024", "--edition=2018", "--edition=2015"],
    recipe: rust,
  },
  {
    name: "Go",
    endings: [".go"],
    versionFlag: "version",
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

/** One ending for each language, for a message. */
export const USUAL_ENDINGS: string = LANGUAGES.map(({ endings }) => endings[0]).join(" ");

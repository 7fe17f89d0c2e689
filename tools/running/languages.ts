// How online judges compile and run each language.
import { basename, dirname, extname, join, resolve } from "node:path";
import { printedBy } from "../cli/system.ts";
import { java, JAVA_MAIN } from "./java.ts";
import { withoutCommentsAndStrings } from "./outline.ts";
import { isAscii, type Recipe, type Source } from "./recipe.ts";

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
  /** What the code of a program has, and that of a mere part has not. A script needs nothing. */
  readonly main?: RegExp;
  /**
   * Whether the compiler refuses other bytes than UTF-8, even in a comment. It then gets the text that a
   * judge's web form would. Any other gets the file's bytes.
   */
  needsUtf8?(text: string, flags: readonly string[]): boolean;
  recipe(source: Source): Recipe;
}

export const NATIVE_START_UP = 0.012;

const WINDOWS = Deno.build.os === "windows";
/** Our own names in the folder. A module may be called "solution", but none has a hyphen. */
const MAIN_FILE = "main-file";
const BINARY = WINDOWS ? `${MAIN_FILE}.exe` : MAIN_FILE;

/** Windows fixes the size of the stack at the link, and would take any libstdc++ that is on the PATH. */
const LINKING = WINDOWS ? ["-Wl,--stack=1073741824", "-static"] : [];

/** In KiB. node.exe has a stack of 8 MiB, and must not be told of more. */
const NODE_STACK = WINDOWS ? 7000 : 60_000;
/** The same for deno.exe, which has 4 MiB. */
const DENO_STACK = WINDOWS ? 3500 : 60_000;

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

export function pythonCommand(): string {
  return pythonPath ??= findPython(WINDOWS ? ["py", "python"] : ["python3"]);
}

function savedNames({ parts }: Source): string[] {
  return parts.map(({ saveAs }) => saveAs);
}

function python(source: Source): Recipe {
  const { flags, library } = source;
  const name = source.parts.length > 0 ? MAIN_FILE : "solution";
  const saveAs = library ? `${library}/${name}.py` : `${name}.py`;
  return {
    saveAs,
    compile: [pythonCommand(), ...flags, "-m", "py_compile", saveAs, ...savedNames(source)],
    run: [pythonCommand(), ...flags, ...library ? ["-m", `${library}.${name}`] : [saveAs]],
    // To Python, an empty setting is none. Its traces must name a file in any letters.
    env: { PYTHONIOENCODING: "utf-8", PYTHONUNBUFFERED: "", PYTHONINSPECT: "" },
  };
}

/** The file's own name, for the compiler's messages, in a form that is never taken for a flag. */
function asArgument({ path }: Source): string {
  return `./${basename(path)}`;
}

function gcc(source: Source, [compiler, standard]: readonly string[]): Recipe {
  const saveAs = isAscii(asArgument(source))
    ? asArgument(source)
    : MAIN_FILE + extname(source.path);
  const isCpp = ({ path }: { path: string }): boolean => languageOf(path)!.name === "C++";
  const files = [{ path: source.path, saveAs }, ...source.parts]
    .flatMap((file) => ["-x", isCpp(file) ? "c++" : "c", file.saveAs]);
  const libraries = source.parts.some(isCpp) ? ["-lstdc++", "-lm"] : ["-lm"];
  const flags = ["-O2", "-g", "-DONLINE_JUDGE", "-Wreturn-type", "-Wuninitialized", ...LINKING];
  const beside = resolve(dirname(source.path));
  // MinGW would take a letter that it lacks for a wildcard. The headers of such a folder are copied.
  const search = WINDOWS && !isAscii(beside) ? [] : ["-iquote", beside];
  // With -H, the compiler lists the headers that it reads.
  const headers = ["-H", ...search];
  const output = ["-o", BINARY, ...libraries];
  return {
    saveAs,
    compile: [compiler, standard, ...flags, ...headers, ...files, ...output, ...source.flags],
    run: [join(source.folder, BINARY)],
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

function rust(source: Source): Recipe {
  const { flags, library } = source;
  const saveAs = `${MAIN_FILE}.rs`;
  // rustc refuses a flag that is given twice.
  const edition = flags.some((flag) => flag.startsWith("--edition")) ? [] : ["--edition", "2021"];
  const rustc = ["rustc", "-O", ...edition, "-A", "warnings", ...flags];
  const link = library ? ["--extern", `${library}=lib${library}.rlib`] : [];
  return {
    saveAs,
    prepare: library
      ? [...rustc, "--crate-type", "lib", "--crate-name", library, "lib.rs"]
      : undefined,
    compile: [...rustc, ...link, "-o", BINARY, saveAs],
    run: [join(source.folder, BINARY)],
  };
}

function go(source: Source): Recipe {
  const saveAs = "solution.go";
  return {
    saveAs,
    lacksMain: !/\bpackage\s+main\b/.test(source.text),
    compile: ["go", "build", "-o", BINARY, ...source.flags, saveAs, ...savedNames(source)],
    run: [join(source.folder, BINARY)],
  };
}

export const LANGUAGES: readonly Language[] = [
  {
    name: "C",
    endings: [".c"],
    otherFlags: ["-std=gnu2x", "-std=gnu89"],
    main: /\bmain\s*\(/,
    recipe: (source) => gcc(source, [gnu("gcc"), "-std=gnu11"]),
  },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    otherFlags: ["-std=c++20", "-std=c++23", "-std=c++14", "-std=c++11"],
    main: /\bmain\s*\(/,
    recipe: (source) => gcc(source, [gnu("g++"), "-std=gnu++17"]),
  },
  {
    name: "Python",
    endings: [".py"],
    startUp: 0.03,
    readsStdin: "sys.stdin.read()",
    needsUtf8: (text) => !/^(.*\n)?[ \t]*#.*coding[:=]/.test(text.replaceAll("\r", "")),
    recipe: python,
  },
  {
    name: "Java",
    endings: [".java"],
    versionFlag: "-version",
    startUp: 0.15,
    readsStdin: "new Scanner(System.in)",
    main: JAVA_MAIN,
    needsUtf8: (_, flags) => !flags.includes("-encoding"),
    recipe: java,
  },
  {
    name: "JavaScript",
    endings: [".js", ".cjs", ".mjs"],
    startUp: 0.06,
    readsStdin: 'readFileSync(0, "utf8")',
    recipe: (source) => ({
      saveAs: asArgument(source),
      compile: ["node", "--check", ...source.flags, asArgument(source)],
      run: ["node", `--stack-size=${NODE_STACK}`, ...source.flags, asArgument(source)],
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
    main: /\bfn\s+main\s*\(/,
    needsUtf8: () => true,
    recipe: rust,
  },
  {
    name: "Go",
    endings: [".go"],
    versionFlag: "version",
    main: /\bfunc\s+main\s*\(/,
    needsUtf8: () => true,
    recipe: go,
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

// How online judges compile and run each language.
import { basename, extname, join, resolve } from "node:path";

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
const PYTHON = WINDOWS ? "python" : "python3";
/** Windows fixes the size of the stack when a program is linked. */
const STACK = WINDOWS ? ["-Wl,--stack=1073741824"] : [];

/** The file's own name, for the compiler's messages, in a form that is never taken for a flag. */
function ownName({ path }: Source): string {
  return `./${basename(path)}`;
}

function gcc(source: Source, compiler: readonly string[]): Recipe {
  const saveAs = ownName(source);
  const flags = ["-O2", "-g", "-DONLINE_JUDGE", "-Wreturn-type", "-Wuninitialized", ...STACK];
  return {
    saveAs,
    compile: [...compiler, ...flags, saveAs, "-o", BINARY, "-lm", ...source.flags],
    run: [join(source.folder, BINARY)],
  };
}

/** A public class fixes the file's name, and the class to run is the one that holds `main`. */
function java({ text }: Source): Recipe {
  const code = text.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
  const [beforeMain] = code.split(/\bvoid\s+main\s*\(/);
  const mainClass = topLevelClasses(beforeMain).at(-1)?.name ?? "Main";
  const publicClass = topLevelClasses(code).find(({ isPublic }) => isPublic)?.name;
  const inPackage = /^\s*package\s+([^\s;]+)\s*;/m.exec(code)?.[1];
  const saveAs = `${publicClass ?? mainClass}.java`;
  const flags = ["-Xss1g", "-Xms16m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"];
  return {
    saveAs,
    compile: ["javac", "-encoding", "UTF-8", "-d", ".", saveAs],
    run: ["java", ...flags, "-cp", ".", inPackage ? `${inPackage}.${mainClass}` : mainClass],
  };
}

function topLevelClasses(code: string): { name: string; isPublic: boolean }[] {
  const classes = [];
  let depth = 0;
  for (
    const [token, modifiers, name] of code.matchAll(
      /[{}]|\b((?:(?:public|final|abstract)\s+)*)class\s+([\p{L}\d_$]+)/gu,
    )
  ) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (depth === 0) classes.push({ name, isPublic: modifiers.includes("public") });
  }
  return classes;
}

function typeScript({ path, text }: Source): Recipe {
  // Deno gives `require` only to a .cts file. Any other stays where it is, with its imports.
  const saveAs = /\brequire\(/.test(text) ? "solution.cts" : undefined;
  const file = saveAs ?? resolve(path);
  return {
    saveAs,
    compile: [Deno.execPath(), "cache", "--quiet", "--no-config", file],
    run: [Deno.execPath(), "run", "--quiet", "--no-config", "--allow-all", file],
  };
}

export const LANGUAGES: readonly Language[] = [
  { name: "C", endings: [".c"], recipe: (source) => gcc(source, ["gcc", "-x", "c", "-std=gnu11"]) },
  {
    name: "C++",
    endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
    recipe: (source) => gcc(source, ["g++", "-x", "c++", "-std=gnu++17"]),
  },
  {
    name: "Python",
    endings: [".py"],
    recipe: () => ({
      saveAs: "solution.py",
      compile: [PYTHON, "-m", "py_compile", "solution.py"],
      run: [PYTHON, "solution.py"],
    }),
  },
  { name: "Java", endings: [".java"], recipe: java },
  {
    name: "JavaScript",
    endings: [".js", ".cjs", ".mjs"],
    recipe: (source) => ({
      saveAs: ownName(source),
      compile: ["node", "--check", ownName(source)],
      run: ["node", "--stack-size=60000", ownName(source)],
    }),
  },
  { name: "TypeScript", endings: [".ts"], recipe: typeScript },
  {
    name: "Rust",
    endings: [".rs"],
    recipe: ({ folder }) => ({
      saveAs: "solution.rs",
      compile: ["rustc", "-O", "--edition", "2021", "-A", "warnings", "solution.rs", "-o", BINARY],
      run: [join(folder, BINARY)],
    }),
  },
  {
    name: "Go",
    endings: [".go"],
    recipe: ({ folder }) => ({
      saveAs: "solution.go",
      compile: ["go", "build", "-o", BINARY, "solution.go"],
      run: [join(folder, BINARY)],
    }),
  },
];

/** By the file's ending. Letter case counts only between `.c` and `.C`. */
export function languageOf(path: string): Language | undefined {
  const withEnding = (ending: string): Language | undefined =>
    LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(path)) ?? withEnding(extname(path).toLowerCase());
}

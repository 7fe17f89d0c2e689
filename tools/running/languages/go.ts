// This file describes Go. A source that does not compile alone is tried with the rest of its
// package, and with the packages of its module.
import { dirname, join, posix, resolve } from "node:path";
import { isWithin, kindOf, pathFrom } from "../../cli/files.ts";
import { compile, type Copy, copyInUtf8, runLanguageTool } from "../compile.ts";
import { type Build, printedIn, withoutMain } from "../program.ts";
import { captures, withoutCommentsAndStrings } from "./code.ts";
import {
  type Assembly,
  BINARY,
  type Language,
  MAIN_FILE,
  NATIVE_START_UP,
  type Project,
  type SourceFile,
} from "./language.ts";

/** Go must download nothing, and must not look at the user's own workspace. */
const env = { GOPROXY: "off", GOTOOLCHAIN: "local", GOWORK: "off" };

const ERROR = /^\S+\.go:\d.*/m;
const MISSING_PACKAGE = /(?:package|import) "?([^\s":;]+)/;
/** This matches only where the two declarations are in different files. */
const DECLARED_TWICE = /^(\S+\.go):.*(?:redeclared.*\s+|already declared at )(?!\1)\S+\.go/m;
const LISTED_FILES = "{{range .GoFiles}}{{$.ImportPath}}/{{.}}\n{{end}}";

function hasMain(text: string): boolean {
  return /\bfunc\s+main\s*\(/.test(withoutCommentsAndStrings(text));
}

function isInMainPackage({ text }: SourceFile): boolean {
  return /\bpackage\s+main\b/.test(withoutCommentsAndStrings(text));
}

function moduleRoot(source: SourceFile, top?: string): string | undefined {
  for (let folder = dirname(resolve(source.path));; folder = dirname(folder)) {
    if (top && !isWithin(top, folder)) return undefined;
    if (kindOf(join(folder, "go.mod")) === "file") return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/**
 * Without a go.mod, we guess the name from a missing package. If "game/board" is missing and there
 * is a folder "board", the module is "game".
 */
function moduleName(missing: readonly string[], packages: readonly Copy[], root: string): string {
  const file = join(root, "go.mod");
  const text = kindOf(file) === "file" ? Deno.readTextFileSync(file) : "";
  const endings = packages.map(({ saveAs }) => `/${posix.dirname(saveAs)}`);
  const prefixes = missing.flatMap((name) =>
    endings.filter((ending) => name.endsWith(ending)).map((ending) => name.slice(0, -ending.length))
  );
  return captures(text, /^\s*module\s+"?(\w[^\s"]*)/m)[0] ?? prefixes[0] ?? "solution";
}

function goBuild({ flags }: SourceFile, files: readonly Copy[]): string[] {
  return ["go", "build", "-o", BINARY, ...flags, ...files.map(({ saveAs }) => `./${saveAs}`)];
}

function run(folder: string): string[] {
  return [join(folder, BINARY)];
}

/**
 * We take all the other files of its package that have no `main`, as one may have only an `init`.
 */
function siblingsOf(source: SourceFile, project: Project): SourceFile[] {
  return project.read(project.filesIn(dirname(resolve(source.path))), "Go").filter((other) =>
    isInMainPackage(other) && !hasMain(other.text) && !/^\/\/go:build ignore/m.test(other.text)
  );
}

async function buildModule(source: SourceFile, alone: Build, project: Project): Promise<Build> {
  const { folder: root, signal } = project;
  const siblings = siblingsOf(source, project);
  const missing = captures(printedIn(alone), MISSING_PACKAGE);
  if (siblings.length + missing.length === 0) return alone;

  // We rename these, as Go would compile a file such as game_windows.go only on that system.
  const own = [source, ...siblings].map((file, i) => {
    const name = i === 0 ? MAIN_FILE : `part-${i}`;
    return copyInUtf8(file, posix.join(pathFrom(root, dirname(file.path)), `${name}.go`));
  });
  const packages = project.read(project.filesBelow(root), "Go")
    .filter((file) => !isInMainPackage(file))
    .map((file) => copyInUtf8(file, pathFrom(root, file.path)));
  // We make a new go.mod, as an older Go refuses the version that a newer one writes there.
  const name = moduleName(missing, packages, root);
  const steps = [["go", "mod", "init", name], goBuild(source, own)];
  const build = await compile(source, { files: [...own, ...packages], steps, run, env }, signal);

  const list = ["go", "list", "-e", "-deps", "-f", LISTED_FILES, ...steps[1].slice(-own.length)];
  const { printed } = await runLanguageTool(list, { source, folder: build.folder, env, signal });
  const listed = new Set(printed.split(/\r?\n/));
  const files = build.files.filter(({ saveAs }, i) =>
    i < own.length || listed.has(`${name}/${saveAs}`)
  );
  return { ...build, files };
}

/** We drop the error's file and line, as the file has another path in each build. */
function firstError(build: Build): string | undefined {
  return ERROR.exec(printedIn(build))?.[0].replace(/^\S+/, "");
}

async function buildGo(source: SourceFile, project: Project): Promise<Assembly> {
  const files = [copyInUtf8(source, `${MAIN_FILE}.go`)];
  const recipe = { files, steps: [goBuild(source, files)], run, env };
  const alone = await compile(source, recipe, project.signal);
  if (alone.kind === "compiled") {
    if (isInMainPackage(source)) return { build: alone };
    if (!hasMain(source.text)) return { build: withoutMain(alone) };
    // A source with a `func main` is meant as a program, so it keeps its row.
    const reason = "it has no `package main`";
    return { build: { ...withoutMain(alone), reason, lacksMain: false } };
  }
  if (!hasMain(source.text)) return { build: alone };
  // In the class's own folder, a classmate's file could help only with a name that is missing.
  if (project.isShared && !alone.message.includes("undefined")) return { build: alone };

  const build = await buildModule(source, alone, project);
  if (DECLARED_TWICE.test(printedIn(build))) {
    const files = siblingsOf(source, project).map(({ path }) => path);
    return { build: alone, doubt: { why: "two-ways", files } };
  }
  // If a classmate's files have not helped, the error is the source's own.
  const isOwnError = project.isShared && firstError(build) === firstError(alone);
  return { build: isOwnError ? alone : build };
}

export const GO: Language = {
  name: "Go",
  endings: [".go"],
  isScript: false,
  startUp: NATIVE_START_UP,
  rightProgram: 'package main\nimport "fmt"\nfunc main() { fmt.Println("ok") }',
  hasMain,
  projectFolderOf: moduleRoot,
  build: buildGo,
  messages: {
    error: ERROR,
    missingFolder: MISSING_PACKAGE,
    crashes: [/^(?:panic|fatal error): (.*)[^]*/m],
    crashStart: /^(?:panic|fatal error): /,
    fullStack: /^stack overflow/,
    libraryFrame: /\/src\/runtime\//,
  },
};

// This file describes JavaScript and TypeScript. Node runs our copy of a JavaScript program. Deno
// runs a TypeScript program from the user's own folder.
import { dirname, join, resolve } from "node:path";
import { toUtf8 } from "../../../lib/reader.ts";
import { commonFolder, pathFrom, readFile } from "../../cli/files.ts";
import { compile, type Recipe } from "../compile.ts";
import type { Build } from "../program.ts";
import { withoutCommentsAndQuotedCode, withoutCommentsAndStrings } from "./code.ts";
import { type Modules, modulesOf, withoutOptionalImports } from "./javascript_imports.ts";
import {
  type Assembly,
  type Doubt,
  type Language,
  MAIN_FILE,
  type Messages,
  type Project,
  type SourceFile,
  WINDOWS,
} from "./language.ts";

/** The size is in KiB. node.exe has a stack of 8 MiB, so we must not tell it to use more. */
const NODE_STACK = WINDOWS ? 7000 : 60_000;
/** deno.exe has a stack of only 4 MiB. */
const DENO_STACK = WINDOWS ? 3500 : 60_000;

/**
 * On Windows, no shell unsets FORCE_COLOR for a run. So we set it to each runtime's own value for
 * "off".
 */
const NO_COLOUR = { node: { FORCE_COLOR: "0" }, deno: { FORCE_COLOR: "" } };

function isEsModule({ path, text }: SourceFile): boolean {
  if (!/\.js$/i.test(path)) return /\.mjs$/i.test(path);
  const code = withoutCommentsAndStrings(text);
  return /(?:^|;)[ \t]*(?:import|export)(?:[ \t]+(?![ \t(:=])|[{*])|\bimport\.meta\b/m.test(code);
}

function isCommonJs(source: SourceFile): boolean {
  const code = withoutCommentsAndStrings(source.text);
  return /\.js$/i.test(source.path) && !isEsModule(source) && /\b(?:require|exports)\b/.test(code);
}

function compileWith(
  source: SourceFile,
  { paths, absolute }: Modules,
  project: Project,
): Promise<Build> {
  const copied = paths.filter((path) => !absolute.has(path));
  const top = commonFolder([source.path, ...copied].map(dirname));
  const saveAs = pathFrom(top, source.path);
  const parts = paths.map((path) =>
    absolute.has(path)
      ? { path }
      : { path, saveAs: pathFrom(top, path), bytes: toUtf8(readFile(path)) }
  );

  // Node's versions differ in how they recognise an ES module, so we decide that for them.
  // `--check` needs the ending .mjs for one.
  const isModule = isEsModule(source);
  const checked = isModule ? `${MAIN_FILE}.mjs` : saveAs;
  const areAllModules = isModule && !project.read(copied, "JavaScript").some(isCommonJs);
  return compile(source, {
    files: [{ ...source, saveAs }, ...parts, ...isModule ? [{ ...source, saveAs: checked }] : []],
    adds: areAllModules ? { "package.json": '{ "type": "module" }' } : {},
    steps: [["node", "--check", ...source.flags, `./${checked}`]],
    run: () => ["node", `--stack-size=${NODE_STACK}`, ...source.flags, `./${saveAs}`],
    env: NO_COLOUR.node,
  }, project.signal);
}

async function buildJavaScript(source: SourceFile, project: Project): Promise<Assembly> {
  const all = modulesOf(source, project, withoutCommentsAndQuotedCode);
  const needed = modulesOf(source, project, withoutOptionalImports);
  const buildWithAll = (): Promise<Build> => compileWith(source, all, project);
  if (needed.paths.length > 0) return { build: await buildWithAll(), unfound: all.unfound };
  // Contestants load a local debug module under `try`, and an online judge has no such module.
  return {
    build: await compileWith(source, needed, project),
    unfound: [...all.unfound, ...all.paths],
    optional: { files: all.paths, build: buildWithAll },
  };
}

/**
 * The file and its imports stay where they are. But if it needs more of CommonJS than `require`, we
 * copy it to a .cts file, as only such a file has all of CommonJS.
 */
function recipeForDeno(source: SourceFile, modules: readonly string[]): Recipe {
  const { path, flags } = source;
  const code = withoutCommentsAndStrings(source.text);
  const hasRequire = /\brequire\b/.test(code);
  const needsCommonJs = hasRequire &&
    /\bimport\s+\w+\s*=|\b(?:module|exports|__dirname)\b/.test(code) && !/\bfrom\s+;?$/m.test(code);
  const saveAs = `${MAIN_FILE}.cts`;
  const defineRequire = 'import { createRequire } from "node:module";' +
    `globalThis.require = createRequire(${JSON.stringify(resolve(path))});`;
  const preload = hasRequire && !needsCommonJs
    ? ["--preload", `data:text/javascript,${encodeURIComponent(defineRequire)}`]
    : [];
  const run = ["run", "--allow-all", `--v8-flags=--stack-size=${DENO_STACK}`, ...preload];
  const deno = (words: readonly string[], folder: string): string[] => {
    const file = needsCommonJs ? join(folder, saveAs) : resolve(path);
    return [Deno.execPath(), ...words, "--quiet", "--no-config", ...flags, file];
  };
  return {
    files: [needsCommonJs ? { ...source, saveAs } : { path }, ...modules.map((path) => ({ path }))],
    steps: [deno(["cache"], ".")],
    run: (folder) => deno(run, folder),
    env: NO_COLOUR.deno,
  };
}

/** Deno prints one of these if a file needs a part of CommonJS that we could not give it. */
const MIXED_MODULES =
  /ReferenceError: (?:module|exports|__dirname) is not defined|SyntaxError: Unexpected token '='/;

async function buildTypeScript(source: SourceFile, project: Project): Promise<Assembly> {
  const { paths, unfound, doubt } = modulesOf(source, project, withoutCommentsAndQuotedCode);
  let build = await compile(source, recipeForDeno(source, paths), project.signal);
  // tsc allows an import with no `.ts` at its end, but Deno needs a flag for that.
  const flag = "--sloppy-imports";
  if (build.kind === "error" && build.message.includes(flag)) {
    const sloppy = { ...source, flags: [flag, ...source.flags] };
    build = await compile(sloppy, recipeForDeno(sloppy, paths), project.signal);
  }
  const doubtAboutCrash = (stderr: string): Doubt | undefined =>
    MIXED_MODULES.test(stderr) ? { why: "needs-tsc", files: [] } : undefined;
  return { build, unfound, doubt, doubtAboutCrash };
}

const MESSAGES: Messages = {
  error: /^(?:error:|\w*Error:).*/m,
  missingFile:
    /(?:Cannot find (?:module|package)|Module not found|Import|import path) ["'](.+?)["']/,
  crashes: [
    /^(?:.*:\d+\r?\n.*\r?\n *\^+\s+|error: Uncaught (?:\(in promise\) |\(in worker .*\) )*)?(\w*Error\b.*)\r?\n(?:.*\r?\n){0,3} +at [^]*/m,
  ],
  crashStart: /^error: Uncaught/,
  fullStack: /Maximum call stack size/,
  libraryFrame: /[ (](?:node|ext):\w/,
  readsStdin: 'readFileSync(0, "utf8")',
};

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  endings: [".js", ".cjs", ".mjs"],
  isScript: true,
  startUp: 0.06,
  rightProgram: 'console.log("ok");',
  hasMain: (text) => /\b(?:require|import\.meta)\.main\b/.test(withoutCommentsAndStrings(text)),
  build: buildJavaScript,
  messages: MESSAGES,
};

export const TYPESCRIPT: Language = {
  ...JAVASCRIPT,
  name: "TypeScript",
  endings: [".ts"],
  build: buildTypeScript,
};

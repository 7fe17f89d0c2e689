// This file finds the modules that a JavaScript or TypeScript file loads, as far as its text tells.
import { dirname, isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { kindOf } from "../../cli/files.ts";
import { captures, withoutCommentsAndQuotedCode } from "./code.ts";
import type { Doubt, Project, SourceFile } from "./language.ts";

/** A module is named after `from`, `import` or `require`, or in a path joined to __dirname. */
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["'`]([^"'`\n]+)/;
const FROM_DIRNAME = /__dirname[\s,+}"'`/]+([^"'`\n]+)/;

/** A file of data, such as input.txt, is no part of a program. */
const MODULE_ENDING = /\.(?:[cm]?[jt]sx?|json)$/i;

/** This captures the block of a `catch`. A block may hold one more level of braces. */
const TRY =
  /\btry\s*\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}\s*catch\b[^{]*\{([^{}]*(?:\{[^{}]*\}[^{}]*)*)\}/g;
const GIVES_UP = /\b(?:import|require|throw|exit)\b/;

/** An import is optional if it is under `try`, and the script goes on without it. */
export function withoutOptionalImports(text: string): string {
  return withoutCommentsAndQuotedCode(text).replace(
    TRY,
    (whole, caught) => GIVES_UP.test(caught) ? whole : "",
  );
}

/**
 * This gives the files that an import may mean. Node and Deno take the first. In TypeScript,
 * "./game.js" may also mean game.ts, from which tsc makes game.js.
 */
function filesFor(path: string, isTypeScript: boolean): string[] {
  const [js, ts] = [[".js", ".json", "/index.js"], [".ts", "/index.ts"]];
  const exist = (paths: readonly string[]): string[] =>
    paths.filter((each) => MODULE_ENDING.test(each) && kindOf(each) === "file");
  const exact = exist([...new Set([path, ...isTypeScript ? [path.replace(/\.js$/, ".ts")] : []])]);
  if (exact.length > 0) return exact;
  const endings = isTypeScript ? [...ts, ...js] : [...js, ...ts];
  return exist(endings.map((ending) => resolve(path + ending))).slice(0, 1);
}

export interface Modules {
  readonly paths: readonly string[];
  /** These are imported by an absolute path, or from such a module, so they need no copy. */
  readonly absolute: ReadonlySet<string>;
  readonly unfound: readonly string[];
  readonly doubt?: Doubt;
}

/** `read` gives the part of a file's text whose imports count. */
export function modulesOf(
  source: SourceFile,
  project: Project,
  read: (text: string) => string,
): Modules {
  const ownPath = resolve(source.path);
  const paths = new Set([ownPath]);
  const [absolute, unfound] = [new Set<string>(), new Set<string>()];
  let doubt: Doubt | undefined;
  for (const path of paths) {
    const [file] = path === ownPath ? [source] : project.read([path], "JavaScript", "TypeScript");
    const code = read(file?.text ?? "");
    const joined = captures(code, FROM_DIRNAME).map((name) => `./${name}`);
    for (const written of [...captures(code, IMPORT), ...joined]) {
      const name = written.startsWith("file:///") ? fileURLToPath(written) : written;
      const isPath = name.startsWith(".") || isAbsolute(name);
      const files = isPath ? filesFor(resolve(dirname(path), name), path.endsWith(".ts")) : [];
      if (files.length > 1) doubt = { why: "two-ways", files };
      const [found] = files;
      if (!found) unfound.add(name);
      else if (!paths.has(found)) {
        paths.add(found);
        if (isAbsolute(name) || absolute.has(path)) absolute.add(found);
      }
    }
  }
  return { paths: [...paths].slice(1), absolute, unfound: [...unfound], doubt };
}

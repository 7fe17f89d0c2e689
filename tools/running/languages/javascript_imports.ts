// This file finds the modules that a JavaScript or TypeScript file loads, as far as its text tells.
import { dirname, isAbsolute, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { kindOf } from "../../cli/files.ts";
import { captures, withoutCommentsAndQuotedCode } from "./code.ts";
import type { Project, SourceFile } from "./language.ts";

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

/** This looks for a module as Node does, and then as TypeScript does. */
function fileFor(path: string): string | undefined {
  const endings = ["", ".js", ".json", "/index.js", ".ts", "/index.ts"];
  return [...endings.map((ending) => resolve(path + ending)), path.replace(/\.js$/, ".ts")]
    .find((each) => MODULE_ENDING.test(each) && kindOf(each) === "file");
}

export interface Modules {
  readonly paths: readonly string[];
  /** These are imported by an absolute path, or from such a module, so they need no copy. */
  readonly absolute: ReadonlySet<string>;
  readonly unfound: readonly string[];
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
  for (const path of paths) {
    const [file] = path === ownPath ? [source] : project.read([path], "JavaScript", "TypeScript");
    const code = read(file?.text ?? "");
    const joined = captures(code, FROM_DIRNAME).map((name) => `./${name}`);
    for (const written of [...captures(code, IMPORT), ...joined]) {
      const name = written.startsWith("file:///") ? fileURLToPath(written) : written;
      const isPath = name.startsWith(".") || isAbsolute(name);
      const found = isPath ? fileFor(resolve(dirname(path), name)) : undefined;
      if (!found) unfound.add(name);
      else if (!paths.has(found)) {
        paths.add(found);
        if (isAbsolute(name) || absolute.has(path)) absolute.add(found);
      }
    }
  }
  return { paths: [...paths].slice(1), absolute, unfound: [...unfound] };
}

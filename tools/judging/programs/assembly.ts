// What the ways to put a program together have in common.
import { basename, resolve } from "node:path";
import type { Build, Program, SourceFile } from "../../running/compile.ts";
import { withoutCommentsAndStrings } from "../../running/outline.ts";
import type { Result } from "../../running/run.ts";
import type { Home } from "./home.ts";

/** Why we cannot tell which files make a program. `files` are those that may. */
export interface Doubt {
  readonly why: "elsewhere" | "two-ways" | "python-name" | "class-folder" | "twin" | "no-header";
  readonly files: readonly string[];
}

/** A source with the parts that it needs, and what came of compiling it. */
export interface Built {
  readonly source: SourceFile;
  readonly build: Build;
}

export type Assembly = Built | Doubt;

export interface Workshop {
  readonly home: Home;
  compile(source: SourceFile): Promise<Built>;
  /** Runs the cases of this judging, once for each program. */
  firstFailure(program: Program): Promise<Result | undefined>;
}

/** From a source that was compiled alone, to its program. */
export type Assembler = (alone: Built, workshop: Workshop) => Promise<Assembly>;

/** The compiler's message, or nothing if it has compiled. */
export function errorOf({ build }: Built): string {
  return "command" in build ? "" : build.message;
}

/** The absolute paths of the source and the files that it uses. */
export function pathsIn({ build }: Built): Set<string> {
  return new Set(build.files!.map(({ path }) => resolve(path)));
}

export async function passes({ build }: Built, { firstFailure }: Workshop): Promise<boolean> {
  return "command" in build && !await firstFailure(build);
}

/** What the first group of a pattern has captured, each once. */
export function captures(text: string, pattern: RegExp): string[] {
  return [...new Set([...text.matchAll(pattern)].map(([, found]) => found))];
}

export function wordsIn(code: string): Set<string> {
  return new Set(code.match(/[\p{L}\d_$]+/gu));
}

/** Whether its text is that of a program: it has a `main` or, in a script, any code. */
export function looksLikeProgram({ text, language }: SourceFile): boolean {
  if (language.main) return language.main.test(withoutCommentsAndStrings(text));
  return text.replace(/^[ \t]*(?:#|\/\/).*/gm, "").trim() !== "";
}

/** As in test_main.py, main_test.go, MainTest.java, main.spec.js and tests/main.py. `path` is from the folder of what it tests. */
export function isNamedAsTest(path: string): boolean {
  return /(?:^|[._-])(?:[Tt]ests?|spec|conftest)[._\dA-Z-]|[a-z]Tests?\./.test(basename(path)) ||
    /(?:^|\/)(?:tests?|__tests__)\//.test(path);
}

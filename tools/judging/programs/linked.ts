// C, C++ and Go. A source that lacks a name is linked with sources of its own folder that have no `main`.
import { basename, dirname, extname, resolve } from "node:path";
import type { SourceFile } from "../../running/compile.ts";
import type { Part } from "../../running/recipe.ts";
import { withoutCommentsAndStrings } from "../../running/outline.ts";
import {
  type Assembly,
  type Built,
  captures,
  errorOf,
  isNamedAsTest,
  looksLikeProgram,
  pathsIn,
  wordsIn,
  type Workshop,
} from "./assembly.ts";

/** As GNU's linker, LLVM's and Apple's say it. */
const UNDEFINED = [
  /undefined reference to [`']([^'\n]+)/g,
  /undefined symbol: (.+)/g,
  /^ +"?_?([^"\n]+)"?, referenced from:$/gm,
];
const SECOND_MAIN = /(?:multiple definition of|duplicate symbol:?) [`']?_?main\b/;

function lackedIn(built: Built): string[] {
  return UNDEFINED.flatMap((pattern) => captures(errorOf(built), pattern));
}

/** Whether a source has the word that a linker's name, such as `Game::play(int)`, ends in. */
function mentions({ text }: SourceFile, name: string): boolean {
  const word = /\w*$/.exec(name.split(/[(<[,]/)[0])![0];
  return text.includes(word) && wordsIn(withoutCommentsAndStrings(text)).has(word);
}

/** A `main` under an #if is often only for testing the file. The linker tells. */
function mayBePart(source: SourceFile): boolean {
  const text = source.text.replace(/^[ \t]*#\s*if[^]*?^[ \t]*#\s*endif/gm, "");
  return !looksLikeProgram({ ...source, text }) && !isNamedAsTest(basename(source.path));
}

/** Our own names, as a file's name may be a flag to GCC, or mean a system or a test to Go. */
function asParts(sources: readonly { path: string }[]): Part[] {
  return sources.map(({ path }, i) => ({ path, saveAs: `part-${i + 1}${extname(path)}` }));
}

/** A source that was linked in for a try, and what came of that. */
interface Try {
  readonly path: string;
  readonly result: Built;
}

/**
 * For each name that a program lacks, those of the files that have it. Each source that mentions a name
 * is tried. It has the name if the linker then stops asking for it, or may have if it does not compile.
 */
async function haversAmong(
  paths: readonly string[],
  built: Built,
  { home, compile }: Workshop,
): Promise<Try[][]> {
  const { source } = built;
  const names = lackedIn(built);
  const taken = pathsIn(built);
  const havers = names.map((): Try[] => []);
  for (const other of home.read(paths.filter((path) => !taken.has(path)), "C", "C++")) {
    if (!names.some((name) => mentions(other, name)) || !mayBePart(other)) continue;
    const result = await compile({ ...source, parts: asParts([...source.parts ?? [], other]) });
    if (SECOND_MAIN.test(errorOf(result))) continue;
    const tried = { path: other.path, result };
    for (const [i, name] of names.entries()) {
      if (mentions(other, name) && !lackedIn(result).includes(name)) havers[i].push(tried);
    }
  }
  return havers;
}

export async function assembleC(built: Built, workshop: Workshop): Promise<Assembly> {
  const { home, compile } = workshop;
  const { source } = built;
  if (lackedIn(built).length === 0) return built;
  const folder = resolve(dirname(source.path));
  const havers = await haversAmong(home.filesIn(folder), built, workshop);
  const sure = [...new Set(havers.filter(({ length }) => length === 1).flat())];
  if (sure.length > 0) {
    const parts = asParts([...source.parts ?? [], ...sure]);
    const linked = sure.length === 1 ? sure[0].result : await compile({ ...source, parts });
    return await assembleC(linked, workshop);
  }

  const pathsOf = (tries: readonly Try[]): string[] => [...new Set(tries.map(({ path }) => path))];
  const rivals = havers.find(({ length }) => length > 1);
  if (rivals) return { why: "two-ways", files: pathsOf(rivals) };
  const far = home.files().filter((path) => dirname(path) !== folder);
  const files = pathsOf((await haversAmong(far, built, workshop)).flat());
  return files.length > 0 ? { why: "elsewhere", files } : built;
}

const GO_UNDEFINED = /(?<=undefined: |has no field or method |missing (?:method )?)([\p{L}\d_]+)/gu;

/** A package is all its files, as one may have only an `init`. */
export async function assembleGo(alone: Built, { home, compile }: Workshop): Promise<Assembly> {
  const { source } = alone;
  const names = captures(errorOf(alone), GO_UNDEFINED);
  if (names.length === 0) return alone;
  const others = home.read(home.filesIn(dirname(source.path)), "Go").filter((other) =>
    /^package main\b/m.test(other.text) && !/^\/\/go:build ignore/m.test(other.text) &&
    !looksLikeProgram(other) && !other.path.endsWith("_test.go")
  );
  if (!others.some((other) => names.some((name) => mentions(other, name)))) return alone;
  const built = await compile({ ...source, parts: asParts(others) });
  const isTwice = / (?:redeclared|already declared)\b/.test(errorOf(built));
  return isTwice ? { why: "two-ways", files: others.map(({ path }) => path) } : built;
}

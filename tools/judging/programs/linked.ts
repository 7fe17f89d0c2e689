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
  wordsIn,
  type Workshop,
} from "./assembly.ts";

/** As GNU's linker, LLVM's and Apple's say it. */
const UNDEFINED =
  /(?<=undefined reference to [`']|undefined symbol: |^ +"?_?(?=.*, referenced from:$))(\w[^'"\n]*)/gm;
const SECOND_MAIN = /(?:multiple definition of|duplicate symbol:?) [`']?_?main\b/;

function lackedIn(built: Built): string[] {
  return captures(errorOf(built), UNDEFINED);
}

/** Whether a source has the word that a linker's name, such as `Game::play(int)`, ends in. */
function mentions({ text }: SourceFile, name: string): boolean {
  const word = /\w*$/.exec(name.split(/[(<[,]/)[0])![0];
  return text.includes(word) && wordsIn(withoutCommentsAndStrings(text)).has(word);
}

/** A `main` under an #if is often only for testing the file. The linker tells. */
function mayBePart(source: SourceFile): boolean {
  const text = source.text.replace(/^\s*#\s*if[^]*?^\s*#\s*endif/gm, "");
  return !looksLikeProgram({ ...source, text }) && !isNamedAsTest(basename(source.path));
}

/** Our own names, as a file's name may be a flag to GCC, or mean a system or a test to Go. */
function asParts(sources: readonly { path: string }[]): Part[] {
  return sources.map(({ path }, i) => ({ path, saveAs: `part-${i + 1}${extname(path)}` }));
}

/** Each source that mentions a missing name is tried. It has the name if the linker then stops asking for it. */
export async function assembleC(alone: Built, { home, compile }: Workshop): Promise<Assembly> {
  const { source } = alone;
  const folder = resolve(dirname(source.path));
  const linkWith = (paths: readonly { path: string }[]): Promise<Built> =>
    compile({ ...source, parts: asParts(paths) });

  let built = alone;
  for (let names = lackedIn(built); names.length > 0; names = lackedIn(built)) {
    const linked = built.source.parts ?? [];
    const taken = built.build.files!.map(({ path }) => resolve(path));
    const hopefulOf = (paths: readonly string[]): SourceFile[] =>
      home.read(paths.filter((path) => !taken.includes(path)), "C", "C++")
        .filter((other) => names.some((name) => mentions(other, name)) && mayBePart(other));
    const tries: { other: SourceFile; result: Built }[] = [];
    for (const other of hopefulOf(home.filesIn(folder))) {
      const result = await linkWith([...linked, other]);
      if (!SECOND_MAIN.test(errorOf(result))) tries.push({ other, result });
    }
    // One that does not compile may have the name too.
    const havers = names.map((name) =>
      tries.filter(({ other, result }) => mentions(other, name) && !lackedIn(result).includes(name))
    );
    const sure = [...new Set(havers.filter(({ length }) => length === 1).flat())];
    if (sure.length > 0) {
      built = sure.length === 1
        ? sure[0].result
        : await linkWith([...linked, ...sure.map(({ other }) => other)]);
      continue;
    }
    const rivals = havers.find(({ length }) => length > 1);
    if (rivals) return { why: "two-ways", files: rivals.map(({ other }) => other.path) };
    const far = home.files().filter((path) => dirname(path) !== folder);
    const files = hopefulOf(far).map(({ path }) => path);
    return files.length > 0 ? { why: "elsewhere", files } : built;
  }
  return built;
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

// The source files that the user has named: one, or a class.
import { expandStars } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { readSource, type SourceFile } from "../running/compile.ts";
import { languageOf } from "../running/languages.ts";
import { filesIn, kindOf, noteSkipped } from "./walk.ts";

/** A folder stands for the source files in and below it. */
function pathsFor(word: string): string[] {
  if (kindOf(word) !== "folder") return [word];
  const isHidden = (path: string): boolean => /(^|\/)\./.test(path.slice(word.length));
  const isSource = (path: string): boolean => languageOf(path) !== undefined && !isHidden(path);
  const files = Map.groupBy(filesIn(word), isSource);
  noteSkipped(files.get(false) ?? [], "(hidden, or in no language that the judge knows)");
  if (!files.has(true)) throw new UsageError(`found no source file in ${word}`);
  return files.get(true)!;
}

/** `flags` is the text of --flags. */
export function readSources(
  words: readonly string[],
  flags: string | undefined,
): { sources: SourceFile[]; isClass: boolean } {
  const named = words.flatMap(expandStars);
  const split = flags?.split(" ").filter(Boolean);
  const sources = named.flatMap(pathsFor).map((path) => readSource(path, split));
  const languages = new Set(sources.map(({ language }) => language.name));
  if (flags && languages.size !== 1) {
    const found = [...languages].join(" and ") || "a command";
    throw new UsageError(
      `--flags: found ${found}, wanted source files of one language; judge each language by itself`,
    );
  }
  return { sources, isClass: named.length > 1 || named.some((word) => kindOf(word) === "folder") };
}

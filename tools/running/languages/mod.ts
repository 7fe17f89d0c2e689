// This file lists the languages that the judge knows.
import { extname } from "node:path";
import { toText, toUtf8 } from "../../../lib/reader.ts";
import { show } from "../../../lib/text.ts";
import { readFile } from "../../cli/files.ts";
import { afterDashes } from "../../cli/shell.ts";
import { UsageError } from "../../cli/usage.ts";
import { C, CPP } from "./c.ts";
import { GO } from "./go.ts";
import { JAVA } from "./java.ts";
import { JAVASCRIPT, TYPESCRIPT } from "./javascript.ts";
import type { Language, SourceFile } from "./language.ts";
import { PYTHON } from "./python.ts";
import { RUST } from "./rust.ts";

export const LANGUAGES: readonly Language[] = [
  C,
  CPP,
  PYTHON,
  JAVA,
  JAVASCRIPT,
  TYPESCRIPT,
  RUST,
  GO,
];

/** A file's ending tells its language. Letter case counts only between `.c` and `.C`. */
export function languageOf(path: string): Language | undefined {
  const withEnding = (ending: string): Language | undefined =>
    LANGUAGES.find(({ endings }) => endings.includes(ending));
  return withEnding(extname(path)) ?? withEnding(extname(path).toLowerCase());
}

export function isCOrCpp(source: SourceFile | undefined): boolean {
  return source?.language === C || source?.language === CPP;
}

/** A message lists these endings, one for each language. */
export const USUAL_ENDINGS: string = LANGUAGES.map(({ endings }) => endings[0]).join(" ");

/** This throws a `UsageError` if the file is missing, or in a language that we do not know. */
export function readSource(path: string, flags: readonly string[] = []): SourceFile {
  const language = languageOf(path);
  if (!language) {
    const found = show(path);
    throw new UsageError(
      `found ${found}, wanted a source file (${USUAL_ENDINGS}); any other command goes ${afterDashes()}`,
    );
  }
  const bytes = toUtf8(readFile(path)).slice();
  return { path, bytes, text: toText(bytes), language, flags };
}

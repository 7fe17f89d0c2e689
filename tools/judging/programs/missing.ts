// A program misses a file. Is that file in the student's folder after all, in another place or under another name?
import { basename, dirname, extname, resolve } from "node:path";
import { isCOrCpp } from "../../running/compile.ts";
import { languageOf } from "../../running/languages.ts";
import { type Built, captures, type Doubt, pathsIn } from "./assembly.ts";
import type { Home } from "./home.ts";

const MISSING_HEADER = /fatal error: '?(.+?)(?:: No such file|' file not found)/g;

/** How each language names a file or a folder that it misses. */
const MISSING: Readonly<Record<string, RegExp>> = {
  "C": MISSING_HEADER,
  "C++": MISSING_HEADER,
  "Python": /No module named '(?:[^']*\.)?([^']+)'/g,
  "Java":
    /(?:symbol: +(?:class|variable) (?=\p{Lu})|package (?:\S*\.)?(?=\S+ does not exist))(\S+)/gu,
  "JavaScript": /Cannot find (?:module|package) '(.+?)'/g,
  "TypeScript": /(?:Cannot find module|Module not found|Import|import path) ["'](.+?)["']/g,
  "Rust": /(?:file not found for module |couldn't read )`?([^`:\n]+)/g,
  "Go": /(?:package|import) "?([^\s":;]+)/g,
};

/** With no number of a copy, as in `util (1).h`. */
function unnumbered(path: string): string {
  return basename(path).replace(/ ?\(\d+\)(?=\.\w+$)/, "");
}

/** As it may have been called before Canvas made `anna_12_34_util-1.h` of it, or on Windows. */
export function firstName(path: string): string {
  return unnumbered(path).replace(/^.*_\d+_|-\d+(?=\.\w+$)/g, "").toLowerCase();
}

/** `printed` is the compiler's message, or the stderr of a run that has crashed. */
export function doubtAboutMissing(
  printed: string,
  built: Built,
  home: Home,
): Doubt | undefined {
  const { source } = built;
  const used = pathsIn(built);
  for (const missing of captures(printed, MISSING[source.language.name])) {
    const name = missing.split(/[\\/]/).at(-1)!;
    const isIt = (path: string): boolean =>
      firstName(path) === firstName(name) || languageOf(path) === source.language &&
        (firstName(path) === firstName(name + extname(path)) ||
          !home.isShared && basename(dirname(path)) === name);
    // javac was given the class of this name that lies beside the source, and had no use for it.
    const offered = resolve(dirname(source.path), `${name}.java`);
    const files = home.files().filter((path) => !used.has(path) && path !== offered && isIt(path));
    if (files.length > 0) return { why: home.isShared ? "class-folder" : "elsewhere", files };

    const isInQuotes = (printed + source.text).includes(`"${missing}"`);
    if (home.isShared && isInQuotes && isCOrCpp(source)) {
      return { why: "no-header", files: [resolve(dirname(source.path), missing)] };
    }
  }
}

/** The other copies of a file in its folder, as Drive numbers them. */
export function twinsOf(path: string, home: Home): string[] {
  return home.filesIn(dirname(path)).filter((other) =>
    other !== path && unnumbered(other) === unnumbered(path)
  );
}

// This file tells the compiler where a C or C++ file's headers are, and learns which it has read.
import { Buffer } from "node:buffer";
import { dirname, extname, resolve } from "node:path";
import { toUtf8 } from "../../../lib/reader.ts";
import { kindOf, readFile } from "../../cli/files.ts";
import { type Copy, isAscii } from "../compile.ts";
import { WINDOWS } from "./language.ts";

/** The compiler gets these copies and flags for one source. */
interface Headers {
  /** The file itself comes first. */
  readonly copies: readonly Copy[];
  readonly adds: Readonly<Record<string, string>>;
  readonly flags: readonly string[];
  /**
   * The keys are the user's headers that the source may read. Each maps to all the files that its
   * name in the #include may mean.
   */
  readonly choices: ReadonlyMap<string, readonly string[]>;
}

/** A header is named by an #include, or by a macro that an #include uses. */
const NAMED_HEADER =
  /^([ \t]*#[ \t]*(?:include[ \t]*|define[ \t]+\w+[ \t]+(?=.*\.[hc]\w*[">]))["<])([^">\n]+)/gm;

const asciiNames = new Map<string, string>();

/** This gives a file an ASCII name, such as part-1.h, which is the same in each build. */
export function asciiNameFor(path: string): string {
  const ending = isAscii(extname(path)) ? extname(path) : "";
  if (!asciiNames.has(path)) asciiNames.set(path, `part-${asciiNames.size + 1}${ending}`);
  return asciiNames.get(path)!;
}

function filesAt(name: string, folders: readonly string[]): string[] {
  const paths = new Set(folders.map((folder) => resolve(folder, name)));
  return [...paths].filter((path) => kindOf(path) === "file");
}

/**
 * For `#include "a.h"`, the compiler looks beside the file, then in `searched`, and then in the
 * system. For `#include <a.h>`, the system comes before `searched`.
 *
 * MinGW before GCC 13 cannot open a path with letters that the system's code page lacks. So if any
 * header's path is not ASCII, we copy all the headers under ASCII names, and change each #include
 * to fit.
 */
export function headersOf(source: Copy, searched: readonly string[]): Headers {
  const own = dirname(resolve(source.path));
  const choices = new Map<string, readonly string[]>();
  const adds: Record<string, string> = {};
  const files = [source];
  let hasOwnInAngles = false;

  /** This notes which header a name means. It gives the name to use if the headers are copied. */
  function follow(name: string, isQuoted: boolean, includer: Copy): string {
    const [beside] = isQuoted ? filesAt(name, [dirname(includer.path), own]) : [];
    const found = beside ? [beside] : filesAt(name, searched);
    const [path] = found;
    if (!path) return name;
    hasOwnInAngles ||= !isQuoted;
    const saveAs = asciiNameFor(path);
    if (!choices.has(path)) {
      choices.set(path, path === resolve(own, name) ? [path] : found);
      files.push({ path, saveAs: `headers/${saveAs}`, bytes: toUtf8(readFile(path)) });
    }
    // The system may have a header of this name too, and that must win. So we keep the name, and
    // add a file of that name which is searched last, and includes our copy.
    const mayBeSystems = !isQuoted && /^\w[\w/+-]*(?:\.\w+)?$/.test(name);
    if (mayBeSystems) adds[`searched/${name}`] = `#include "${saveAs}"\n`;
    return mayBeSystems ? name : saveAs;
  }

  const changed: Copy[] = [];
  for (const file of files) {
    // In Latin-1 each byte is one character, so a text in any encoding comes back as it was.
    const text = Buffer.from(file.bytes).toString("latin1").replace(
      NAMED_HEADER,
      (line, start: string, written: string) => {
        const name = Buffer.from(written, "latin1").toString();
        const newName = follow(name, start.endsWith('"'), file);
        return newName === name ? line : start + newName;
      },
    );
    changed.push({ ...file, bytes: Buffer.from(text, "latin1") });
  }
  if (!choices.keys().every(isAscii)) {
    return { copies: changed, adds, flags: ["-I", "headers", "-idirafter", "searched"], choices };
  }
  // MinGW would read a letter that its code page lacks as a wildcard.
  const folders = [...new Set([own, ...searched])].filter((folder) => !WINDOWS || isAscii(folder));
  // GCC ignores -iquote for a folder that also has -idirafter, so we add that only if we must.
  const after = hasOwnInAngles ? searched.filter(isAscii) : [];
  const flags = [
    ...folders.flatMap((folder) => ["-iquote", folder]),
    ...after.flatMap((folder) => ["-idirafter", folder]),
  ];
  return { copies: [source], adds: {}, flags, choices };
}

/** With -H, GCC and clang print a list of headers. This separates it from their messages. */
export function splitHeaders(printed: string): { headers: string[]; message: string } {
  const lines = printed.split(/\r?\n/);
  const headerIn = (line: string): string | undefined => /^\.+[!x]? (.+)/.exec(line)?.[1];
  const headers = new Set(lines.flatMap((line) => headerIn(line) ?? []));
  const isListed = (line: string): boolean =>
    headers.has(headerIn(line) ?? line) || line.startsWith("Multiple include guards may be");
  return { headers: [...headers], message: lines.filter((line) => !isListed(line)).join("\n") };
}

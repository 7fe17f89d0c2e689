// The headers of a C or C++ program.
import { Buffer } from "node:buffer";
import { dirname, resolve } from "node:path";
import { toUtf8 } from "../../lib/reader.ts";
import { kindOf, readFile } from "../cli/files.ts";
import { isAscii, type Part } from "./recipe.ts";

/** A file, as it is saved in our copy. */
interface Copy extends Part {
  readonly bytes: Uint8Array;
}

export interface Saved {
  readonly copies: readonly Copy[];
  /** The paths of the headers that are named in quotes, as the user's own are. */
  readonly quoted: readonly string[];
}

const INCLUDE = /(?<=^[ \t]*#[ \t]*include[ \t]*")[^"\n]+/gm;

/** One character a byte, so that a text in any encoding comes back as it was. */
function asBytesText(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("latin1");
}

/**
 * MinGW before GCC 13 cannot open a path with letters that the system's code page lacks. So if a header
 * has such a path, they are all copied under names of ours, and each #include is changed to fit.
 */
export function withHeadersInReach(sources: readonly Copy[]): Saved {
  const headers = new Map<string, Copy>();
  const all = [...sources];
  const changed: Copy[] = [];
  for (const file of all) {
    const text = asBytesText(file.bytes).replace(INCLUDE, (written) => {
      const name = Buffer.from(written, "latin1").toString();
      const path = [file, sources[0]].map((each) => resolve(dirname(each.path), name))
        .find((each) => kindOf(each) === "file");
      if (!path) return written;
      if (!headers.has(path)) {
        const saveAs = `header-${headers.size + 1}.h`;
        headers.set(path, { path, saveAs, bytes: toUtf8(readFile(path)) });
        all.push(headers.get(path)!);
      }
      return headers.get(path)!.saveAs;
    });
    changed.push({ ...file, bytes: Buffer.from(text, "latin1") });
  }
  const quoted = [...headers.keys()];
  return { copies: quoted.every(isAscii) ? sources : changed, quoted };
}

/** Parts the list that GCC and clang print for -H from their messages. */
export function splitHeaders(printed: string): { headers: string[]; message: string } {
  const lines = printed.split(/\r?\n/);
  const headerIn = (line: string): string | undefined => /^\.+[!x]? (.+)/.exec(line)?.[1];
  const headers = new Set(lines.flatMap((line) => headerIn(line) ?? []));
  const isListed = (line: string): boolean =>
    headers.has(headerIn(line) ?? line) || line.startsWith("Multiple include guards may be");
  return { headers: [...headers], message: lines.filter((line) => !isListed(line)).join("\n") };
}

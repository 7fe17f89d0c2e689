// This file lists the files in and below a user's folder.
import { basename, dirname, resolve } from "node:path";
import { tell } from "../../lib/script.ts";
import { printable } from "../../lib/text.ts";
import { kindOf, tryTo } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { counted, someOf } from "../kit/wording.ts";
import { REPORTS_MARK, REPORTS_NAME } from "./saved_names.ts";

export function note(text: string): void {
  tell(`judge: note: ${printable(text)}`);
}

/** This prints one note for all the files that are skipped for the same reason. */
export function noteSkipped(paths: readonly string[], reason: string): void {
  if (paths.length === 0) return;
  note(`skipped ${counted(paths.length, "file")} ${reason}: ${someOf(paths)}`);
}

export function isHidden(path: string): boolean {
  return basename(path).startsWith(".");
}

/** A Mac adds such files to a zip, and Windows adds them to a folder. */
const LITTER = /^(?:\._.*|__MACOSX|\.DS_Store|desktop\.ini|Thumbs\.db)$/is;

export function isReportsFolder(path: string): boolean {
  const isMarked = kindOf(`${path}/${REPORTS_MARK}`) === "file";
  return isMarked || REPORTS_NAME.test(basename(path)) && kindOf(path) === "folder";
}

/** This is true for a folder of our own reports, and then tells the user that we skip it. */
export function skipsReports({ path, kind }: Item): boolean {
  const isReports = kind === "folder" && isReportsFolder(path);
  if (isReports) note(`skipped ${path}, which holds the judge's reports`);
  return isReports;
}

/** This is true for a folder of our own reports, and for any folder below one. */
export function isAmongReports(folder: string): boolean {
  const path = resolve(folder);
  return isReportsFolder(path) || dirname(path) !== path && isAmongReports(dirname(path));
}

/** We make this only when it is needed, as it loads the tables of human languages. */
let collator: Intl.Collator | undefined;

/** Numbers are compared by their value, so 2 comes before 10. */
function inOrder(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** An item is one thing in a folder, such as a file or another folder. */
export interface Item {
  readonly path: string;
  readonly kind: ReturnType<typeof kindOf>;
  /** The folder's list tells this, so we know it even if the file cannot be opened. */
  readonly isPlainFile?: boolean;
  readonly isLink?: boolean;
}

/** This gives what is directly in a folder, except `LITTER`. */
export function itemsIn(folder: string): Item[] {
  const bare = folder.replace(/(?<=.)[\\/]+$/, "");
  return tryTo(`read ${folder}`, () => [...Deno.readDirSync(folder)])
    .filter(({ name }) => !LITTER.test(name))
    .map(({ name, isFile, isSymlink }): Item => {
      const path = `${bare}/${name}`;
      const kind = isFile && !isNotUtf8(name) ? "file" : kindOf(path);
      return { path, kind, isPlainFile: isFile, isLink: isSymlink };
    })
    .sort((a, b) => inOrder(a.path, b.path));
}

/**
 * Deno puts U+FFFD in the place of bytes that are not UTF-8, and cannot open a file by that name.
 */
export function isNotUtf8(path: string): boolean {
  return path.includes("\ufffd");
}

export interface Found extends Item {
  /** If the item cannot be read as a file, this says why. */
  readonly fault?: string;
}

interface Bounds {
  /** A link to this folder is not followed. */
  readonly outside?: string;
  /** The walk goes this many folders deep. With 0, it gives only what is directly in `top`. */
  readonly depth?: number;
  /** This says which files or whole folders to leave out. By default, they are our own reports. */
  readonly skip?: (item: Item) => boolean;
}

/**
 * This gives the files at or below a path, and what cannot be read there. It enters each folder
 * only once, even if links lead to it.
 */
export function walk(
  top: string,
  { outside, depth = Infinity, skip = skipsReports }: Bounds = {},
): Found[] {
  const realPath = (path: string): string => tryTo(`read ${path}`, () => Deno.realPathSync(path));
  const entered = new Set(outside && kindOf(outside) === "folder" ? [realPath(outside)] : []);

  function visit(item: Item, level: number): Found[] {
    const { path, kind } = item;
    if (kind === "file") return [item];
    if (kind !== "folder") return [{ ...item, fault: `${path} is not a file` }];
    try {
      if (level > depth || entered.has(realPath(path))) return [];
      entered.add(realPath(path));
      // Links come last, so that a folder is found under its own name, and not under a link's.
      const items = itemsIn(path).filter((each) => !skip(each))
        .sort((a, b) => Number(a.isLink) - Number(b.isLink));
      return items.flatMap((each) => visit(each, level + 1));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return [{ ...item, fault: error.message }];
    }
  }

  return visit({ path: top, kind: kindOf(top) }, 0).sort((a, b) => inOrder(a.path, b.path));
}

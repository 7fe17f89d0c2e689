// The files in and below a user's folder.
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

/** One note for all the files that are skipped for one reason. */
export function noteSkipped(paths: readonly string[], reason: string): void {
  if (paths.length === 0) return;
  note(`skipped ${counted(paths.length, "file")} ${reason}: ${someOf(paths)}`);
}

export function isHidden(path: string): boolean {
  return basename(path).startsWith(".");
}

/** What a Mac adds to a zip file, and Windows to a folder. */
const LITTER = /^(?:\._.*|__MACOSX|\.DS_Store|desktop\.ini|Thumbs\.db)$/is;

export function isReportsFolder(path: string): boolean {
  const isMarked = kindOf(`${path}/${REPORTS_MARK}`) === "file";
  return isMarked || REPORTS_NAME.test(basename(path)) && kindOf(path) === "folder";
}

/** Whether an item is a folder of our reports. If so, the user is told that it is skipped. */
export function skipsReports({ path, kind }: Item): boolean {
  const isReports = kind === "folder" && isReportsFolder(path);
  if (isReports) note(`skipped ${path}, which holds the judge's reports`);
  return isReports;
}

/** Whether a folder is that of a marking, or is below one. */
export function isAmongReports(folder: string): boolean {
  const path = resolve(folder);
  return isReportsFolder(path) || dirname(path) !== path && isAmongReports(dirname(path));
}

/** Made at its first use, as that loads the tables of languages. */
let collator: Intl.Collator | undefined;

/** With 2 before 10. */
function inOrder(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b);
}

/** What a folder holds. */
export interface Item {
  readonly path: string;
  readonly kind: ReturnType<typeof kindOf>;
  /** Whether the folder's list calls it a plain file. That is known even if it cannot be opened. */
  readonly isPlainFile?: boolean;
  readonly isLink?: boolean;
}

/** What is directly in a folder, but for litter. */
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

/** That is how Deno lists bytes that are not UTF-8, and it cannot open a file by such a name. */
export function isNotUtf8(path: string): boolean {
  return path.includes("\ufffd");
}

export interface Found extends Item {
  /** Why it is no file that can be read, if it is not. */
  readonly fault?: string;
}

interface Bounds {
  /** A link to this folder is not followed. */
  readonly outside?: string;
  /** How many folders deep the walk goes. With 0, it gives only what lies directly in the top one. */
  readonly depth?: number;
  /** Leaves out a file or a whole folder. By default, those are our own reports. */
  readonly skip?: (item: Item) => boolean;
}

/** Gives all but the folders that are at or below a path. A linked folder is entered once. */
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
      // A folder goes by its own name rather than by a link's.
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

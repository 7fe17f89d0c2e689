// The files in and below a user's folder.
import { basename, dirname, resolve } from "node:path";
import { tell } from "../../lib/script.ts";
import { printable } from "../../lib/text.ts";
import { exists, kindOf, tryTo } from "../cli/files.ts";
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

function isReportsFolder(path: string): boolean {
  const isMarked = kindOf(`${path}/${REPORTS_MARK}`) === "file";
  return isMarked || REPORTS_NAME.test(basename(path)) && kindOf(path) === "folder";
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

/** The paths of what is directly in a folder, but for litter and our own reports. */
export function entriesOf(folder: string): string[] {
  const bare = folder.replace(/(?<=.)[\\/]+$/, "");
  const paths = tryTo(`read ${folder}`, () => [...Deno.readDirSync(folder)])
    .filter(({ name }) => !LITTER.test(name))
    .map(({ name }) => `${bare}/${name}`)
    .sort(inOrder);
  const reports = paths.filter(isReportsFolder);
  for (const path of reports) note(`skipped ${path}, which holds the judge's reports`);
  return paths.filter((path) => !reports.includes(path));
}

export interface Found {
  readonly path: string;
  /** Why it is no file that can be read, if it is not. */
  readonly fault?: string;
}

/**
 * All but the folders that are at or below a path. A linked folder is entered once, and the folder
 * `outside` never is.
 */
export function walk(
  top: string,
  { outside, skip }: { outside?: string; skip?: (path: string) => boolean } = {},
): Found[] {
  const realPath = (path: string): string => tryTo(`read ${path}`, () => Deno.realPathSync(path));
  const entered = new Set(outside ? [realPath(outside)] : []);
  const isLink = (path: string): boolean => exists(path) && Deno.lstatSync(path).isSymlink;

  function visit(path: string): Found[] {
    const kind = kindOf(path);
    if (kind === "file") return [{ path }];
    if (kind !== "folder") return [{ path, fault: `${path} is not a file` }];
    try {
      if (entered.has(realPath(path))) return [];
      entered.add(realPath(path));
      // A folder goes by its own name rather than by a link's.
      const entries = entriesOf(path).filter((entry) => !skip?.(entry));
      const byLink = Map.groupBy(entries, isLink);
      return [...byLink.get(false) ?? [], ...byLink.get(true) ?? []].flatMap(visit);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return [{ path, fault: error.message }];
    }
  }

  return visit(top).sort((a, b) => inOrder(a.path, b.path));
}

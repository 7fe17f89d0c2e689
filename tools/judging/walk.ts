// The files in and below a user's folder.
import { tell } from "../../lib/script.ts";
import { printable } from "../../lib/text.ts";
import { tryTo } from "../cli/files.ts";
import { counted } from "../kit/wording.ts";

const MOST_NAMED = 10;

export function note(text: string): void {
  tell(`judge: note: ${printable(text)}`);
}

/** One note for all the files that are skipped for one reason. */
export function noteSkipped(paths: readonly string[], reason: string): void {
  if (paths.length === 0) return;
  const names = paths.slice(0, MOST_NAMED).join(", ") + (paths.length > MOST_NAMED ? ", …" : "");
  note(`skipped ${counted(paths.length, "file")} ${reason}: ${names}`);
}

/** What a Mac adds to a zip file. */
function isMacLitter(name: string): boolean {
  return name.startsWith("._") || name === "__MACOSX" || name === ".DS_Store";
}

/** A linked folder is entered once. */
function walk(folder: string, entered: Set<string>): string[] {
  const realPath = tryTo(`read ${folder}`, () => Deno.realPathSync(folder));
  if (entered.has(realPath)) return [];
  entered.add(realPath);
  const entries = tryTo(`read ${folder}`, () => [...Deno.readDirSync(folder)]);
  // A folder goes by its own name rather than by a link's.
  entries.sort((a, b) => Number(a.isSymlink) - Number(b.isSymlink));
  return entries.filter(({ name }) => !isMacLitter(name)).flatMap(({ name }) => {
    const path = `${folder}/${name}`;
    const kind = kindOf(path);
    if (kind === "other") note(`skipped ${path}, which is not a file`);
    if (kind === "folder") return walk(path, entered);
    return kind === "file" ? [path] : [];
  });
}

export function kindOf(path: string): "folder" | "file" | "other" {
  try {
    const { isDirectory, isFile } = Deno.statSync(path);
    if (isDirectory) return "folder";
    return isFile ? "file" : "other";
  } catch {
    return "file"; // A broken link. If it is named as a test, reading it tells the user.
  }
}

/** With 2 before 10. */
export function filesIn(folder: string): string[] {
  const files = walk(folder.replace(/(?<=.)[\\/]+$/, ""), new Set());
  return files.sort(new Intl.Collator("en", { numeric: true }).compare);
}

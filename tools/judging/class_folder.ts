// This file tells what a folder that the user has named holds. It may hold a class, a class inside
// a zip's extra folders, or one project.
import { basename, resolve } from "node:path";
import { pathFrom } from "../cli/files.ts";
import { looksLikeProgram } from "./programs/choose.ts";
import { listingOf } from "./programs/listing.ts";
import { isNamedByDownload, isSourceName } from "./programs/names.ts";
import { tryToRead } from "./programs/project.ts";
import { beforeToolsName, isToolsFolder } from "./programs/tools.ts";
import type { Item } from "./walk.ts";

/** This gives the items in a folder that may be a student's. */
type List = (folder: string) => readonly Item[];

/** A folder or a source does not count here if a tool has made or named it. */
function foldersWithPrograms(items: readonly Item[]): Item[] {
  return items.filter(({ path, kind }) =>
    kind === "folder" && !isToolsFolder(path) &&
    listingOf(path).found.some((file) =>
      beforeToolsName(`${basename(path)}/${pathFrom(path, file.path)}`) === undefined &&
      isProgramFile(file)
    )
  );
}

function isProgramFile({ path }: Item): boolean {
  const source = isSourceName(path) ? tryToRead(resolve(path)) : undefined;
  return source !== undefined && looksLikeProgram(source, "");
}

function isSrc({ path, kind }: Item): boolean {
  return kind === "folder" && basename(path) === "src";
}

function plainlyHoldsClass(items: readonly Item[]): boolean {
  const sources = items.filter(({ path, kind }) => kind !== "folder" && isSourceName(path));
  if (sources.length > 0) return sources.some(({ path }) => isNamedByDownload(path));
  return !items.some(isSrc) && foldersWithPrograms(items).length > 1;
}

/** The zip that was unpacked may still lie beside its folder. A lone `src` is one student's. */
function loneFolderIn(items: readonly Item[]): string | undefined {
  const folder = items.find((item) => item.kind === "folder" && !isSrc(item));
  const isItOrItsZip = ({ path }: Item): boolean => path.replace(/\.zip$/i, "") === folder?.path;
  return items.every(isItOrItsZip) ? folder?.path : undefined;
}

/**
 * A zip may wrap a class in extra folders. We go down while a folder holds only one folder, and
 * give the last one if it clearly holds a class.
 */
export function classBelow(named: string, list: List): string | undefined {
  let folder = named;
  // A link may lead back to a folder above it.
  const seen = new Set<string>();
  while (!seen.has(Deno.realPathSync(folder))) {
    seen.add(Deno.realPathSync(folder));
    const inner = loneFolderIn(list(folder));
    if (!inner) break;
    folder = inner;
  }
  return folder !== named && plainlyHoldsClass(list(folder)) ? folder : undefined;
}

/** A project has a `src` or a go.mod. Outside `src` it has at most one program, at its top. */
export function isOneProject(items: readonly Item[]): boolean {
  if (!items.some((item) => isSrc(item) || basename(item.path) === "go.mod")) return false;
  const others = items.filter((item) => !isSrc(item));
  const atTop = others.filter((item) =>
    beforeToolsName(basename(item.path)) === undefined && isProgramFile(item)
  );
  return atTop.length <= 1 && foldersWithPrograms(others).length === 0;
}

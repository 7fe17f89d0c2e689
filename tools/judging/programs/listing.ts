// What a student's folder holds. The rows, the parts and the names under the table are all found this way.
import { dirname, resolve } from "node:path";
import { type Found, isHidden, isReportsFolder, type Item, walk } from "../walk.ts";
import { isClosed } from "./tools.ts";

/** What is at or below a path, but for hidden files. */
export interface Listing {
  readonly found: readonly Found[];
  /** The folders that tools have made, which are not entered. */
  readonly closed: readonly string[];
  /** The folders that hold our own reports, which are not entered either. */
  readonly reports: readonly string[];
  readonly empty: readonly string[];
}

function list(top: string, depth: number): Listing {
  const [closed, reports]: string[][] = [[], []];
  const empty = new Set<string>();
  function skip({ path, kind }: Item): boolean {
    if (isHidden(path)) return true;
    empty.delete(dirname(path));
    if (kind !== "folder") return false;
    if (depth === 0) return true;
    if (isReportsFolder(path)) reports.push(path);
    else if (isClosed(path)) closed.push(path);
    else empty.add(path);
    return !empty.has(path);
  }
  const found = walk(top, { outside: dirname(resolve(top)), depth, skip });
  return { found, closed, reports, empty: [...empty] };
}

const listings = new Map<string, Listing>();

/** Each listing is made once. Its paths begin with `top`, as that was written the first time. */
export function listingOf(top: string, depth: number = Infinity): Listing {
  const key = `${depth} ${resolve(top)}`;
  if (!listings.has(key)) listings.set(key, list(top, depth));
  return listings.get(key)!;
}

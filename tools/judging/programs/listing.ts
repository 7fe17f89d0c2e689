// This file lists what a student's folder holds. The rows, the parts of programs and the unused
// files under the class's table all come from this list.
import { dirname, resolve } from "node:path";
import { type Found, isHidden, isReportsFolder, type Item, walk } from "../walk.ts";
import { isClosed } from "./tools.ts";

/** A listing has all that is at or below a path, except hidden files. */
export interface Listing {
  readonly found: readonly Found[];
  /** Tools have made these folders, so we do not enter them. */
  readonly closed: readonly string[];
  /** These folders hold our own reports, so we do not enter them either. */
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

/** Each listing is made once, so its paths begin with `top` as the first caller spelled it. */
export function listingOf(top: string, depth: number = Infinity): Listing {
  const key = `${depth} ${resolve(top)}`;
  if (!listings.has(key)) listings.set(key, list(top, depth));
  return listings.get(key)!;
}

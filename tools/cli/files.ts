// These functions read and write the user's files. They replace a file only when told to.
import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../lib/errors.ts";
import { MAX_INPUT_BYTES } from "../../lib/limits.ts";
import { readAll } from "../../lib/stdio.ts";
import { type Input, printable } from "../../lib/text.ts";
import { UsageError } from "./usage.ts";

/** This runs a file operation. A failure becomes a `UsageError`: "cannot WHAT: the cause". */
export function tryTo<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) throw error;
    // We keep only the cause, and drop the code before it and the call and path after it.
    const cause = (error as Error).message.replace(/^E[A-Z]+: | \(os error.*|, \w+( '.*)?$/gs, "");
    throw new UsageError(`cannot ${what}: ${cause}`);
  }
}

/** This runs `action`, and puts the file's name in front of any `InputError` that it throws. */
export function inFile<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) {
      error.message = `${printable(path)}: ${error.message}`;
    }
    throw error;
  }
}

/** This reads a file or a pipe, and throws if it is over the limit on input. */
export function readFile(path: string): Uint8Array {
  return tryTo(`read ${path}`, () => {
    const stats = statSync(path);
    // `readAll` begins with a buffer of 2 MiB, which is too much for each source of a class.
    if (stats.isFile() && stats.size <= MAX_INPUT_BYTES) return new Uint8Array(readFileSync(path));
    const file = openSync(path, "r");
    try {
      return inFile(path, () => readAll({ source: (buffer) => readSync(file, buffer) }));
    } finally {
      closeSync(file);
    }
  });
}

export function exists(path: string): boolean {
  return tryTo(`look for ${path}`, () => lstatSync(path, { throwIfNoEntry: false }) !== undefined);
}

/** A path is "broken" if it is missing or forbidden, or if it is a link that leads nowhere. */
export function kindOf(path: string): "folder" | "file" | "broken" | "other" {
  try {
    const { isDirectory, isFile } = Deno.statSync(path);
    if (isDirectory) return "folder";
    return isFile ? "file" : "other";
  } catch {
    return "broken";
  }
}

/** The result has forward slashes on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isWithin(folder: string, path: string): boolean {
  // A path on another drive of Windows stays absolute.
  return !/^(?:\.\.|[A-Za-z]:|)(?:\/|$)/.test(pathFrom(folder, path) || ".");
}

/** This gives the deepest folder that holds all the paths. */
export function commonFolder([first, ...others]: readonly string[]): string {
  let folder = resolve(first);
  while (dirname(folder) !== folder && !others.every((path) => isWithin(folder, path))) {
    folder = dirname(folder);
  }
  return folder;
}

/** The list is empty if the folder is missing or forbidden. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function matchesOf(path: string): string[] {
  if (!path.includes("*")) return [path];
  const pattern = new RegExp(`^${basename(path).split("*").map(RegExp.escape).join(".*")}$`, "i");
  return matchesOf(dirname(path)).flatMap((folder) =>
    namesIn(folder).filter((name) => pattern.test(name)).map((name) => join(folder, name))
  );
}

/**
 * This gives the files that a path such as `*.cpp` means, as the shells of Windows leave that work
 * to us. A folder's name may have a star too.
 */
export function expandStars(path: string): string[] {
  const paths = matchesOf(path);
  return paths.length > 0 ? paths : [path];
}

/**
 * This throws if a file exists and may not be replaced, so the user hears of it before long work.
 */
export function checkFree(paths: readonly string[], replace: boolean): void {
  const taken = replace ? undefined : paths.find(exists);
  if (taken) throw new UsageError(`${taken} exists; --force replaces it`);
}

/** This throws if the file may not be replaced, or if its folder is missing. */
function checkWritable(path: string, replace: boolean): void {
  checkFree([path], replace);
  tryTo(`write ${path}`, () => statSync(dirname(path)));
}

/**
 * This checks that a file can be written, before the long work that makes its content. It really
 * opens a file, but it changes nothing.
 */
export function tryWriting(path: string, replace: boolean): void {
  checkWritable(path, replace);
  tryTo(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // On Windows, opening a folder would not fail, so we check for one first.
    if (old?.isDirectory()) throw new UsageError("it is a folder");
    // Opening a pipe would make us wait for its reader.
    if (old?.isFIFO()) return;
    const tried = old ? path : draftBeside(path);
    closeSync(openSync(tried, "a"));
    if (!old) rmSync(tried);
  });
}

function draftBeside(path: string): string {
  return join(dirname(path), `.draft-${Math.random().toString(36).slice(2)}`);
}

/** This writes the whole file. If it fails, an old file normally stays as it was. */
export function writeFile(
  path: string,
  { data, replace = false, mode }: { data: Input; replace?: boolean; mode?: number },
): void {
  checkWritable(path, replace);
  tryTo(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // We write straight into a pipe or a device. A link stays too: we replace its target.
    if (old && !old.isFile()) return writeFileSync(path, data);
    const target = old ? realpathSync(path) : path;
    const draft = draftBeside(target);
    try {
      writeFileSync(draft, data, { flag: "wx", mode: mode ?? old?.mode });
      renameSync(draft, target);
    } catch (error) {
      rmSync(draft, { force: true });
      // A host may let us write the file, but not make a draft in its folder.
      if (!old || (error as { code?: string }).code !== "EACCES") throw error;
      writeFileSync(target, data);
    }
  });
}

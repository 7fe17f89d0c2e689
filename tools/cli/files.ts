// The user's files. Nothing here replaces one unless told to.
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

/** Runs a file operation, and words its failure for the user. */
export function tryTo<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) throw error;
    // Without the code before the cause, or the call and the path after it.
    const cause = (error as Error).message.replace(/^E[A-Z]+: | \(os error.*|, \w+( '.*)?$/gs, "");
    throw new UsageError(`cannot ${what}: ${cause}`);
  }
}

/** Runs `action`, and puts the file's name in front of any complaint about its input. */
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

/** Reads a file or a pipe, up to the limit on input. */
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

/** What is not there, or is forbidden, is "broken". So is a link that leads nowhere. */
export function kindOf(path: string): "folder" | "file" | "broken" | "other" {
  try {
    const { isDirectory, isFile } = Deno.statSync(path);
    if (isDirectory) return "folder";
    return isFile ? "file" : "other";
  } catch {
    return "broken";
  }
}

/** With forward slashes, on every system. */
export function pathFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

export function isWithin(folder: string, path: string): boolean {
  // A path on another drive of Windows stays absolute.
  return !/^(?:\.\.|[A-Za-z]:|)(?:\/|$)/.test(pathFrom(folder, path) || ".");
}

/** The deepest folder that holds all the paths. */
export function commonFolder([first, ...others]: readonly string[]): string {
  let folder = resolve(first);
  while (dirname(folder) !== folder && !others.every((path) => isWithin(folder, path))) {
    folder = dirname(folder);
  }
  return folder;
}

/** A folder that is not there, or is forbidden, has no names. */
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

/** The files that a path such as `*.cpp` means, as the shells of Windows leave that to us. A folder's name may have a star too. */
export function expandStars(path: string): string[] {
  const paths = matchesOf(path);
  return paths.length > 0 ? paths : [path];
}

/** Throws now, and not after long work, if any of the files exists and may not be replaced. */
export function checkFree(paths: readonly string[], replace: boolean): void {
  const taken = replace ? undefined : paths.find(exists);
  if (taken) throw new UsageError(`${taken} exists; --force replaces it`);
}

/** The same, and also if the file's folder is missing. */
function checkWritable(path: string, replace: boolean): void {
  checkFree([path], replace);
  tryTo(`write ${path}`, () => statSync(dirname(path)));
}

/** The same, by a real try, which changes nothing. For a file that is written after long work. */
export function tryWriting(path: string, replace: boolean): void {
  checkWritable(path, replace);
  tryTo(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // Windows would open a folder too.
    if (old?.isDirectory()) throw new UsageError("it is a folder");
    // To open a pipe would wait for its reader.
    if (old?.isFIFO()) return;
    const tried = old ? path : draftBeside(path);
    closeSync(openSync(tried, "a"));
    if (!old) rmSync(tried);
  });
}

function draftBeside(path: string): string {
  return join(dirname(path), `.draft-${Math.random().toString(36).slice(2)}`);
}

/** Writes a file whole, or leaves things as they were. */
export function writeFile(
  path: string,
  { data, replace = false, mode }: { data: Input; replace?: boolean; mode?: number },
): void {
  checkWritable(path, replace);
  tryTo(`write ${path}`, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device is not replaced, and neither is a link: its file is.
    if (old && !old.isFile()) return writeFileSync(path, data);
    const target = old ? realpathSync(path) : path;
    const draft = draftBeside(target);
    try {
      writeFileSync(draft, data, { flag: "wx", mode: mode ?? old?.mode });
      renameSync(draft, target);
    } catch (error) {
      rmSync(draft, { force: true });
      // A host may give us a file to write in a folder that we may not write.
      if (!old || (error as { code?: string }).code !== "EACCES") throw error;
      writeFileSync(target, data);
    }
  });
}

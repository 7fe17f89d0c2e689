// The judge keeps its own files here: compiled solutions, inputs and pipes. It removes them when it
// ends.
import { dirname, join } from "node:path";
import { tryTo } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";

let folder: string | undefined;
let pathsGiven = 0;

/** Programs on Windows may garble the letters of a path, and even print a line break among them. */
const ON_A_DRIVE = String.raw`(?:file:///)?[A-Za-z]:[\\/](?:(?![A-Za-z]:[\\/])[^]){0,999}?`;
const FROM_THE_ROOT = String.raw`(?:file:)?/(?!\s)(?:(?!' )[^\n:"]){0,999}?`;
const LAST_NAMES = String.raw`judge-[\da-f]{6,}[\\/]+\w+-\d+`;
/** This pattern matches the path of a build's or a run's folder. */
export const OUR_FOLDER = `(?:${ON_A_DRIVE}|${FROM_THE_ROOT})${LAST_NAMES}`;

function scratchRoot(): string {
  if (!folder) {
    folder = tryTo("make a temporary folder", () => Deno.makeTempDirSync({ prefix: "judge-" }));
    // After an uncaught error there is no "unload".
    for (const end of ["unload", "error", "unhandledrejection"]) {
      addEventListener(end, () => discard(folder!));
    }
  }
  return folder;
}

/** This gives a new path in the judge's temporary folder, away from the user's files. */
export function scratchPath(name: string): string {
  pathsGiven++;
  return join(scratchRoot(), `${name}-${pathsGiven}`);
}

/** `names` are the paths of some files, from `folder`. */
export interface Copies {
  readonly folder: string;
  readonly names: readonly string[];
}

/** This makes a new folder, with a copy of each of the files. */
export function scratchFolder({ folder, names }: Copies): string {
  const path = scratchPath("run");
  tryTo("make a temporary folder", () => {
    Deno.mkdirSync(path);
    for (const name of names) {
      if (name.includes("/")) Deno.mkdirSync(dirname(join(path, name)), { recursive: true });
      Deno.copyFileSync(join(folder, name), join(path, name));
    }
  });
  return path;
}

/**
 * These messages mean that a disk is full. A linker that maps its output into memory then dies of
 * signal 7.
 */
export const NO_ROOM =
  /no space left on device|quota exceeded|not enough space on the disk|ld terminated with signal 7/i;

/**
 * This throws if a compiler or a run reports a full disk. We ignore words that are in the source,
 * as the program may have printed them itself.
 */
export function checkRoom(printed: string, source: string): void {
  const [words] = NO_ROOM.exec(printed) ?? [];
  if (words && !source.includes(words)) throw new UsageError(words);
}

export function discard(...paths: string[]): void {
  for (const path of paths) {
    try {
      Deno.removeSync(path, { recursive: true });
    } catch { /* It was never made, or on Windows a process still holds it. */ }
  }
}

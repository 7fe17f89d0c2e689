// The judge's own files: compiled solutions, inputs and pipes. They go when the judge ends.
import { basename, join } from "node:path";
import { tryTo } from "../cli/files.ts";

let folder: string | undefined;
let pathsGiven = 0;

export function scratchRoot(): string {
  if (!folder) {
    folder = tryTo("make a temporary folder", () => Deno.makeTempDirSync({ prefix: "judge-" }));
    addEventListener("unload", () => discard(folder!));
  }
  return folder;
}

/** A path that nothing has yet, away from the user's folder. */
export function scratchPath(name: string): string {
  pathsGiven++;
  return join(scratchRoot(), `${name}-${pathsGiven}`);
}

/** A new folder, with a copy of each of the files. */
export function scratchFolder(files: readonly string[]): string {
  const path = scratchPath("run");
  tryTo("make a temporary folder", () => {
    Deno.mkdirSync(path);
    for (const file of files) Deno.copyFileSync(file, join(path, basename(file)));
  });
  return path;
}

export function discard(...paths: string[]): void {
  for (const path of paths) {
    try {
      Deno.removeSync(path, { recursive: true });
    } catch { /* It was never made, or on Windows a process still holds it. */ }
  }
}

// Compilers and traces name the files of our copy. This file puts the user's own names back.
import { dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import type { OwnFile } from "./program.ts";
import { OUR_FOLDER } from "./scratch.ts";

/** This gives a file's path from the folder of the source, which is the first of the `files`. */
export function ownName({ path }: OwnFile, files: readonly OwnFile[]): string {
  return pathFrom(dirname(files[0].path), path);
}

/** The pattern matches a path with either kind of slash. */
export function pathPattern(path: string): string {
  return path.split("/").map(RegExp.escape).join(String.raw`[\\/]`);
}

/**
 * We change a name only where it marks a place, as in "main-file.py:3", or ends a line. Elsewhere
 * the program itself may have printed it.
 */
export function withOwnNames(text: string, files: readonly OwnFile[] = []): string {
  const copied = files.filter((file) => file.saveAs);
  if (copied.length === 0) return text;
  const groups = copied.map(({ saveAs }) => `(${pathPattern(saveAs!)})`).join("|");
  const folder = String.raw`(?:${OUR_FOLDER}[\\/])?(?:\.[\\/])?`;
  const place = String.raw`(?<![\w./\\-])${folder}(?:${groups})(?="?, [Ll]ine \d|:[\d (]|$)`;
  return text.replace(
    new RegExp(place, "gm"),
    (_, ...names) => ownName(copied[names.findIndex(Boolean)], files),
  );
}

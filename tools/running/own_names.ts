// Compilers and traces know a program's files by their names in our copy. The user knows their own.
import { dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import type { OwnFile } from "./program.ts";
import { OUR_FOLDER } from "./scratch.ts";

/** Its path from the folder of the source, which is the first of the `files`. */
export function ownName({ path }: OwnFile, files: readonly OwnFile[]): string {
  return pathFrom(dirname(files[0].path), path);
}

/** Matches a path with either kind of slash. */
export function pathPattern(path: string): string {
  return path.split("/").map(RegExp.escape).join(String.raw`[\\/]`);
}

/** Changes only the file of a place, as in a trace, and not a name that the program itself prints. */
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

// Why a file or a folder gets no mark.
import { dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import type { UsageError } from "../cli/usage.ts";
import { NO_ROOM } from "../running/scratch.ts";
import type { Doubt } from "./programs/assembly.ts";

/** With "part", it fails alone, and `files` is the program that may need it. */
type Unsure = Doubt | { readonly why: "part"; readonly files: readonly string[] };

export type Skip =
  /** `files` are the names of what it has in the place of a source. */
  | { readonly why: "no-source"; readonly files: readonly string[] }
  | { readonly why: "broken-link" | "name-not-utf8" | "interrupted" | "no-room" }
  | { readonly why: "unreadable" | "cannot-run"; readonly message: string }
  | Unsure;

/** It names the files by their paths from the source's folder. */
export function skipForDoubt(doubt: Unsure, source: string): Skip {
  return { ...doubt, files: doubt.files.map((file) => pathFrom(dirname(source), file)) };
}

/** For a fault of the machine. */
export function skipForFault({ message }: Pick<UsageError, "message">): Skip {
  return NO_ROOM.test(message) ? { why: "no-room" } : { why: "cannot-run", message };
}

// Why a file or a folder gets no mark.
import { basename, dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import type { Doubt, Language, SourceFile } from "../running/languages/language.ts";
import { withOwnNames } from "../running/own_names.ts";
import type { Build } from "../running/program.ts";
import { NO_ROOM } from "../running/scratch.ts";

/** With "part", it fails alone, and `files` is the program that may need it. */
type Unsure = Doubt | { readonly why: "part"; readonly files: readonly string[] };

type Reason =
  /** `files` are the names of what it has in the place of a source. */
  | { readonly why: "no-source"; readonly files: readonly string[] }
  | { readonly why: "broken-link" | "name-not-utf8" | "interrupted" | "no-room" }
  | { readonly why: "unreadable" | "cannot-run" | "judge-failed"; readonly message: string }
  | Unsure;

/** What the compiler or the script has printed, and the line of it that states the error. */
interface OwnError {
  readonly stderr?: string;
  readonly firstError?: string;
}

export type Skip = Reason & OwnError;

/** If no line is known as an error, this gives the first one. */
export function firstErrorIn(printed: string, { messages }: Language): string | undefined {
  return (messages.error.exec(printed) ?? /\S.*/.exec(printed))?.[0].trim();
}

interface Failed {
  readonly source: SourceFile;
  readonly build: Build;
  /** The lines that matter of a run that has crashed. */
  readonly crash?: string;
}

/** If the message speaks of a file that may be another student's, only the source's own errors stay. */
export function ownErrorOf(
  { source, build, crash }: Failed,
  foreign: readonly string[] = [],
): OwnError {
  const whole = withOwnNames(build.kind === "error" ? build.message : crash ?? "", build.files);
  const isOwnLine = (line: string): boolean => line.startsWith(`${basename(source.path)}:`);
  const stderr = foreign.some((path) => whole.includes(`${basename(path)}:`))
    ? whole.split("\n").filter(isOwnLine).join("\n")
    : whole;
  return stderr ? { stderr, firstError: firstErrorIn(stderr, source.language) } : {};
}

/** It names the files by their paths from the source's folder. */
export function skipForDoubt(doubt: Unsure, failed: Failed): Skip {
  const mayBeAnothers = ["class-folder", "borrowed", "twin"].includes(doubt.why);
  const files = doubt.files.map((file) => pathFrom(dirname(failed.source.path), file));
  return { ...doubt, files, ...ownErrorOf(failed, mayBeAnothers ? doubt.files : []) };
}

/** For a fault of the machine. */
export function skipForFault(message: string): Skip {
  return NO_ROOM.test(message) ? { why: "no-room" } : { why: "cannot-run", message };
}

/** For whatever is thrown while one solution is judged, as that must not end the marking of the others. */
export function skipForError(error: unknown): Skip {
  if (error instanceof UsageError) return skipForFault(error.message);
  return { why: "judge-failed", message: String(error) };
}

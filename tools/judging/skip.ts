// This file defines the reasons why a file or a folder gets no mark.
import { basename, dirname } from "node:path";
import { pathFrom } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import type { Doubt, Language, SourceFile } from "../running/languages/language.ts";
import { withOwnNames } from "../running/own_names.ts";
import type { Build } from "../running/program.ts";
import { NO_ROOM } from "../running/scratch.ts";

/** "part" means that the source fails alone. `files` then has the program that may need it. */
type Unsure = Doubt | { readonly why: "part"; readonly files: readonly string[] };

type Reason =
  /** `files` names what the student has handed in instead of a source. */
  | { readonly why: "no-source"; readonly files: readonly string[] }
  | { readonly why: "broken-link" | "name-not-utf8" | "interrupted" | "no-room" }
  | { readonly why: "unreadable" | "cannot-run" | "judge-failed"; readonly message: string }
  | Unsure;

/** This has what the compiler or the script has printed, and the line that states the error. */
interface OwnError {
  readonly stderr?: string;
  readonly firstError?: string;
}

export type Skip = Reason & OwnError;

/** If no line looks like an error, this gives the first line that is not blank. */
export function firstErrorIn(printed: string, { messages }: Language): string | undefined {
  return (messages.error.exec(printed) ?? /\S.*/.exec(printed))?.[0].trim();
}

interface Failed {
  readonly source: SourceFile;
  readonly build: Build;
  /** If a run has crashed, these are the lines of its stderr that matter. */
  readonly crash?: string;
}

/**
 * This gives a failed solution's error message. `foreign` files may be another student's. So of a
 * paragraph with a place in one of them, we keep only the lines about the source itself.
 */
export function ownErrorOf(
  { source, build, crash }: Failed,
  foreign: readonly string[] = [],
): OwnError {
  const whole = withOwnNames(build.kind === "error" ? build.message : crash ?? "", build.files);
  const name = basename(source.path);
  // A place is written as `a.c:3`, or as `a.py", line 3`.
  const places = foreign.flatMap((path) => [`${basename(path)}:`, `${basename(path)}", line`]);
  const namesForeign = (text: string): boolean => places.some((place) => text.includes(place));
  function ownPartOf(paragraph: string): string {
    if (paragraph.includes(name) && !namesForeign(paragraph)) return paragraph;
    return paragraph.split("\n").filter((line) => line.startsWith(`${name}:`)).join("\n");
  }
  const stderr = namesForeign(whole)
    ? whole.split(/\r?\n\r?\n/).map(ownPartOf).filter(Boolean).join("\n\n")
    : whole;
  return stderr ? { stderr, firstError: firstErrorIn(stderr, source.language) } : {};
}

/** This is true if the files of a skip may be another student's. */
export function mayNameAnothers({ why }: Reason): boolean {
  return ["class-folder", "borrowed", "twin", "part"].includes(why);
}

/** The skip names the files by their paths from the source's folder. */
export function skipForDoubt(doubt: Unsure, failed: Failed): Skip {
  const files = doubt.files.map((file) => pathFrom(dirname(failed.source.path), file));
  return { ...doubt, files, ...ownErrorOf(failed, mayNameAnothers(doubt) ? doubt.files : []) };
}

/** This skip is for a fault of the machine, such as a full disk or a missing compiler. */
export function skipForFault(message: string): Skip {
  return NO_ROOM.test(message) ? { why: "no-room" } : { why: "cannot-run", message };
}

/** An error while one solution is judged becomes its skip, so that the others are still marked. */
export function skipForError(error: unknown): Skip {
  if (error instanceof UsageError) return skipForFault(error.message);
  return { why: "judge-failed", message: String(error) };
}

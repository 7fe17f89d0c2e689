// What a build gives: a program that can be run, or the compiler's error.
import type { Copies } from "./scratch.ts";

/** One of the user's files that a program is made of. */
export interface OwnFile {
  readonly path: string;
  /** Its path in our copy, with forward slashes. A file without one is read where it lies. */
  readonly saveAs?: string;
}

/** Anything that the judge can run: a source that we have built, or the user's own command. */
export interface Program {
  readonly command: readonly string[];
  /** Each run gets a new folder, with a copy of these. Without them, it runs in the user's folder. */
  readonly copies?: Copies;
  readonly env?: Readonly<Record<string, string>>;
  /** The source comes first, and then the files that it uses. A command has none. */
  readonly files?: readonly OwnFile[];
  /** What the compiler printed. */
  readonly warnings?: string;
  /** Builds the same files with more flags. Only C and C++ can do this. */
  rebuild?(flags: readonly string[], signal: AbortSignal): Promise<Build>;
}

interface Attempt {
  /** The temporary folder in which the compiler has run. */
  readonly folder: string;
  readonly files: readonly OwnFile[];
}

export interface Compiled extends Attempt, Program {
  readonly kind: "compiled";
  readonly files: readonly OwnFile[];
  readonly warnings: string;
}

export interface CompileError extends Attempt {
  readonly kind: "error";
  readonly reason: string;
  /** What the compiler printed. */
  readonly message: string;
  readonly timedOut?: boolean;
  /** The source compiles, but it is no program. */
  readonly lacksMain?: boolean;
  /** How many files did compile, in a language that compiles each by itself. */
  readonly goodFiles?: number;
}

export type Build = Compiled | CompileError;

/** What the compiler printed, whether it has succeeded or not. */
export function printedIn(build: Build): string {
  return build.kind === "error" ? build.message : build.warnings;
}

export function withoutMain({ folder, files }: Build): CompileError {
  return { kind: "error", reason: "it has no main", message: "", lacksMain: true, folder, files };
}

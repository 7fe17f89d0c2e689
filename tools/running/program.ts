// A build gives a program that can be run, or the compiler's error.
import type { Copies } from "./scratch.ts";

/** This is one of the user's files that a program is made of. */
export interface OwnFile {
  readonly path: string;
  /** This is its path in our copy, with forward slashes. It is absent if we make no copy. */
  readonly saveAs?: string;
}

/** A program is a source that we have built, or the user's own command. */
export interface Program {
  readonly command: readonly string[];
  /**
   * Each run gets a new folder with these files. If this is absent, it runs in the user's folder.
   */
  readonly copies?: Copies;
  readonly env?: Readonly<Record<string, string>>;
  /** The source comes first, and then the files that it uses. A command has none. */
  readonly files?: readonly OwnFile[];
  /** This is all that the compiler printed. */
  readonly warnings?: string;
  /** This builds the same files with more flags. Only C and C++ can do that. */
  rebuild?(flags: readonly string[], signal: AbortSignal): Promise<Build>;
}

interface Attempt {
  /** The compiler has run in this temporary folder. */
  readonly folder: string;
  readonly files: readonly OwnFile[];
}

interface Compiled extends Attempt, Program {
  readonly kind: "compiled";
  readonly files: readonly OwnFile[];
  readonly warnings: string;
}

export interface CompileError extends Attempt {
  readonly kind: "error";
  readonly reason: string;
  /** This is all that the compiler printed. */
  readonly message: string;
  readonly timedOut?: boolean;
  /** The source compiles, but it is no program. */
  readonly lacksMain?: boolean;
  /** This many files did compile, in a language that compiles each file by itself. */
  readonly goodFiles?: number;
}

export type Build = Compiled | CompileError;

/** This gives what the compiler printed, whether it has succeeded or not. */
export function printedIn(build: Build): string {
  return build.kind === "error" ? build.message : build.warnings;
}

export function withoutMain({ folder, files }: Build): CompileError {
  return { kind: "error", reason: "it has no main", message: "", lacksMain: true, folder, files };
}

// A `Language` has all that the judge knows of a language. To add one, list it in mod.ts.
import type { Build } from "../program.ts";

export interface Language {
  readonly name: string;
  readonly endings: readonly string[];
  /** A script runs from its source, and may run with no `main`. */
  readonly isScript: boolean;
  /** A run on a small case takes this many seconds, rounded up. */
  readonly startUp: number;
  /** This right program prints "ok". If it fails, the machine is at fault. */
  readonly rightProgram: string;
  /** Other judges have other versions, so a source that does not compile is tried with these. */
  readonly otherVersions?: {
    readonly flags: readonly string[];
    /** This matches a flag that names a version. */
    readonly pattern: RegExp;
  };
  /** In a script, a guard such as `__main__` counts as a `main`. */
  hasMain(text: string): boolean;
  /** A language may have its own rule for a project's folder. It need not search above `top`. */
  projectFolderOf?(source: SourceFile, top?: string): string | undefined;
  /**
   * This tells whether `source` could use `other`, if they were in one folder. Without this method,
   * we assume that it could.
   */
  canSee?(source: SourceFile, other: SourceFile): boolean;
  /** This builds a source, with the files of its project that it needs. */
  build(source: SourceFile, project: Project): Promise<Assembly>;
  readonly messages: Messages;
}

/** These patterns match what a language's compiler and runtime print. */
export interface Messages {
  /** This matches the line that states a compiler's error. */
  readonly error: RegExp;
  /** These two capture the name of a missing file, and of a missing package's folder. */
  readonly missingFile?: RegExp;
  readonly missingFolder?: RegExp;
  /** Each matches the report of a crash, and captures its message. */
  readonly crashes: readonly RegExp[];
  /** This matches the first line of a crash report, if a long stack follows that line. */
  readonly crashStart?: RegExp;
  /** This matches the message of a crash from a full stack. */
  readonly fullStack: RegExp;
  /**
   * This matches a frame of the language's own library. It looks at the frame's file, as a user's
   * function may have any name.
   */
  readonly libraryFrame: RegExp;
  readonly isInnermostFrameLast?: boolean;
  /**
   * This code reads stdin on every system. We suggest it if a program crashes on a missing file.
   */
  readonly readsStdin?: string;
}

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly language: Language;
  /** These are the user's flags for the compiler, which come after ours. */
  readonly flags: readonly string[];
  /** This is one of `otherVersions.flags`, from the source's language or from a part's. */
  readonly version?: string;
}

/**
 * A project has the files around a source, among which we look for its parts. All its paths are
 * absolute.
 */
export interface Project {
  readonly folder: string;
  /** The folder is the class's own, so its files belong to different students. */
  readonly isShared: boolean;
  /** This many compilers may run side by side. */
  readonly jobs: number;
  readonly signal: AbortSignal;
  /** This gives the files directly in a folder, except those that a tool has named. */
  filesIn(folder: string): readonly string[];
  /** This is like `filesIn`, but it also looks in the folders below. */
  filesBelow(folder: string): readonly string[];
  /** This gives the files of the student's whole folder, which may hold several projects. */
  studentsFiles(): readonly string[];
  /** This reads the files that are in one of the languages. It leaves out an unreadable one. */
  read(paths: readonly string[], ...languages: string[]): SourceFile[];
  /** This gives a path in the file's real letter case, as Windows and macOS accept any case. */
  spelled(path: string): string;
}

/** A doubt says why we cannot tell which files make a program. `files` may belong to it. */
export interface Doubt {
  readonly why:
    | "elsewhere"
    | "renamed"
    | "unreadable-part"
    | "two-ways"
    | "python-name"
    | "under-try"
    | "needs-tsc"
    | "class-folder"
    | "borrowed"
    | "twin"
    | "no-header";
  readonly files: readonly string[];
  /** The program asks for the file by this name. */
  readonly wanted?: string;
}

/** An assembly is the result of building a source with its parts. */
export interface Assembly {
  readonly build: Build;
  /** With a doubt, the program is not run. */
  readonly doubt?: Doubt;
  /** A script imports these names, and we have found no file for them. */
  readonly unfound?: readonly string[];
  /** A script imports these files under `try`, so we leave them out. `build` includes them. */
  readonly optional?: { readonly files: readonly string[]; build(): Promise<Build> };
  /** A script adds a folder to its search path, so it may load these modules without our copy. */
  readonly reachable?: readonly string[];
  /** This gives a doubt if a crash may come from the way that we have put the program together. */
  doubtAboutCrash?(stderr: string): Doubt | undefined;
}

export const NATIVE_START_UP = 0.012;

export const WINDOWS: boolean = Deno.build.os === "windows";

/**
 * Our copy of a source has this name. The hyphen keeps it apart from the student's modules, one of
 * which may be called "solution".
 */
export const MAIN_FILE = "main-file";
export const BINARY: string = WINDOWS ? `${MAIN_FILE}.exe` : MAIN_FILE;

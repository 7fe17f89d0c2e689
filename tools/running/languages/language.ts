// All that the judge knows of a language. To add one, write a `Language`, and list it in mod.ts.
import type { Build } from "../program.ts";

export interface Language {
  readonly name: string;
  readonly endings: readonly string[];
  /** A script runs from its source, and may run with no `main`. */
  readonly isScript: boolean;
  /** The seconds that a run on a small case takes, rounded up. */
  readonly startUp: number;
  /** A right program that prints "ok". If it fails, the fault is the machine's. */
  readonly rightProgram: string;
  /** A source that does not compile is tried with each of these, as other judges have other versions. */
  readonly otherVersions?: {
    readonly flags: readonly string[];
    /** Matches a flag that names a version. */
    readonly pattern: RegExp;
  };
  /** Whether a text has a `main`. In a script, that is a guard such as `__main__`. */
  hasMain(text: string): boolean;
  /** The folder of a source's project, if the language has its own rule. `top` is the highest that may be. */
  projectOf?(source: SourceFile, top?: string): string | undefined;
  /** Whether a source could use another one if that lay beside it. Without this, any could be used. */
  canSee?(source: SourceFile, other: SourceFile): boolean;
  /** Builds a source, with the files of its project that it needs. */
  build(source: SourceFile, project: Project): Promise<Assembly>;
  readonly messages: Messages;
}

/** The patterns of what a language's compiler and runtime print. */
export interface Messages {
  /** The line that states a compiler's error. */
  readonly error: RegExp;
  /** These capture the name of a file, and of a package's folder, that was not found. */
  readonly missingFile?: RegExp;
  readonly missingFolder?: RegExp;
  /** Each matches the report of a crash, and captures its message. */
  readonly crashes: readonly RegExp[];
  /** The first line of a crash report, where a long stack follows it. */
  readonly crashStart?: RegExp;
  /** The message of a crash whose stack is full. */
  readonly fullStack: RegExp;
  /** A frame of the language's own library. It is known by its file, as a user's function may have any name. */
  readonly libraryFrame: RegExp;
  readonly isInnermostFrameLast?: boolean;
  /** The code that reads stdin on every system, for a program that crashes as it looks for a file. */
  readonly readsStdin?: string;
}

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly language: Language;
  /** The user's flags for the compiler, which come after ours. */
  readonly flags: readonly string[];
  /** One of `otherVersions.flags`, of its own language or of a part's. */
  readonly version?: string;
}

/** The files around a source, among which its parts are looked for. All its paths are absolute. */
export interface Project {
  readonly folder: string;
  /** The folder is the class's own, so its files belong to different students. */
  readonly isShared: boolean;
  /** How many compilers may run side by side. */
  readonly jobs: number;
  readonly signal: AbortSignal;
  /** The files directly in a folder, without those that tools have made. */
  filesIn(folder: string): readonly string[];
  /** The same, with the files in the folders below it. */
  filesBelow(folder: string): readonly string[];
  /** The files of the whole student's folder, which may hold several projects. */
  studentsFiles(): readonly string[];
  /** Reads those of the files that are in one of the languages, and leaves out one that cannot be read. */
  read(paths: readonly string[], ...languages: string[]): SourceFile[];
  /** The path in the letter case that the file has. Windows and macOS find a file by any. */
  spelled(path: string): string;
}

/** Why we cannot tell which files make a program. `files` are those that may belong to it. */
export interface Doubt {
  readonly why:
    | "elsewhere"
    | "renamed"
    | "unreadable-part"
    | "two-ways"
    | "python-name"
    | "under-try"
    | "class-folder"
    | "borrowed"
    | "twin"
    | "no-header";
  readonly files: readonly string[];
  /** The name by which the program asks for the file. */
  readonly wanted?: string;
}

/** What came of building a source with its parts. */
export interface Assembly {
  readonly build: Build;
  /** With a doubt, the program is not run. */
  readonly doubt?: Doubt;
  /** The names that a script imports, and for which it has got no file. */
  readonly unfound?: readonly string[];
  /** The modules that a script imports under `try` and does not get, and a build that has them. */
  readonly optional?: { readonly files: readonly string[]; build(): Promise<Build> };
  /** The modules that a script may load from where they lie, as it adds their folder to its search path. */
  readonly reachable?: readonly string[];
  /** Gives a doubt if a crash may come from the way that we have put the program together. */
  doubtAboutCrash?(stderr: string): Doubt | undefined;
}

export const NATIVE_START_UP = 0.012;

export const WINDOWS: boolean = Deno.build.os === "windows";

/** Our own name for a source. A module may be called "solution", but none has a hyphen. */
export const MAIN_FILE = "main-file";
export const BINARY: string = WINDOWS ? `${MAIN_FILE}.exe` : MAIN_FILE;

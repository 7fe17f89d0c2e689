// What a language is told of a source, and what it tells of how to compile and run it.

/** Another file of the program, which is copied into the folder too. */
export interface Part {
  readonly path: string;
  /** Its path in the folder, with forward slashes. */
  readonly saveAs: string;
}

/** A source file, and the empty folder in which it is compiled. */
export interface Source {
  readonly path: string;
  readonly text: string;
  readonly folder: string;
  /** For the compiler, after ours. */
  readonly flags: readonly string[];
  readonly parts: readonly Part[];
  /** The name by which it imports its own folder: as a package in Python, or a library in Rust. */
  readonly library?: string;
}

export interface Recipe {
  /** The name under which the text is saved in the folder, as if it were pasted into a judge. */
  readonly saveAs?: string;
  /** The texts of our own files in the folder, by their names. */
  readonly adds?: Readonly<Record<string, string>>;
  /** Whether it has no `main`, where the compiler does not mind that. */
  readonly lacksMain?: boolean;
  /** What must be compiled first. */
  readonly prepare?: readonly string[];
  /** For a language that is not compiled, this checks the syntax. */
  readonly compile: readonly string[];
  /** Each run is in a new folder, which has a copy of the saved files and nothing else. */
  readonly run: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

/** Other letters may not survive a command line, or the C library of an old compiler. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

// This file describes Rust. We copy the project's files, and rustc lists those that it has read.
import { dirname, isAbsolute, join, posix, resolve } from "node:path";
import { isWithin, kindOf, pathFrom, readFile } from "../../cli/files.ts";
import { compile, type Copy, copyInUtf8 } from "../compile.ts";
import { type Build, printedIn } from "../program.ts";
import { captures, withoutCommentsAndStrings } from "./code.ts";
import {
  type Assembly,
  BINARY,
  type Language,
  MAIN_FILE,
  NATIVE_START_UP,
  type Project,
  type SourceFile,
} from "./language.ts";

const NAMES_EDITION = /^--edition/;
/** Only a source with one of these can make rustc read another file. */
const NAMES_FILE = /\bmod\s+[^\s;{]+\s*;|\binclude\w*!/;
const INCLUDED = /\binclude\w*!\s*\(\s*"([^"\n]+)"/;
const MISSING_CRATE =
  /(?:unresolved import|undeclared crate or module|unlinked crate|module or crate|find crate for) `(?!(?:crate|self|super|std)\b)(\w+)/;
const FOUND_TWICE = /found at both "(.+?)" and "(.+?)"/;

/** Cargo makes a library of lib.rs, and the program uses it by the project's name. */
interface Library {
  readonly name: string;
  readonly path: string;
}

/** We copy the project's sources, and the files of data that they include. */
function copiesOf(project: Project): Copy[] {
  const { folder } = project;
  const sources = project.read(project.filesBelow(folder), "Rust");
  const data = sources.flatMap(({ path, text }) =>
    captures(text, INCLUDED).map((name) => resolve(dirname(path), name))
  ).filter((path) => !path.endsWith(".rs") && isWithin(folder, path) && kindOf(path) === "file");
  return [
    ...sources.map((source) => copyInUtf8(source, pathFrom(folder, source.path))),
    ...data.map((path) => ({ path, saveAs: pathFrom(folder, path), bytes: readFile(path) })),
  ];
}

/** After a syntax error rustc writes no list, but then its message names the file. */
function withFilesRead(build: Build): Build {
  const lists = ["library.d", "program.d"].map((name) => join(build.folder, name))
    .filter((path) => kindOf(path) === "file").map((path) => Deno.readTextFileSync(path));
  const names = [
    ...captures(lists.join("\n"), /^(.+):\r?$/m).map((name) => name.replaceAll("\\ ", " ")),
    ...captures(printedIn(build), /^ *--> (.+):\d+:\d+/m).filter((name) => !isAbsolute(name)),
  ];
  const read = new Set(names.map((name) => resolve(build.folder, name)));
  const copies = build.files.filter(({ saveAs }, i) =>
    i === 0 || read.has(join(build.folder, saveAs!))
  );
  return { ...build, files: [...copies, ...names.filter(isAbsolute).map((path) => ({ path }))] };
}

async function compileRust(
  source: SourceFile,
  project: Project,
  library?: Library,
): Promise<Build> {
  const { flags, version = "--edition=2021" } = source;
  const saveAs = posix.join(pathFrom(project.folder, dirname(source.path)), `${MAIN_FILE}.rs`);
  // rustc refuses a flag that is given twice.
  const edition = flags.some((flag) => NAMES_EDITION.test(flag)) ? [] : [version];
  const rustc = ["rustc", "-O", ...edition, "-A", "warnings", ...flags];
  const program = [...rustc, "--emit=link,dep-info=program.d", "-o", BINARY, `./${saveAs}`];
  const asLibrary = ["--emit=link,dep-info=library.d", "--crate-type", "lib", "--crate-name"];
  const steps = library
    ? [
      [...rustc, ...asLibrary, library.name, `./${pathFrom(project.folder, library.path)}`],
      [...program, "--extern", `${library.name}=lib${library.name}.rlib`],
    ]
    : [program];
  const others = library || NAMES_FILE.test(source.text) ? copiesOf(project) : [];
  const files = [copyInUtf8(source, saveAs), ...others];
  const run = (folder: string): string[] => [join(folder, BINARY)];
  return withFilesRead(await compile(source, { files, steps, run }, project.signal));
}

async function buildRust(source: SourceFile, project: Project): Promise<Assembly> {
  let build = await compileRust(source, project);
  const [name] = build.kind === "error" ? captures(build.message, MISSING_CRATE) : [];
  const path = [dirname(source.path), join(project.folder, "src")]
    .map((folder) => resolve(folder, "lib.rs")).find((each) => name && kindOf(each) === "file");
  if (path) build = await compileRust(source, project, { name, path });
  const files = captures(printedIn(build), FOUND_TWICE).map((name) =>
    resolve(project.folder, name)
  );
  return { build, doubt: files.length > 0 ? { why: "two-ways", files } : undefined };
}

export const RUST: Language = {
  name: "Rust",
  endings: [".rs"],
  isScript: false,
  startUp: NATIVE_START_UP,
  rightProgram: 'fn main() { println!("ok"); }',
  otherVersions: {
    flags: ["--edition=2024", "--edition=2018", "--edition=2015"],
    pattern: NAMES_EDITION,
  },
  hasMain: (text) => /\bfn\s+main\s*\(/.test(withoutCommentsAndStrings(text)),
  build: buildRust,
  messages: {
    error: /^error[:[].*/m,
    missingFile: /(?:file not found for module |couldn't read )`?([^`:\n]+)/,
    crashes: [
      /^thread .* panicked at '(.*)', .*/m,
      /^thread .* panicked at .*\r?\n(.*)[^]*/m,
      /^(thread .* has overflowed its stack)/m,
    ],
    crashStart: /^thread .* panicked at/,
    fullStack: /overflowed its stack/,
    libraryFrame: /\/rustc\//,
  },
};

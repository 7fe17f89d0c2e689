// This file calls GCC, to compile one source to an object, and to link objects into a program.
import { basename, dirname, join, parse, resolve } from "node:path";
import { kindOf, pathFrom } from "../../cli/files.ts";
import { printedBy } from "../../cli/system.ts";
import { UsageError } from "../../cli/usage.ts";
import { compile, isAscii, runLanguageTool } from "../compile.ts";
import { type Build, printedIn } from "../program.ts";
import { asciiNameFor, headersOf, splitHeaders } from "./c_headers.ts";
import { BINARY, type Project, type SourceFile, WINDOWS } from "./language.ts";

export interface ObjectFile {
  readonly source: SourceFile;
  readonly build: Build;
  /** This relative path leads to the object from the folder of any build. */
  readonly path: string;
  /** If one of its #includes may mean several headers, these are those headers. */
  readonly rivalHeaders?: readonly string[];
  /** The first call runs `nm`, and later calls reuse its answer. */
  symbols(): Promise<Symbols>;
}

interface Symbols {
  readonly strong: readonly string[];
  /** Several objects may define one of these, as with a template. */
  readonly weak: readonly string[];
  readonly lacked: readonly string[];
}

const OUR_FLAGS = ["-O2", "-g", "-DONLINE_JUDGE", "-Wreturn-type", "-Wuninitialized"];

/**
 * Windows fixes the stack's size at the link. We also link statically there, as a program would
 * otherwise load whichever libstdc++ is on the PATH.
 */
const LINKING = WINDOWS ? ["-Wl,--stack=1073741824", "-static"] : [];

/**
 * On a Mac, gcc and g++ are really clang, which lacks bits/stdc++.h. So we look for Homebrew's GCC,
 * which has a version in its name, as in g++-14.
 */
function gnu(name: string): string {
  const versions = Deno.build.os === "darwin" ? [18, 17, 16, 15, 14, 13, 12, 11] : [];
  const names = versions.map((version) => `${name}-${version}`);
  return names.find((each) => printedBy([each, "--version"]) !== "") ?? name;
}

function isCpp({ language }: SourceFile): boolean {
  return language.name === "C++";
}

/** A line of `nm -P` has a name, a letter for its kind, and at most two numbers. */
const SYMBOL = /^(.+) ([A-Zuvw])(?: +[\da-f]+){0,2} *\r?$/gm;

function readSymbols(printed: string): Symbols {
  const all = [...printed.matchAll(SYMBOL)];
  const ofKind = (letters: RegExp): string[] =>
    all.filter(([, , letter]) => letters.test(letter)).map(([, name]) => name);
  return { strong: ofKind(/[^UVWuvw]/), weak: ofKind(/[VWu]/), lacked: ofKind(/U/) };
}

/** We search these folders for a header. A class's own folder is never one. */
function searchedFor(file: SourceFile, main: SourceFile, project: Project): string[] {
  if (project.isShared) return [];
  const beside = [file, main].map(({ path }) => dirname(resolve(path)));
  const usual = ["include", "src"].map((name) => join(project.folder, name))
    .filter((folder) => kindOf(folder) === "folder");
  return [...new Set([...beside, project.folder, ...usual])];
}

async function compileAnew(
  source: SourceFile,
  { name, command, searched, signal }: Order & { signal: AbortSignal },
): Promise<ObjectFile> {
  const headers = headersOf({ path: source.path, saveAs: name, bytes: source.bytes }, searched);
  const { copies, adds, choices } = headers;
  // With -H, the compiler lists the headers that it reads.
  const step = [...command, "-pipe", "-H", ...headers.flags, "-c", `./${name}`, ...source.flags];
  const made = await compile(source, { files: copies, adds, steps: [step], run: () => [] }, signal);
  const { folder } = made;
  const { headers: listed, message } = splitHeaders(printedIn(made));
  const read = listed.map((header) => resolve(folder, header)).flatMap((path) =>
    made.files.find(({ saveAs }) => join(folder, saveAs!) === path) ??
      (choices.has(path) ? { path } : [])
  );

  const files = [made.files[0], ...read];
  const path = `../${basename(folder)}/${parse(name).name}.o`;
  async function askForSymbols(): Promise<Symbols> {
    const { success, printed } = await runLanguageTool(["nm", "-gPC", path], {
      source,
      folder,
      signal,
    });
    if (success || signal.aborted) return readSymbols(printed);
    throw new UsageError(`nm does not work on this machine (${printed.trim().split("\n")[0]})`);
  }
  let symbols: Promise<Symbols> | undefined;
  return {
    source,
    path,
    build: made.kind === "error"
      ? { ...made, files, message }
      : { ...made, files, warnings: message },
    rivalHeaders: read.map(({ path }) => choices.get(path) ?? []).find(({ length }) => length > 1),
    symbols: () => symbols ??= askForSymbols(),
  };
}

/** An object depends only on this, on the file's path and on the user's flags. */
interface Order {
  /** The file has this name in our copy. */
  readonly name: string;
  readonly command: readonly string[];
  readonly searched: readonly string[];
}

/** Several programs may use or try the same part, so we compile each object only once. */
const objects = new Map<string, Promise<ObjectFile>>();

/**
 * This compiles one file of the program whose source is `main`. A C part of a C++ program is
 * compiled as C.
 */
export function compileObject(
  file: SourceFile,
  main: SourceFile,
  project: Project,
): Promise<ObjectFile> {
  const { flags, version } = main;
  const compiler = isCpp(file)
    ? [gnu("g++"), "-x", "c++", "-std=gnu++17"]
    : [gnu("gcc"), "-x", "c", "-std=gnu11"];
  const ownVersion = file.language.otherVersions!.flags.filter((flag) => flag === version);
  const name = pathFrom(project.folder, file.path);
  const order = {
    name: isAscii(name) && !name.startsWith("../") ? name : asciiNameFor(resolve(file.path)),
    command: [...compiler, ...ownVersion, ...OUR_FLAGS],
    searched: searchedFor(file, main, project),
  };
  const key = JSON.stringify([resolve(file.path), flags, order]);
  if (!objects.has(key)) {
    objects.set(key, compileAnew({ ...file, flags }, { ...order, signal: project.signal }));
  }
  return objects.get(key)!;
}

/** The object with `main` comes first. All of them must have compiled. */
export async function link(parts: readonly ObjectFile[], signal: AbortSignal): Promise<Build> {
  const { source } = parts[0];
  const linker = gnu(parts.some((part) => isCpp(part.source)) ? "g++" : "gcc");
  const inputs = parts.map(({ path }) => path);
  const build = await compile(source, {
    files: parts.flatMap(({ build }) => build.files),
    steps: [[linker, ...LINKING, ...inputs, "-o", BINARY, "-lm", ...source.flags]],
    run: (folder) => [join(folder, BINARY)],
  }, signal);
  if (build.kind === "compiled") {
    return { ...build, warnings: parts.map(({ build }) => printedIn(build)).join("") };
  }
  const withoutFolders = (text: string): string => text.replace(/\.\.\/solution-\d+\//g, "");
  return { ...build, reason: withoutFolders(build.reason), message: withoutFolders(build.message) };
}

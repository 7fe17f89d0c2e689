// A program is a source and the files that it needs. A source is first taken alone, as an online judge
// takes it, and gets more only for what it lacks. Where we cannot tell what that is, it gets no mark.
import { dirname, parse, resolve } from "node:path";
import { pathFrom } from "../../cli/files.ts";
import { isCOrCpp, type SourceFile } from "../../running/compile.ts";
import { languageOf } from "../../running/languages.ts";
import {
  type Assembler,
  type Assembly,
  type Built,
  type Doubt,
  errorOf,
  looksLikeProgram,
  pathsIn,
  wordsIn,
  type Workshop,
} from "./assembly.ts";
import { type Home, isWithin } from "./home.ts";
import { assembleJava } from "./java.ts";
import { assembleJavaScript, assembleTypeScript } from "./javascript.ts";
import { assembleC, assembleGo } from "./linked.ts";
import { doubtAboutMissing, firstName, twinsOf } from "./missing.ts";
import { assemblePython } from "./python.ts";
import { assembleRust } from "./rust.ts";

const ASSEMBLERS: Readonly<Record<string, Assembler>> = {
  "C": assembleC,
  "C++": assembleC,
  "Python": assemblePython,
  "Java": assembleJava,
  "JavaScript": assembleJavaScript,
  "TypeScript": assembleTypeScript,
  "Rust": assembleRust,
  "Go": assembleGo,
};

/** The paths of the files that it uses, besides the source. */
export function usedBy(built: Built): string[] {
  const paths = pathsIn(built);
  paths.delete(resolve(built.source.path));
  return [...paths];
}

/** The same for a report: by their paths from the source's folder, and absent if there are none. */
export function usesOf(built: Built): string[] | undefined {
  const names = usedBy(built).map((path) => pathFrom(dirname(built.source.path), path));
  return names.length > 0 ? names.sort() : undefined;
}

/** Without what is not the student's. */
function withOwnFiles({ source, build }: Built, home: Home): Built {
  const [first, ...others] = build.files!;
  const own = others.filter(({ path, saveAs }) => saveAs || isWithin(home.folder, path))
    .map((file) => ({ ...file, path: home.spelled(file.path) }));
  return { source, build: { ...build, files: [first, ...own] } };
}

/** In the class's own folder, a header or an import of TypeScript may be the coach's. Any other file is a student's. */
function doubtAboutOwners(built: Built, home: Home): Doubt | undefined {
  const used = usedBy(built);
  const isBuiltIn = (path: string): boolean =>
    built.source.parts?.some((part) => home.spelled(part.path) === path) ||
    isCOrCpp(built.source) && languageOf(path) !== undefined && dirname(path) === home.folder;
  if (used.some(isBuiltIn)) return { why: "class-folder", files: used.filter(isBuiltIn) };
  const copied = used.find((path) => twinsOf(path, home).length > 0);
  return copied ? { why: "twin", files: [copied, ...twinsOf(copied, home)] } : undefined;
}

/**
 * A script tells what it misses only when it runs. The judging would show that too, but too late for the
 * row of the missing file. So a script that seems to import a file that it has not got is run now.
 */
async function complaintOf(built: Built, { home, firstFailure }: Workshop): Promise<string> {
  const { source, build } = built;
  if (!("command" in build) || source.language.main || !home.isInClass) return errorOf(built);
  const imported = wordsIn(
    source.text.toLowerCase().match(/^.*\b(?:import|require)\b.*/gm)?.join(" ") ?? "",
  );
  const taken = pathsIn(built);
  const seemsImported = (path: string): boolean =>
    languageOf(path) === source.language && !taken.has(path) &&
    imported.has(parse(firstName(path)).name);
  const failure = home.files().some(seemsImported) ? await firstFailure(build) : undefined;
  return failure?.verdict === "RE" ? failure.stderr.end : "";
}

/** Throws a `UsageError` for a fault of the machine. */
export async function assemble(source: SourceFile, workshop: Workshop): Promise<Assembly> {
  const { home } = workshop;
  const alone = await workshop.compile(source);
  const assembly = looksLikeProgram(source)
    ? await ASSEMBLERS[source.language.name](alone, workshop)
    : alone;
  if ("why" in assembly) return home.isShared ? { ...assembly, why: "class-folder" } : assembly;
  const built = withOwnFiles(assembly, home);
  const doubt = home.isShared ? doubtAboutOwners(built, home) : undefined;
  return doubt ?? doubtAboutMissing(await complaintOf(built, workshop), built, home) ?? built;
}

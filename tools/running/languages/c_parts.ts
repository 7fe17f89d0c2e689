// This file decides which sources make a C or C++ program. A source that links alone is taken
// alone. If it does not link, the objects' symbols tell which other sources it needs.
import { dirname, join, resolve } from "node:path";
import { type Build, type CompileError, printedIn, withoutMain } from "../program.ts";
import { Queue } from "../queue.ts";
import { compileObject, link, type ObjectFile } from "./c_objects.ts";
import { withoutCommentsAndStrings } from "./code.ts";
import type { Assembly, Project, SourceFile } from "./language.ts";

/**
 * A `main` inside braces, or after `::`, is a method. If the braces do not match, we cannot tell
 * the depth, so one inside braces counts too.
 */
export function hasMain(text: string): boolean {
  const tokens = withoutCommentsAndStrings(text).matchAll(/[{}]|(?<!::\s?)\bmain\s*\(/g);
  const depthsOfMains: number[] = [];
  let depth = 0;
  for (const [token] of tokens) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else depthsOfMains.push(depth);
  }
  return depth === 0 ? depthsOfMains.includes(0) : depthsOfMains.length > 0;
}

/**
 * A source with a `main` is no part, so we need not compile 500 other solutions that lie beside
 * this one. But a `main` under an #if is often there only to test the file. Such a file may be a
 * part, and its symbols decide.
 */
function mayBeLinked({ text }: SourceFile): boolean {
  return !hasMain(text.replace(/^[ \t]*#[ \t]*if[^]*?(?:^[ \t]*#[ \t]*endif|(?![^]))/gm, ""));
}

async function definesMain(object: ObjectFile): Promise<boolean> {
  // macOS puts an underscore before each name.
  return (await object.symbols()).strong.some((name) => name === "main" || name === "_main");
}

async function lackedBy(objects: Iterable<ObjectFile>): Promise<string[]> {
  const all = await Promise.all([...objects].map((object) => object.symbols()));
  const defined = new Set(all.flatMap(({ strong, weak }) => [...strong, ...weak]));
  return all.flatMap(({ lacked }) => lacked).filter((name) => !defined.has(name));
}

/** This maps each symbol's name to the objects that define it. */
type Offers = Map<string, ObjectFile[]>;

/** This adds only the names that no earlier call has offered. */
async function addOffers(
  offers: Offers,
  objects: readonly ObjectFile[],
  kind: "strong" | "weak",
): Promise<void> {
  const earlier = new Set(offers.keys());
  for (const object of objects) {
    if (object.build.kind === "error" || await definesMain(object)) continue;
    for (const name of new Set((await object.symbols())[kind]).difference(earlier)) {
      offers.set(name, [...offers.get(name) ?? [], object]);
    }
  }
}

/**
 * If just one object defines a name that the program lacks, we take that object. If several objects
 * define a name that it still lacks at the end, the result is those rivals.
 */
async function takeNeeded(
  taken: Set<ObjectFile>,
  offers: Offers,
): Promise<readonly ObjectFile[] | undefined> {
  while (true) {
    const choices = (await lackedBy(taken)).map((name) => offers.get(name) ?? []);
    const sure = choices.filter(({ length }) => length === 1).flat();
    if (sure.length === 0) return choices.find(({ length }) => length > 1);
    for (const object of sure) taken.add(object);
  }
}

function pathsOf(objects: Iterable<ObjectFile>): string[] {
  return [...objects].map(({ source }) => source.path);
}

function compileAll(
  files: readonly SourceFile[],
  main: SourceFile,
  project: Project,
): Promise<ObjectFile[]> {
  return Array.fromAsync(new Queue(project.jobs).map(files, async (file) => {
    const object = await compileObject(file, main, project);
    if (object.build.kind === "compiled") await object.symbols();
    return object;
  }));
}

async function linkWithRebuild(objects: readonly ObjectFile[], project: Project): Promise<Build> {
  const build = await link(objects, project.signal);
  if (build.kind === "error") return build;
  const sources = objects.map(({ source }) => source);

  async function rebuild(flags: readonly string[], signal: AbortSignal): Promise<Build> {
    const main = { ...sources[0], flags: [...sources[0].flags, ...flags] };
    const again = await Array.fromAsync(
      new Queue(project.jobs).map(
        sources,
        (file) => compileObject(file, main, { ...project, signal }),
      ),
    );
    return again.find(({ build }) => build.kind === "error")?.build ?? await link(again, signal);
  }

  return { ...build, rebuild };
}

function assemblyOf(build: Build, objects: Iterable<ObjectFile>): Assembly {
  const files = [...objects].find(({ rivalHeaders }) => rivalHeaders)?.rivalHeaders;
  return { build, doubt: files && { why: "two-ways", files } };
}

/** This gives the pattern of a symbol's last word, such as "play" in "Game::play(int)". */
function wordOf(symbol: string): string {
  // macOS puts an underscore before each name.
  const word = symbol.replace(/^_/, "").split(/[(<[]/)[0].match(/\w+/g)?.at(-1);
  return String.raw`\b_?${word}\b`;
}

function mentionsAny({ text }: SourceFile, symbols: readonly string[]): boolean {
  return symbols.some((symbol) => new RegExp(wordOf(symbol)).test(text));
}

/** `nm` cannot read a source that does not compile. So we look for `type name(…) {` in its text. */
function seemsToDefine({ text }: SourceFile, symbol: string): boolean {
  const start = String.raw`(?:^|[;{}])[\w:<>,*& \t]{0,200}`;
  const definition = String.raw`${start}${wordOf(symbol)}[^\w\s(]*\s*\([^;{}]*\{`;
  return new RegExp(definition, "m").test(withoutCommentsAndStrings(text));
}

function isBroken({ build }: ObjectFile): boolean {
  return build.kind === "error";
}

/** The program has linked. But a part may be an old copy of a source that does not compile. */
async function doubtAboutBroken(
  taken: ReadonlySet<ObjectFile>,
  tried: readonly ObjectFile[],
): Promise<Assembly | undefined> {
  // A source that the program includes may not compile alone.
  const used = [...taken].flatMap(({ build }) => build.files);
  const broken = tried.filter(isBroken)
    .filter(({ source }) => !used.some(({ path }) => path === source.path));
  if (broken.length === 0) return undefined;

  for (const part of [...taken].slice(1)) {
    const lacked = await lackedBy(taken.difference(new Set([part])));
    const { strong } = await part.symbols();
    const supplied = lacked.filter((symbol) => strong.includes(symbol));
    const rivals = broken.filter(({ source }) =>
      supplied.some((symbol) => seemsToDefine(source, symbol))
    );
    if (rivals.length === 0) continue;
    const files = [...used, ...rivals.flatMap(({ build }) => build.files)];
    const doubt = { why: "two-ways", files: pathsOf([...rivals, part]) } as const;
    return { build: { ...rivals[0].build, files }, doubt };
  }
}

/**
 * The linker's error comes after the errors of sources that may define a missing name, and before
 * the errors of any other source.
 */
function withErrorsOf(
  tried: readonly ObjectFile[],
  lacked: readonly string[],
  error: CompileError,
): CompileError {
  const errorsOf = (objects: readonly ObjectFile[] = []): CompileError[] =>
    objects.map(({ build }) => build).filter((build) => build.kind === "error");
  const groups = Object.groupBy(
    tried.filter(isBroken),
    ({ source }) => mentionsAny(source, lacked) ? "likely" : "others",
  );
  const [likely, others] = [errorsOf(groups.likely), errorsOf(groups.others)];
  return {
    ...likely[0] ?? error,
    message: [...likely, error, ...others].map(printedIn).join(""),
    files: [error, ...likely, ...others].flatMap(({ files }) => files),
  };
}

/** We do not link a file from a far folder. But a program that needs one gets a SKIP, not a CE. */
async function neededFromAfar(
  lacked: readonly string[],
  { far, main, project }: { far: readonly SourceFile[]; main: SourceFile; project: Project },
): Promise<string[]> {
  // The far files may be a whole library, so we compile only those that mention a missing name.
  const likely = far.filter((file) => mentionsAny(file, lacked));
  const offers: Offers = new Map();
  await addOffers(offers, await compileAll(likely, main, project), "strong");
  return pathsOf(new Set(lacked.flatMap((name) => offers.get(name) ?? [])));
}

async function linkWithParts(
  main: ObjectFile,
  alone: CompileError,
  project: Project,
): Promise<Assembly> {
  const { source } = main;
  const seen = new Set([resolve(source.path)]);
  function newPartsAmong(paths: readonly string[]): SourceFile[] {
    const unseen = [...new Set(paths).difference(seen)];
    for (const path of unseen) seen.add(path);
    return project.read(unseen, "C", "C++").filter(mayBeLinked);
  }

  const tried: ObjectFile[] = [];
  const taken = new Set([main]);
  const offers: Offers = new Map();
  const src = join(project.folder, "src");
  let error = alone;
  // A name belongs to the first round that offers it. We go on only while the link still fails.
  const rounds = [
    { kind: "strong", paths: () => project.filesIn(dirname(resolve(source.path))) },
    {
      kind: "strong",
      paths: () => [...project.filesIn(project.folder), ...project.filesBelow(src)],
    },
    { kind: "weak", paths: () => [] },
  ] as const;
  for (const { kind, paths } of rounds) {
    tried.push(...await compileAll(newPartsAmong(paths()), source, project));
    await addOffers(offers, tried, kind);
    const before = taken.size;
    const rivals = await takeNeeded(taken, offers);
    if (rivals) return { build: error, doubt: { why: "two-ways", files: pathsOf(rivals) } };
    if (taken.size === before) continue;
    const build = await linkWithRebuild([...taken], project);
    if (build.kind === "compiled") {
      return await doubtAboutBroken(taken, tried) ?? assemblyOf(build, taken);
    }
    error = build;
  }

  const far = newPartsAmong(project.studentsFiles());
  // If the linker has not complained of a name, the system's libraries define it.
  const lacked = (await lackedBy(taken)).filter((name) => error.message.includes(name));
  const files = await neededFromAfar(lacked, { far, main: source, project });
  if (files.length > 0) return { build: error, doubt: { why: "elsewhere", files } };
  const goodFiles = 1 + tried.filter(({ build }) => build.kind === "compiled").length;
  // In the class's own folder, a file that does not compile may be anybody's.
  const build = { ...withErrorsOf(project.isShared ? [] : tried, lacked, error), goodFiles };
  return assemblyOf(build, [...taken, ...tried]);
}

export async function buildC(source: SourceFile, project: Project): Promise<Assembly> {
  const compiled = await compileObject(source, source, project);
  // The object may be one that was made for another version, or as another program's part.
  const main = { ...compiled, source };
  if (main.build.kind === "error") return assemblyOf(main.build, [main]);
  const alone = await linkWithRebuild([main], project);
  if (alone.kind === "compiled") return assemblyOf(alone, [main]);
  if (!await definesMain(main)) return { build: withoutMain(alone) };
  return await linkWithParts(main, alone, project);
}

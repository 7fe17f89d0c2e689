// Java. A source that fails alone gets the classes that it may mean, and javac reads those that it needs.
import { basename, dirname, join, resolve } from "node:path";
import type { OwnFile, SourceFile } from "../../running/compile.ts";
import type { Part } from "../../running/languages.ts";
import { type JavaOutline, outlineJava } from "../../running/outline.ts";
import { kindOf } from "../walk.ts";
import {
  type Assembly,
  type Built,
  errorOf,
  looksLikeProgram,
  wordsIn,
  type Workshop,
} from "./assembly.ts";
import { type Home, pathFrom } from "./home.ts";

interface JavaFile extends JavaOutline {
  readonly source: SourceFile;
}

const outlines = new WeakMap<SourceFile, JavaFile>();

function outline(source: SourceFile): JavaFile {
  if (!outlines.has(source)) outlines.set(source, { source, ...outlineJava(source.text) });
  return outlines.get(source)!;
}

/** The folder above those of its package. If it does not lie in such folders, its own. */
export function packageRoot(source: SourceFile): string {
  const { inPackage } = outline(source);
  const folder = resolve(dirname(source.path));
  const root = resolve(folder, ...inPackage.map(() => ".."));
  return pathFrom(root, folder) === inPackage.join("/") ? root : folder;
}

/** The files of its own package, and of each package that it names. */
function inSightOf(file: JavaFile, root: string, home: Home): JavaFile[] {
  const own = file.inPackage.join(".");
  const dotted = file.code.match(/(?<![\p{L}\d_$.])(?:[\p{L}\d_$]+\.)+/gu) ?? [];
  const packages = new Set(dotted.flatMap((name) => {
    const parts = name.split(".").slice(0, -1);
    return parts.map((_, i) => parts.slice(0, i + 1).join("."));
  }));
  const folders = [...packages].map((name) => join(root, ...name.split(".")));
  const near = new Set([resolve(dirname(file.source.path)), ...folders]);
  return home.read([...near].flatMap((folder) => home.filesIn(folder)), "Java").map(outline)
    .filter(({ inPackage }) => inPackage.join(".") === own || packages.has(inPackage.join(".")));
}

/** The files that have a type: the one of its name, as for javac, or else those that are no programs. */
function haversOf(name: string, files: readonly JavaFile[]): JavaFile[] {
  const named = files.filter(({ source }) => basename(source.path) === `${name}.java`);
  if (named.length > 0) return named;
  return files.filter(({ types, source }) =>
    types.some((type) => type.name === name) && !looksLikeProgram(source)
  );
}

/** The types that a file may mean but does not have, each with the files that have it. */
function meantBy(file: JavaFile, root: string, home: Home): Map<string, JavaFile[]> {
  const files = inSightOf(file, root, home).filter(({ source }) =>
    source.path !== resolve(file.source.path)
  );
  const known = new Set(
    files.flatMap(({ source, types }) => [
      basename(source.path, ".java"),
      ...types.map(({ name }) => name),
    ]),
  );
  const names = wordsIn(file.code).intersection(known)
    .difference(new Set(file.types.map(({ name }) => name)));
  return new Map(
    [...names].map((name) => [name, haversOf(name, files)] as const)
      .filter(([, havers]) => havers.length > 0),
  );
}

function asPart({ source, inPackage, types }: JavaFile, meant: string): Part {
  const name = types.find(({ isPublic }) => isPublic)?.name ?? meant;
  return { path: source.path, saveAs: [...inPackage, `${name}.java`].join("/") };
}

export async function assembleJava(alone: Built, { home, compile }: Workshop): Promise<Assembly> {
  const { source } = alone;
  if (!errorOf(alone)) return alone;
  const root = packageRoot(source);
  const complaint = wordsIn(errorOf(alone));
  const meant = [...meantBy(outline(source), root, home).keys()];
  if (!meant.some((name) => complaint.has(name))) return alone;

  const parts = new Map<string, Part>();
  const reached = new Set([outline(source)]);
  for (const file of reached) {
    for (const [name, havers] of meantBy(file, root, home)) {
      if (outline(source).types.some((type) => type.name === name)) continue;
      const byPackage = Map.groupBy(havers, ({ inPackage }) => inPackage.join("."));
      const rivals = byPackage.values().find(({ length }) => length > 1);
      if (rivals) return { why: "two-ways", files: rivals.map((rival) => rival.source.path) };
      for (const haver of havers) {
        if (!parts.has(haver.source.path)) parts.set(haver.source.path, asPart(haver, name));
        reached.add(haver);
      }
    }
  }

  const { build, ...built } = await compile({ ...source, parts: [...parts.values()] });
  const wasRead = ({ path, saveAs }: OwnFile, i: number): boolean => {
    if (i === 0) return true;
    if (!("command" in build)) return !looksLikeProgram(home.read([path], "Java")[0]);
    return kindOf(join(build.copies!.folder, saveAs!.replace(/java$/, "class"))) === "file";
  };
  return { ...built, build: { ...build, files: build.files!.filter(wasRead) } };
}

// Java. A source that fails alone gets the classes that it may mean, and javac reads those that it needs.
import { basename, dirname, join, resolve } from "node:path";
import { kindOf, pathFrom } from "../../cli/files.ts";
import type { OwnFile, SourceFile } from "../../running/compile.ts";
import type { Part } from "../../running/recipe.ts";
import { type JavaOutline, outlineJava } from "../../running/outline.ts";
import {
  type Assembly,
  type Built,
  errorOf,
  looksLikeProgram,
  wordsIn,
  type Workshop,
} from "./assembly.ts";
import type { Home } from "./home.ts";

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

/** Its own package, and each that a dotted name in its code may begin with. */
function packagesOf({ code, inPackage }: JavaFile): Set<string> {
  const dotted = code.match(/(?<![\p{L}\d_$.])(?:[\p{L}\d_$]+\.)+/gu) ?? [];
  const starts = dotted.flatMap((name) => {
    const parts = name.split(".").slice(0, -1);
    return parts.map((_, i) => parts.slice(0, i + 1).join("."));
  });
  return new Set([inPackage.join("."), ...starts]);
}

/**
 * The types that a file may mean but does not have, each with the files that have it: the one of that
 * name, as for javac, or else those that are no programs.
 */
function meantBy(file: JavaFile, root: string, home: Home): Map<string, JavaFile[]> {
  const packages = packagesOf(file);
  const folders = [...packages].map((name) => join(root, ...name.split(".")));
  const paths = [...new Set([resolve(dirname(file.source.path)), ...folders])]
    .flatMap((folder) => home.filesIn(folder)).filter((path) => path !== resolve(file.source.path));
  const names = wordsIn(file.code).difference(new Set(file.types.map(({ name }) => name)));
  const nameOf = ({ path }: SourceFile): string => basename(path, ".java");
  const files = home.read(paths, "Java")
    .filter((source) => names.has(nameOf(source)) || !looksLikeProgram(source)).map(outline)
    .filter(({ inPackage }) => packages.has(inPackage.join(".")));

  const meant = new Map<string, JavaFile[]>();
  for (const name of names) {
    const named = files.filter(({ source }) => nameOf(source) === name);
    const having = files.filter(({ source, types }) =>
      types.some((type) => type.name === name) && !looksLikeProgram(source)
    );
    if (named.length + having.length > 0) meant.set(name, named.length > 0 ? named : having);
  }
  return meant;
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

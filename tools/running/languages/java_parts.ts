// This file finds the files that a Java source may need. javac reads those that it does need.
import { basename, dirname, join, resolve } from "node:path";
import { kindOf, pathFrom } from "../../cli/files.ts";
import type { Build } from "../program.ts";
import { withoutCommentsAndStrings, wordsIn } from "./code.ts";
import type { Project, SourceFile } from "./language.ts";

const TOKEN =
  /[{}]|\bvoid\s+main\s*\(|\b(?<modifiers>(?:(?:public|final|abstract|strictfp)\s+)*)(?:class|interface|enum|record)\s+(?<name>[\p{L}\d_$]+)/gu;

interface JavaType {
  readonly name: string;
  readonly isPublic: boolean;
  hasMain: boolean;
}

/** An outline is what a source's text shows without javac. */
interface Outline {
  readonly source: SourceFile;
  readonly code: string;
  /** For `package a.b;`, this is ["a", "b"]. */
  readonly inPackage: readonly string[];
  /** These are only the types at the top level. */
  readonly types: readonly JavaType[];
}

export interface Part {
  readonly source: SourceFile;
  readonly saveAs: string;
}

export function hasMain(text: string): boolean {
  return /\bvoid\s+main\s*\(/.test(withoutCommentsAndStrings(text));
}

function typesIn(code: string): JavaType[] {
  const types: JavaType[] = [];
  let depth = 0;
  for (const { 0: token, groups } of code.matchAll(TOKEN)) {
    const { name, modifiers } = groups!;
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (name && depth === 0) {
      types.push({ name, isPublic: modifiers.includes("public"), hasMain: false });
    } else if (!name && depth === 1 && types.length > 0) types.at(-1)!.hasMain = true;
  }
  return types;
}

const outlines = new WeakMap<SourceFile, Outline>();

export function outlineOf(source: SourceFile): Outline {
  if (!outlines.has(source)) {
    const code = withoutCommentsAndStrings(source.text);
    const inPackage = /^[ \t]*package\s+([^\s;]+)\s*;/m.exec(code)?.[1].split(".") ?? [];
    outlines.set(source, { source, code, inPackage, types: typesIn(code) });
  }
  return outlines.get(source)!;
}

/**
 * For a source of package a.b in x/a/b/, the root is x. If the folders do not match the package,
 * the root is the source's own folder.
 */
export function packageRoot(source: SourceFile): string {
  const { inPackage } = outlineOf(source);
  const folder = resolve(dirname(source.path));
  const root = resolve(folder, ...inPackage.map(() => ".."));
  return pathFrom(root, folder) === inPackage.join("/") ? root : folder;
}

/** A file sees its own package. If its code has the name a.b.C, it may also see a and a.b. */
function packagesSeenBy({ code, inPackage }: Outline): Set<string> {
  const dotted = code.match(/(?<![\p{L}\d_$.])(?:[\p{L}\d_$]+\.)+/gu) ?? [];
  const starts = dotted.flatMap((name) => {
    const parts = name.split(".").slice(0, -1);
    return parts.map((_, i) => parts.slice(0, i + 1).join("."));
  });
  return new Set([inPackage.join("."), ...starts]);
}

export function canSee(source: SourceFile, other: SourceFile): boolean {
  return packagesSeenBy(outlineOf(source)).has(outlineOf(other).inPackage.join("."));
}

/**
 * This gives each type that a file names and does not define, with the files that define it. A file
 * with the type's own name wins, as it does in javac. Any other file counts only if it has no
 * `main`.
 */
function typesLackedBy(file: Outline, root: string, project: Project): Map<string, Outline[]> {
  const ownPath = resolve(file.source.path);
  const packages = packagesSeenBy(file);
  const folders = [...packages].map((name) => join(root, ...name.split(".")));
  const paths = [...new Set([dirname(ownPath), ...folders])]
    .flatMap((folder) => project.filesIn(folder)).filter((path) => path !== ownPath);
  const names = wordsIn(file.code).difference(new Set(file.types.map(({ name }) => name)));
  const nameOf = ({ path }: SourceFile): string => basename(path, ".java");
  const others = project.read(paths, "Java")
    .filter((source) => names.has(nameOf(source)) || !hasMain(source.text)).map(outlineOf)
    .filter(({ inPackage }) => packages.has(inPackage.join(".")));

  const lacked = new Map<string, Outline[]>();
  for (const name of names) {
    const named = others.filter(({ source }) => nameOf(source) === name);
    const defining = others.filter(({ source, types }) =>
      types.some((type) => type.name === name) && !hasMain(source.text)
    );
    if (named.length + defining.length > 0) lacked.set(name, named.length > 0 ? named : defining);
  }
  return lacked;
}

function asPart({ source, inPackage, types }: Outline, wanted: string): Part {
  const name = types.find(({ isPublic }) => isPublic)?.name ?? wanted;
  return { source, saveAs: [...inPackage, `${name}.java`].join("/") };
}

/** `message` is what javac says of the source alone. `rivals` are files that define one type. */
export function partsOf(
  source: SourceFile,
  message: string,
  project: Project,
): { parts: Part[]; rivals?: string[] } {
  const [main, root] = [outlineOf(source), packageRoot(source)];
  if (wordsIn(message).isDisjointFrom(typesLackedBy(main, root, project))) return { parts: [] };

  const parts = new Map<Outline, Part>();
  const reached = new Set([main]);
  for (const file of reached) {
    for (const [name, defining] of typesLackedBy(file, root, project)) {
      if (main.types.some((type) => type.name === name)) continue;
      const byPackage = Map.groupBy(defining, ({ inPackage }) => inPackage.join("."));
      const rivals = byPackage.values().find(({ length }) => length > 1);
      if (rivals) return { parts: [], rivals: rivals.map((rival) => rival.source.path) };
      for (const other of defining) {
        if (!parts.has(other)) parts.set(other, asPart(other, name));
        reached.add(other);
      }
    }
  }
  return { parts: [...parts.values()] };
}

/**
 * A part was read if it has a class file. After an error javac writes none, so then we count each
 * part that has no `main`, and each that the error names.
 */
export function wasRead({ source, saveAs }: Part, build: Build): boolean {
  if (build.kind === "error") {
    return !hasMain(source.text) || build.message.includes(`${basename(saveAs)}:`);
  }
  return kindOf(join(build.folder, saveAs.replace(/java$/, "class"))) === "file";
}

// JavaScript and TypeScript, whose modules are named by their paths.
import { basename, dirname, join, resolve } from "node:path";
import { kindOf, pathFrom } from "../../cli/files.ts";
import type { SourceFile } from "../../running/compile.ts";
import { type Assembly, type Built, captures, errorOf, passes, type Workshop } from "./assembly.ts";
import { type Home, isWithin } from "./home.ts";

const COMMENT = /^[ \t]*(?:\/\/.*|\/\*[^]*?\*\/)/gm;
/** A path from the importer's folder: it starts with a dot, or comes after __dirname. */
const IMPORT =
  /\b(?:(?:from|import|require)\s*\(?\s*["'`](?=\.)|__dirname[\s,+}"'`/]+)([^"'`\n]+)/g;

/** A file of data, such as input.txt, is no part of a program. */
const MODULE_ENDING = /\.(?:[cm]?[jt]sx?|json)$/i;

/** As Node looks for it, and then as TypeScript does. */
function fileFor(path: string): string | undefined {
  const endings = ["", ".js", ".json", "/index.js", ".ts", "/index.ts"];
  return [...endings.map((ending) => resolve(path + ending)), path.replace(/\.js$/, ".ts")]
    .find((each) => MODULE_ENDING.test(each) && kindOf(each) === "file");
}

/** All the files that it loads, as far as their texts tell. Those of other people are not followed. */
function modulesOf(source: SourceFile, home: Home): string[] {
  const paths = new Set([resolve(source.path)]);
  for (const path of paths) {
    const [file] = isWithin(home.folder, path) ? home.read([path], "JavaScript", "TypeScript") : [];
    for (const name of captures(file?.text.replace(COMMENT, "") ?? "", IMPORT)) {
      const found = fileFor(resolve(dirname(path), name));
      if (found) paths.add(found);
    }
  }
  return [...paths].slice(1);
}

/** The one that tells Node whether the files in a folder are ES modules. */
function packageFileFor(folder: string, home: Home): string | undefined {
  if (!isWithin(home.folder, folder)) return undefined;
  const path = join(folder, "package.json");
  if (kindOf(path) === "file") return path;
  return folder === home.folder ? undefined : packageFileFor(dirname(folder), home);
}

/** A script that fails alone gets the modules that it loads from its own folder and below. */
export async function assembleJavaScript(alone: Built, workshop: Workshop): Promise<Assembly> {
  const { home, compile } = workshop;
  const { source } = alone;
  const folder = resolve(dirname(source.path));
  const modules = modulesOf(source, home);
  if (modules.length === 0 || await passes(alone, workshop)) return alone;
  const outside = modules.filter((path) => !isWithin(folder, path));
  if (outside.length > 0) return { why: "elsewhere", files: outside };

  const parts = modules.map((path) => ({ path, saveAs: pathFrom(folder, path) }));
  const packageFile = /^[ \t]*import\b[^(]/m.test(source.text) && packageFileFor(folder, home);
  if (packageFile) parts.push({ path: packageFile, saveAs: basename(packageFile) });
  return await compile({ ...source, parts });
}

/** Deno finds the modules where they lie. It needs a flag for names as tsc has them, with no `.ts`. */
export async function assembleTypeScript(alone: Built, workshop: Workshop): Promise<Assembly> {
  const { source } = alone;
  const modules = modulesOf(source, workshop.home).map((path) => ({ path }));
  const { build, ...built } = modules.length > 0 && errorOf(alone).includes("--sloppy-imports")
    ? await workshop.compile({ ...source, flags: ["--sloppy-imports", ...source.flags] })
    : alone;
  return { ...built, build: { ...build, files: [...build.files!, ...modules] } };
}

// Rust. The compiler names each module's file that it misses, and gets it.
import { dirname, posix, resolve } from "node:path";
import { kindOf } from "../../cli/files.ts";
import type { Part } from "../../running/recipe.ts";
import { type Assembly, type Built, captures, errorOf, type Workshop } from "./assembly.ts";
import { isWithin } from "./home.ts";

/** A module may be in one of two files. One that is named by its path is in that. */
const MISSING_FILE = /create file "(.+?)" or "(.+?)"|couldn't read `?([^`:\n]+)/g;
const MISSING_CRATE =
  /(?:unresolved import|undeclared crate or module|unlinked crate|module or crate|find crate for) `(\w+)/g;

export async function assembleRust(alone: Built, { compile }: Workshop): Promise<Assembly> {
  const folder = resolve(dirname(alone.source.path));
  const partAt = (name: string): Part => ({
    path: resolve(folder, name),
    saveAs: posix.normalize(name.replaceAll("\\", "/")),
  });
  let built = alone;
  while (errorOf(built)) {
    const { parts = [], library } = built.source;
    const isNew = ({ path }: Part): boolean =>
      kindOf(path) === "file" && !parts.some((part) => part.path === path);
    const choices = [...errorOf(built).matchAll(MISSING_FILE)]
      .map(([, ...names]) => names.filter(Boolean).map(partAt).filter(isNew));
    const rivals = choices.find(({ length }) => length > 1);
    if (rivals) return { why: "two-ways", files: rivals.map(({ path }) => path) };
    const found = choices.flat();
    const outside = found.map(({ path }) => path).filter((path) => !isWithin(folder, path));
    if (outside.length > 0) return { why: "elsewhere", files: outside };
    if (found.length > 0) {
      built = await compile({ ...built.source, parts: [...parts, ...found] });
      continue;
    }

    // Cargo makes a library of lib.rs, under the name of the project.
    const [name] = captures(errorOf(built), MISSING_CRATE)
      .filter((crate) => !["crate", "self", "super", "std"].includes(crate));
    if (!name || library) break;
    if (!isNew(partAt("lib.rs"))) {
      const above = resolve(folder, "../lib.rs");
      return kindOf(above) === "file" ? { why: "elsewhere", files: [above] } : built;
    }
    built = await compile({ ...built.source, parts: [...parts, partAt("lib.rs")], library: name });
  }
  return built;
}

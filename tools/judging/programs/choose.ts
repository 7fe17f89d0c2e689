// This file decides which sources in one student's folder get a row.
import { dirname, resolve } from "node:path";
import { isWithin, pathFrom } from "../../cli/files.ts";
import type { SourceFile } from "../../running/languages/language.ts";
import { isCOrCpp } from "../../running/languages/mod.ts";
import { type Built, usedBy } from "./assemble.ts";
import { isNamedAsHelper, isNamedAsProgram, originalName } from "./names.ts";
import type { Home } from "./project.ts";
import { beforeToolsName } from "./tools.ts";

/**
 * A source can be started if it has a `main`. For a script, a guard such as `__main__` is enough,
 * and so is a name such as main.py.
 */
export function canBeStarted({ path, text, language }: SourceFile, problem: string): boolean {
  return language.hasMain(text) || language.isScript && isNamedAsProgram(path, problem);
}

/** A script needs no `main`, so any script that has code may be a program. */
export function looksLikeProgram(source: SourceFile, problem: string): boolean {
  return canBeStarted(source, problem) ||
    source.language.isScript && /^[ \t]*(?!#|\/\/)\S/m.test(source.text);
}

/**
 * We trust the build more than the text, as a macro may hide a `main`, and an #if may remove one.
 */
export function isProgram({ source, build }: Built, problem: string): boolean {
  if (source.language.isScript) return looksLikeProgram(source, problem);
  return build.kind === "compiled" || !build.lacksMain && canBeStarted(source, problem);
}

export function isNamedByTool({ path }: SourceFile, home: Home): boolean {
  return !home.isShared && beforeToolsName(pathFrom(home.folder, path)) !== undefined;
}

/**
 * A source is a tool's work if a tool has named it, and it belongs to one of the programs. That
 * second check matters in a group's folder, where the programs may all be a classmate's.
 */
export function isToolsWork(source: SourceFile, home: Home, programs: readonly Built[]): boolean {
  if (!isNamedByTool(source, home)) return false;
  const folder = resolve(home.folder, beforeToolsName(pathFrom(home.folder, source.path))!);
  return programs.some((program) =>
    isWithin(folder, program.source.path) || isWithin(program.project.folder, folder)
  );
}

export function canBeLinked(a: SourceFile, b: SourceFile): boolean {
  return a.language === b.language || isCOrCpp(a) && isCOrCpp(b);
}

/** A source with no `main` may be a part of a program whose build stopped early, as with a CE. */
function mayBelongTo({ source, project }: Built, part: SourceFile): boolean {
  return dirname(resolve(source.path)) === dirname(resolve(part.path)) ||
    canBeLinked(source, part) && isWithin(project.folder, part.path);
}

function uses(user: Built, { source }: Built): boolean {
  return usedBy(user).includes(resolve(source.path));
}

function takesRow(user: Built, script: Built, problem: string): boolean {
  const isHelper = isNamedAsHelper(pathFrom(dirname(script.source.path), user.source.path));
  if (!uses(user, script) || isHelper) return false;
  // If two scripts import each other, one takes the other's row only if it can be started.
  return !uses(script, user) || canBeStarted(user.source, problem);
}

/** `programs` are the programs in the same student's folder. */
export function keepsRow(built: Built, programs: readonly Built[], problem: string): boolean {
  const { source, project } = built;
  if (project.isShared) return true;
  if (!isProgram(built, problem)) {
    // A main.cpp with a typo in `main` is still meant as a program.
    const isCalledMain = !source.language.isScript && originalName(source.path).startsWith("main.");
    return !programs.some((program) =>
      uses(program, built) || !isCalledMain && mayBelongTo(program, source)
    );
  }
  if (!source.language.isScript || canBeStarted(source, problem)) return true;
  return !programs.some((user) => takesRow(user, built, problem));
}

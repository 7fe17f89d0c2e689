// A source that fails alone may be only a part of a program that did not get it. This file finds
// that program, so that the source gets a SKIP, and not a mark.
import { resolve } from "node:path";
import type { Built } from "./assemble.ts";
import { canBeLinked, canBeStarted, isProgram } from "./choose.ts";
import { filesCalled, filesInFoldersCalled } from "./missing.ts";
import { twinsOf } from "./owners.ts";

/** This gives the files that a program may need, but was not built with. */
function mayNeed(built: Built): string[] {
  const unfound = (built.unfound ?? [])
    .flatMap((name) => [...filesCalled(name, built), ...filesInFoldersCalled(name, built)]);
  const doubted = (built.doubt?.files ?? []).flatMap((path) => [path, ...twinsOf(path, built)]);
  return [...unfound, ...doubted];
}

/** For each of one folder's rows, the result gives the absolute path of a row that may need it. */
export function neederAmong(
  rows: readonly Built[],
  problem: string,
): (row: Built) => string | undefined {
  const mayBePart = (row: Built): boolean =>
    !isProgram(row, problem) || row.source.language.isScript && !canBeStarted(row.source, problem);
  if (rows.length < 2 || !rows.some(mayBePart)) return () => undefined;
  const needers = new Map(rows.flatMap((user) => mayNeed(user).map((path) => [path, user])));

  /** A source with no `main` may be a part of any program of its language that has got a SKIP. */
  function skippedBeside(row: Built): Built | undefined {
    if (row.project.isShared || isProgram(row, problem)) return undefined;
    return rows.find((user) => user.doubt && canBeLinked(user.source, row.source));
  }

  return (row) => {
    const needer = mayBePart(row) && (needers.get(resolve(row.source.path)) ?? skippedBeside(row));
    return needer ? resolve(needer.source.path) : undefined;
  };
}

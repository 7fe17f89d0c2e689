// This file builds one source with its parts, in the first version of its language that works.
import { resolve } from "node:path";
import type { Assembly, SourceFile } from "../../running/languages/language.ts";
import { languageOf } from "../../running/languages/mod.ts";
import type { CompileError } from "../../running/program.ts";
import { Queue } from "../../running/queue.ts";
import { checkLanguage } from "../machine.ts";
import { doubtAboutMissing } from "./missing.ts";
import type { StudentsProject } from "./project.ts";

/** This is a source with the result of its build. */
export interface Built extends Assembly {
  /** Its `version` is the one with which it was built. */
  readonly source: SourceFile;
  readonly project: StudentsProject;
}

/** This gives the absolute paths of the files that a program uses, besides its source. */
export function usedBy({ source, build, project }: Built): string[] {
  const paths = new Set(build.files.slice(1).map(({ path }) => project.spelled(resolve(path))));
  paths.delete(resolve(source.path));
  return [...paths];
}

async function build(source: SourceFile, project: StudentsProject): Promise<Built> {
  return { ...await source.language.build(source, project), source, project };
}

/**
 * We try the other versions of each language in the program, unless the user has named a version.
 */
function versionsToTry({ flags }: SourceFile, error: CompileError): string[] {
  if (error.timedOut || error.lacksMain) return [];
  const languages = new Set(error.files.map(({ path }) => languageOf(path)));
  return [...languages].flatMap((language) => language?.otherVersions ?? []).flatMap((versions) => {
    const namesVersion = (flag: string): boolean => versions.pattern.test(flag);
    return versions.flags.filter((flag) => !(namesVersion(flag) && flags.some(namesVersion)));
  });
}

/** If no version compiles, we keep the error of the first version that compiled the most files. */
async function buildInAnyVersion(source: SourceFile, project: StudentsProject): Promise<Built> {
  let best = await build(source, project);
  if (best.build.kind === "compiled" || best.doubt) return best;
  // We give a CE only after this check, so we start it now, while the other versions are tried.
  if (!best.build.lacksMain) checkLanguage(source.language, project.signal);
  const progressOf = ({ build, doubt }: Built): number =>
    build.kind === "compiled" || doubt ? Infinity : build.goodFiles ?? 0;

  const queue = new Queue(project.jobs);
  const versions = versionsToTry(source, best.build);
  for await (
    const other of queue.map(versions, (version) => build({ ...source, version }, project))
  ) {
    if (progressOf(other) > progressOf(best)) best = other;
    if (progressOf(best) === Infinity) break;
  }
  await queue.drain();
  return best;
}

/** This throws a `UsageError` if the machine is at fault, as when it lacks the compiler. */
export async function assemble(source: SourceFile, project: StudentsProject): Promise<Built> {
  const built = await buildInAnyVersion(source, project);
  const { build, doubt } = built;
  if (doubt) return built;
  // For a script we read only what it imports, so it needs each unreadable file. For a compiled
  // language we also read files that the program may not need.
  const mayNeedUnreadable = source.language.isScript || build.kind === "error" && !project.isShared;
  if (project.unreadable.size > 0 && mayNeedUnreadable) {
    return { ...built, doubt: { why: "unreadable-part", files: [...project.unreadable] } };
  }
  if (build.kind === "compiled") return built;
  return { ...built, doubt: doubtAboutMissing(build.message, built) };
}

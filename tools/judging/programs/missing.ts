// When a program cannot find a file, we look for it here. The student may have it in another place,
// or under another name.
import { basename, dirname, extname, isAbsolute, resolve } from "node:path";
import { kindOf } from "../../cli/files.ts";
import { captures } from "../../running/languages/code.ts";
import type { Doubt, Project, SourceFile } from "../../running/languages/language.ts";
import { isCOrCpp, languageOf } from "../../running/languages/mod.ts";
import type { Build } from "../../running/program.ts";
import { originalName } from "./names.ts";

interface Seeker {
  readonly source: SourceFile;
  readonly project: Project;
  readonly build: Build;
}

function lastName(wanted: string): string {
  return wanted.split(/[\\/]/).at(-1)!;
}

/**
 * A spare file is one of the student's that the program does not use, but could. In a compiled
 * language, a source with its own `main` cannot be a part, so it is not spare.
 */
function spareFiles(
  { source, project, build }: Seeker,
  isWanted: (path: string) => boolean,
): string[] {
  const { language } = source;
  const used = new Set(build.files.map(({ path }) => resolve(path)));
  const sourcesAt = (paths: readonly string[]): SourceFile[] =>
    language.isScript ? [] : project.read(paths, language.name);
  const cannotBePart = (file: SourceFile): boolean =>
    language.hasMain(file.text) ||
    sourcesAt([...used]).every((user) => language.canSee?.(user, file) === false);
  return project.studentsFiles().filter((path) =>
    isWanted(path) && !used.has(path) && !sourcesAt([path]).some(cannotBePart)
  );
}

/**
 * This gives the spare files that may have had this name before a download. The name may lack its
 * ending, as in `import board`.
 */
export function filesCalled(wanted: string, seeker: Seeker): string[] {
  const name = lastName(wanted);
  return spareFiles(seeker, (path) => {
    const isOwnLanguage = languageOf(path) === seeker.source.language;
    return extname(path) !== "" && originalName(path) === originalName(name) ||
      isOwnLanguage && originalName(path) === originalName(name + extname(path));
  });
}

/** This gives the spare sources that lie directly in a folder of this name. */
export function filesInFoldersCalled(wanted: string, seeker: Seeker): string[] {
  if (seeker.project.isShared) return [];
  const isInIt = (path: string): boolean =>
    languageOf(path) === seeker.source.language && basename(dirname(path)) === lastName(wanted);
  return spareFiles(seeker, isInIt);
}

function foldersCalled(wanted: string, seeker: Seeker): string[] {
  return [...new Set(filesInFoldersCalled(wanted, seeker).map(dirname))];
}

function doubtAbout(wanted: string, found: string[], { source }: Seeker): Doubt | undefined {
  if (found.some((path) => kindOf(path) === "broken")) {
    return { why: "unreadable-part", files: found };
  }
  const folder = dirname(resolve(source.path));
  // A file beside the source with exactly this name is no reason for doubt. The compiler has seen
  // it already, and could not use it.
  const wasSeen = (path: string): boolean =>
    !source.language.isScript && path === resolve(folder, wanted + extname(path)) &&
    dirname(path) === folder;
  const files = found.filter((path) => !wasSeen(path));
  if (files.length === 0) return undefined;
  const beside = files.filter((path) => dirname(path) === folder);
  const name = isAbsolute(wanted) || wanted.startsWith("file:") ? lastName(wanted) : wanted;
  return beside.length > 0
    ? { why: "renamed", files: beside, wanted: name }
    : { why: "elsewhere", files };
}

/** `printed` is the compiler's message, or the stderr of a run that has crashed. */
export function doubtAboutMissing(printed: string, seeker: Seeker): Doubt | undefined {
  const { source, project } = seeker;
  const { missingFile, missingFolder } = source.language.messages;
  for (const wanted of missingFile ? captures(printed, missingFile) : []) {
    // A path such as "../util.h" may lead to a real file, which is missing only in our copy.
    const outside = [resolve(project.folder, wanted)]
      .filter((path) => wanted.includes("../") && kindOf(path) === "file");
    const doubt = doubtAbout(
      wanted,
      outside.length > 0 ? outside : filesCalled(wanted, seeker),
      seeker,
    );
    if (doubt) return doubt;
    // A download may have changed the header's name so much that we cannot recognise it.
    if (project.isShared && isCOrCpp(source) && (printed + source.text).includes(`"${wanted}"`)) {
      return { why: "no-header", files: [resolve(dirname(source.path), wanted)] };
    }
  }
  return (missingFolder ? captures(printed, missingFolder) : [])
    .map((wanted) => doubtAbout(wanted, foldersCalled(wanted, seeker), seeker)).find(Boolean);
}

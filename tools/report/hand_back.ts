// What one student gets back: a folder that opens anywhere, and tells nothing of the coach's machine.
import { basename, dirname, join, resolve, sep } from "node:path";
import { encode, printable } from "../../lib/text.ts";
import { kindOf, tryTo, writeFile } from "../cli/files.ts";
import type { CaseSet } from "../judging/cases.ts";
import type { Skip } from "../judging/skip.ts";
import { OUR_FOLDER } from "../running/scratch.ts";
import { describeReport } from "./describe.ts";
import type { Failure, Report } from "./report.ts";
import { saveFiles, saving, type Setting, solutionWords, withSaved } from "./save.ts";

/** Compilers and libraries are often installed in the user's home. The judge has no permission to ask for it. */
const HOME =
  /(?<![\w.])(?:\/(?:home|Users)\/[^/\s'"]+|\/root(?![^/\s'"])|[A-Z]:[\\/]+[Uu]sers[\\/]+[^\\/\r\n'"]+)/g;

/** Matches one character of a path, also as a URL has it. */
function patternOfCharacter(character: string): string {
  // Python and Node double each backslash of a path in quotes.
  if (character === sep) return String.raw`[\\/]+`;
  const inUrl = [...encode(character)].map((byte) => `%${byte.toString(16).toUpperCase()}`);
  return `(?:${RegExp.escape(character)}|${inUrl.join("")})`;
}

/** Matches a folder as compilers and runtimes print it: by its path, its real path or its URL. */
function patternOf(folder: string): string {
  const paths = [
    resolve(folder),
    ...kindOf(folder) === "folder" ? [Deno.realPathSync(folder)] : [],
  ];
  const forms = paths.filter((path) => dirname(path) !== path)
    .map((path) => [...path].map(patternOfCharacter).join(""));
  return `(?<![\\w.])(?:file:///?)?(?:${[...forms, "(?!)"].join("|")})`;
}

/** Gives a function that takes the coach's folders out of a text. `folders` are the deepest first. */
function pathHider(folders: readonly string[]): (text: string) => string {
  const anyFolder = [`(?<![\\w.])${OUR_FOLDER}`, ...folders.map(patternOf)].join("|");
  const pattern = new RegExp(String.raw`(?:${anyFolder})(?:([\\/]+)|(?![^\s'"]))`, "g");
  // A home that this machine does not have is the student's own.
  return (text) =>
    text.replace(pattern, (_, slash) => slash ? "" : ".")
      .replace(HOME, (home) => kindOf(home) === "folder" ? "~" : home);
}

/** A file beside the source may be another student's, and so may one in another folder. */
function withOwnFiles(skip: Skip): Skip {
  if (!("files" in skip) || skip.why === "no-source" || skip.why === "no-header") return skip;
  const isOwn = (file: string): boolean =>
    !["class-folder", "borrowed", "twin", "part"].includes(skip.why) && !file.startsWith("..");
  return { ...skip, files: skip.files.filter(isOwn) };
}

/** A reason quotes only the start of a long line, and that may be the start of a path. */
function withoutCutPaths<T extends Pick<Failure, "reason" | "comparison">>(failure: T): T {
  const cut = (text: string): string => text.replace(/[\\/][^"]*…"/g, '…"');
  const { reason, comparison } = failure;
  const isWrong = comparison?.kind === "wrong";
  return {
    ...failure,
    reason: cut(reason),
    comparison: isWrong ? { ...comparison, fault: cut(comparison.fault) } : comparison,
  };
}

interface Secrets {
  readonly hide: (text: string) => string;
  readonly set: CaseSet;
}

/**
 * Gives the report with no path or seed of the coach's, and no name of a test, which may hold a seed. The
 * solution's code stays as it is.
 */
function forStudent(report: Report, name: string, { hide, set }: Secrets): Report {
  const { file, seed: _, failure, skip, ...figures } = report;
  const withoutSecrets = <T>(value: T): T =>
    JSON.parse(JSON.stringify(value), (key, part) => {
      if (typeof part !== "string" || key === "code") return part;
      const number = key === "case" && set.files ? set.files.indexOf(part) + 1 : 0;
      if (number > 0) return `test ${number}`;
      return skip ? hide(part).replaceAll(file!, () => name) : hide(part);
    });
  const theirs = {
    ...withoutSecrets({ ...figures, skip: skip && withOwnFiles(skip) }),
    file: name,
  };
  if (!failure) return theirs;
  const { input, wanted, ...rest } = failure;
  const hidden = withoutSecrets(rest);
  const hasPrintedPath = hidden.given !== rest.given || hidden.transcript !== rest.transcript;
  return {
    ...theirs,
    failure: { ...hasPrintedPath ? withoutCutPaths(hidden) : hidden, input, wanted },
  };
}

interface Student {
  /** The solution's path in the class, and where the class is. */
  readonly name: string;
  readonly classFolder: string;
  /** The student's own folder among the reports. */
  readonly folder: string;
  /** For the compiler. */
  readonly flags: readonly string[];
  /** The source's path in a command that is typed in the student's own folder. */
  readonly ownPath: string;
}

/** Writes the student's folder, and gives the coach's report, which points into it. */
export async function handBack(
  report: Report,
  student: Student,
  setting: Setting & { readonly set: CaseSet },
): Promise<Report> {
  const { name, folder, classFolder, flags, ownPath } = student;
  const { problem, set } = setting;
  const made = saving(`the report on ${name}`, () => {
    tryTo(`make ${folder}`, () => Deno.mkdirSync(folder, { recursive: true }));
    return true;
  });
  if (!made) return report;

  const hide = pathHider([dirname(report.file!), classFolder, "."]);
  // A path may follow a flag's letter, as in -I/usr/include.
  const theirFlags = flags.map((flag) => flag.replace(/(?<=^-\w|^(?!-\w)).*/, hide));
  let theirs = forStudent(report, name, { hide, set });
  const stem = join(folder, `failure-${problem.name}-1`);
  const hasCase = report.failure && report.verdict !== "CE";
  const files = hasCase && await saveFiles(theirs, { stem, problem });
  if (files) {
    report = withSaved(report, { files, solution: solutionWords(report.file!, flags) }, setting);
    theirs = withSaved(theirs, {
      files: { ...files, file: basename(files.file), page: files.page && basename(files.page) },
      solution: solutionWords(ownPath, theirFlags),
      judge: ["deno", "task", "judge"],
    }, setting);
  }

  const howToRun = files
    ? "To run it again, copy the case and your files into your own clone of grid-problems.\n"
    : "";
  const reportFile = saving(`the report on ${name}`, () => {
    const path = join(folder, "report.txt");
    writeFile(path, { data: `${printable(name)}\n${howToRun}\n${describeReport(theirs)}` });
    return path;
  });
  return { ...report, reportFile };
}

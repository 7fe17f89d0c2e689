// This file writes the folder that one student gets back. It opens on any computer, and tells
// nothing of the coach's machine.
import { basename, dirname, join, resolve, sep } from "node:path";
import { encode, printable } from "../../lib/text.ts";
import { kindOf, tryTo, writeFile } from "../cli/files.ts";
import type { CaseSet } from "../judging/cases.ts";
import { mayNameAnothers, type Skip } from "../judging/skip.ts";
import { OUR_FOLDER } from "../running/scratch.ts";
import { describeReport } from "./describe.ts";
import type { Failure, Report } from "./report.ts";
import { saveFiles, saving, type Setting, solutionWords, withSaved } from "./save.ts";

/**
 * A message may name a compiler or a library in the user's home folder. We find that folder by a
 * pattern, as the installed judge has no permission to ask where it is.
 */
const HOME =
  /(?<![\w.])(?:\/(?:home|Users)\/[^/\s'"]+|\/root(?![^/\s'"])|[A-Z]:[\\/]+[Uu]sers[\\/]+[^\\/\r\n'"]+)/g;

/** The pattern matches one character of a path, either plain or escaped as in a URL. */
function patternOfCharacter(character: string): string {
  // Python and Node double each backslash of a path in quotes.
  if (character === sep) return String.raw`[\\/]+`;
  const inUrl = [...encode(character)].map((byte) => `%${byte.toString(16).toUpperCase()}`);
  return `(?:${RegExp.escape(character)}|${inUrl.join("")})`;
}

/** The pattern matches a folder's path, real path or URL, as compilers and runtimes print them. */
function patternOf(folder: string): string {
  const paths = [
    resolve(folder),
    ...kindOf(folder) === "folder" ? [Deno.realPathSync(folder)] : [],
  ];
  const forms = paths.filter((path) => dirname(path) !== path)
    .map((path) => [...path].map(patternOfCharacter).join(""));
  return `(?<![\\w.])(?:file:///?)?(?:${[...forms, "(?!)"].join("|")})`;
}

/** This gives a function that removes the coach's folders from a text. List the deepest first. */
function pathHider(folders: readonly string[]): (text: string) => string {
  const anyFolder = [`(?<![\\w.])${OUR_FOLDER}`, ...folders.map(patternOf)].join("|");
  const pattern = new RegExp(String.raw`(?:${anyFolder})(?:([\\/]+)|(?![^\s'"]))`, "g");
  // If this machine has no such home folder, the path is the student's own, so it stays.
  return (text) =>
    text.replace(pattern, (_, slash) => slash ? "" : ".")
      .replace(HOME, (home) => kindOf(home) === "folder" ? "~" : home);
}

/** The student's report must not name a file that may be another student's. */
function withOwnFiles(skip: Skip): Skip {
  if (!("files" in skip) || skip.why === "no-source" || skip.why === "no-header") return skip;
  const isOwn = (file: string): boolean => !mayNameAnothers(skip) && !file.startsWith("..");
  return { ...skip, files: skip.files.filter(isOwn) };
}

/** A reason quotes only the start of a long line. That may cut a path, which `hide` then misses. */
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
 * This removes the coach's paths and seed from a report. A test's name may hold a seed, so it is
 * replaced by a number. The solution's code stays as it is.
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
  /** This is the solution's path from `classFolder`. */
  readonly name: string;
  readonly classFolder: string;
  /** This is the student's own folder among the reports. */
  readonly folder: string;
  /** These are the user's flags for the compiler. */
  readonly flags: readonly string[];
  /** A command that is typed in the student's own folder names the source by this path. */
  readonly ownPath: string;
}

/** This writes the student's folder. It gives the coach's report, which names the files there. */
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

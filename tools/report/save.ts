// This file saves a failing case with its output and page, and makes the command to run it again.
import { Buffer } from "node:buffer";
import { basename, dirname } from "node:path";
import { encode } from "../../lib/text.ts";
import { quoteCommand, toolCommand } from "../cli/command_line.ts";
import { exists, kindOf, namesIn, readFile, writeFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { problemOfSaved } from "../judging/saved_names.ts";
import { isAmongReports, note } from "../judging/walk.ts";
import type { Problem } from "../kit/problem.ts";
import type { Limits } from "../running/run.ts";
import { discard } from "../running/scratch.ts";
import type { Failure, Report, Saved } from "./report.ts";

const ENDINGS = [".in", ".ans", ".output", ".interaction", ".html", ".txt"];

/** A setting says how a solution was judged. */
export interface Setting extends Limits {
  readonly problem: Problem;
  readonly shrinkSeconds: number;
}

function holds(path: string, input: string): boolean {
  return kindOf(path) === "file" && Buffer.compare(readFile(path), encode(input)) === 0;
}

/**
 * A stem is a file's name with no ending. If this case is saved already, we reuse its stem.
 * Otherwise we take a new one in the user's folder.
 */
export function stemFor({ case: path, input }: Failure, problem: Problem): string {
  const isRunAgain = problemOfSaved(path) === problem.name && path.endsWith(".in");
  // The files in a folder of reports are a student's, so we never overwrite them.
  if (isRunAgain && holds(path, input) && !isAmongReports(dirname(path))) {
    return path.slice(0, -".in".length);
  }
  const isOurs = new RegExp(`^failure-${problem.name}-\\d+\\.in$`);
  const saved = namesIn(".").find((name) => isOurs.test(name) && holds(name, input));
  if (saved) return saved.slice(0, -".in".length);
  for (let number = 1;; number++) {
    const stem = `failure-${problem.name}-${number}`;
    if (!ENDINGS.some((ending) => exists(stem + ending))) return stem;
  }
}

/** If the write fails, this tells the user why, and gives `undefined`. */
export function saving<T>(what: string, write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    note(`${what} is not saved: ${error.message}`);
  }
}

type SavedFiles = Omit<Saved, "rerun">;

/**
 * This writes the case, unless it is there already, and replaces the output and the page. The
 * result is `undefined` if the case or the output cannot be written.
 */
export async function saveFiles(
  report: Report,
  { stem, problem }: { stem: string; problem: Problem },
): Promise<SavedFiles | undefined> {
  const { input, given, transcript } = report.failure!;
  const file = `${stem}.in`;
  // We avoid the ending ".out", as --dir would take that file for the right answer.
  const attempt = problem.interactive ? `${stem}.interaction` : `${stem}.output`;
  const files = saving("the case", () => {
    const isNew = !exists(file);
    if (isNew) writeFile(file, { data: input });
    try {
      writeFile(attempt, { data: given ?? transcript!, replace: true });
    } catch (error) {
      if (isNew) discard(file);
      throw error;
    }
    return problem.interactive ? { file, transcript: attempt } : { file, output: attempt };
  });
  if (!files) return undefined;

  const { pageFor } = await import("./page.ts");
  const data = pageFor(report, { problem: problem.name, name: basename(attempt) });
  if (data === undefined) return { ...files, isTooLargeForPage: true };
  const page = saving("the page", () => {
    writeFile(`${stem}.html`, { data, replace: true });
    return `${stem}.html`;
  });
  return { ...files, page };
}

function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`--${name}`, String(value)];
}

/** This gives the words that name a source file on the judge's command line. */
export function solutionWords(path: string, flags: readonly string[]): string[] {
  const file = path.startsWith("-") ? `./${path}` : path;
  return flags.length > 0 ? [`--flags=${flags.join(" ")}`, file] : [file];
}

interface Naming {
  readonly files: SavedFiles;
  /** These words name the solution on the judge's command line. */
  readonly solution: readonly string[];
  /** These words start the judge. By default, they work in the user's folder. */
  readonly judge?: readonly string[];
}

/** This adds the names of the saved files to a report, and the command that runs its case again. */
export function withSaved(
  report: Report,
  { files, solution, judge = toolCommand("judge") }: Naming,
  { problem, timeLimit, memoryLimit, shrinkSeconds }: Setting,
): Report {
  const rerun = quoteCommand([
    ...judge,
    problem.name,
    ...flag("variant", problem.variant?.name),
    ...flag("case", files.file),
    ...flag("time-limit", timeLimit),
    ...flag("memory-limit", memoryLimit),
    ...flag("shrink-time", shrinkSeconds === 0 ? 0 : undefined),
    ...solution,
  ]);
  return { ...report, failure: { ...report.failure!, saved: { ...files, rerun } } };
}

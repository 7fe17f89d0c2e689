// Keeps a failing case with its output and its page, and words the command that runs it again.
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

/** How a solution was judged. */
export interface Setting extends Limits {
  readonly problem: Problem;
  readonly shrinkSeconds: number;
}

function holds(path: string, input: string): boolean {
  return kindOf(path) === "file" && Buffer.compare(readFile(path), encode(input)) === 0;
}

/** In the user's folder: the name, with no ending, under which this case is saved already, or else a new one. */
export function stemFor({ case: path, input }: Failure, problem: Problem): string {
  const isRunAgain = problemOfSaved(path) === problem.name && path.endsWith(".in");
  // The files of a marking are a student's, so they are never renewed.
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

/** Runs a write, or tells why it cannot. */
export function saving<T>(what: string, write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    note(`${what} is not saved: ${error.message}`);
  }
}

type SavedFiles = Omit<Saved, "rerun">;

/** Writes the case, unless it is there, and renews the output and the page. Nothing, if it cannot. */
export async function saveFiles(
  report: Report,
  { stem, problem }: { stem: string; problem: Problem },
): Promise<SavedFiles | undefined> {
  const { input, given, transcript } = report.failure!;
  const file = `${stem}.in`;
  // Not ".out", which --dir would take for the right answer.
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

/** The words that name a source file on the judge's command line. */
export function solutionWords(path: string, flags: readonly string[]): string[] {
  const file = path.startsWith("-") ? `./${path}` : path;
  return flags.length > 0 ? [`--flags=${flags.join(" ")}`, file] : [file];
}

interface Naming {
  readonly files: SavedFiles;
  /** The words that name the solution on the judge's command line. */
  readonly solution: readonly string[];
  /** The first words of the command. By default, they suit the user's folder. */
  readonly judge?: readonly string[];
}

/** The report, with the names of its saved files and the command that runs its case again. */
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

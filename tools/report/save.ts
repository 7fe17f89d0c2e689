// Keeps a failing case in the user's folder, and words the commands that use it.
import { Buffer } from "node:buffer";
import { encode, type Input, printable } from "../../lib/text.ts";
import { quoteCommand, toolCommand } from "../cli/command_line.ts";
import { exists, readFile, writeFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { problemOfSaved } from "../judging/saved_names.ts";
import type { Judging } from "../judging/scores.ts";
import { kindOf, note } from "../judging/walk.ts";
import type { Problem } from "../kit/problem.ts";
import { discard } from "../running/scratch.ts";
import { describeReport } from "./describe.ts";
import type { Report, Saved } from "./report.ts";
import { inFull, inShort } from "./words.ts";

const ENDINGS = [".in", ".ans", ".output", ".interaction", ".html", ".txt"];

/** How the names of a solution's files begin. In a class, they show whose they are. */
export function prefixFor({ name }: Problem, owner: string | undefined): string {
  const plain = owner?.replace(/[^\p{L}\p{M}\p{N}.]+/gu, "_").replace(/^[._]+/, "").slice(-60);
  return plain ? `failure-${name}-${plain}` : `failure-${name}`;
}

function holds(path: string, input: Input): boolean {
  return kindOf(path) === "file" && exists(path) &&
    Buffer.compare(readFile(path), encode(input)) === 0;
}

/** The name under which this case is saved already, or else one that no file has. */
function stemFor(input: Input, prefix: string): string {
  for (let number = 1;; number++) {
    const stem = `${prefix}-${number}`;
    if (holds(`${stem}.in`, input) || !ENDINGS.some((ending) => exists(stem + ending))) return stem;
  }
}

/** `stem` and `ending`, with a number between them if that file exists. */
function freeName(stem: string, ending: string): string {
  for (let number = 1;; number++) {
    const name = number === 1 ? stem + ending : `${stem}-${number}${ending}`;
    if (!exists(name)) return name;
  }
}

function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`--${name}`, String(value)];
}

/** With no double quotes, which older PowerShells drop, and no dash at the start. */
function asOneWord(text: string): string {
  return text.replaceAll('"', "'").replace(/^-+/, "");
}

/** Runs a write, or tells why it cannot. */
function saving<T>(what: string, write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    note(`${what} is not saved: ${error.message}`);
  }
}

interface Saving {
  readonly prefix: string;
  /** The words that name the solution on the judge's command line. */
  readonly solution: readonly string[];
}

export function saveFailure(
  { verdict, failure }: Report,
  { prefix, solution }: Saving,
  { problem, timeLimit, memoryLimit }: Judging,
): Saved | undefined {
  const { case: caseName, input, given, reason, cause, pattern, mistake, ...rest } = failure!;
  return saving("the case", () => {
    const isRunAgain = prefix === prefixFor(problem, undefined) &&
      problemOfSaved(caseName) === problem.name &&
      caseName.endsWith(".in") && holds(caseName, input);
    const stem = isRunAgain ? caseName.slice(0, -".in".length) : stemFor(input, prefix);
    const file = `${stem}.in`;
    const transcript = problem.interactive ? `${stem}.interaction` : undefined;
    // Not ".out", which --dir would take for the right answer.
    const output = problem.interactive ? undefined : `${stem}.output`;
    const isNew = !exists(file);
    if (isNew) writeFile(file, { data: input });
    try {
      const data = given ?? rest.transcript!;
      writeFile(output ?? transcript!, { data, replace: true });
    } catch (error) {
      if (isNew) discard(file);
      throw error;
    }

    const theCase = [problem.name, ...flag("variant", problem.variant?.name), "--case", file];
    const limits = [...flag("time-limit", timeLimit), ...flag("memory-limit", memoryLimit)];
    const page = [
      ...flag("output", given?.trim() ? output : undefined),
      ...flag("transcript", transcript),
      ...flag("html", freeName(stem, ".html")),
      // The replay finds the reason for a WA by itself.
      ...flag("verdict", verdict === "WA" ? verdict : asOneWord(`${verdict}: ${reason}`)),
      ...flag("cause", cause && asOneWord(inShort(cause))),
      ...flag("pattern", pattern && inFull(pattern)),
      ...flag("mistake", mistake?.name),
    ];
    return {
      file,
      output,
      transcript,
      rerun: quoteCommand([...toolCommand("judge"), ...theCase, ...limits, ...solution]),
      replay: quoteCommand([...toolCommand("replay"), ...theCase, ...page]),
    };
  });
}

/** Keeps the long report of one of a class beside its case, and gives the file's name. */
export function saveReport(report: Report, prefix: string): string | undefined {
  return saving(`the report on ${report.file}`, () => {
    const file = freeName(
      report.failure?.saved?.file.replace(/\.in$/, "") ?? `${prefix}-1`,
      ".txt",
    );
    writeFile(file, { data: `${printable(report.file!)}\n\n${describeReport(report)}` });
    return file;
  });
}

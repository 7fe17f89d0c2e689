// Reading a crash report: what went wrong, and on which line of the user's own file.
import { basename, dirname, join } from "node:path";
import { decode } from "../../lib/text.ts";
import { exists } from "../cli/files.ts";
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import type { Lab, Subject } from "./lab.ts";

/** A file and a line, as each language prints them. */
const LINE_AFTER_FILE = String.raw`(?:", line |:)(\d+)`;
const ANY_FILE = String.raw`[^\s"(/\\]+\.(?:py|java|[cm]?[jt]s|rs|go)`;
const LIBRARY_FRAME =
  /[\\/]lib[\\/]python|site-packages|at java\.|node:|\/rustc\/|\/src\/runtime\/|ext:/i;

/** The lines of the user's source that a trace names, in its order. */
export function placesIn(
  trace: string,
  { program, source }: Subject,
): { file: string; line: number }[] {
  const file = program.sourceName ? RegExp.escape(program.sourceName) : ANY_FILE;
  const place = new RegExp(String.raw`(?<![^\s"(/\\])(${file})${LINE_AFTER_FILE}`);
  return trace.split("\n").flatMap((text) => {
    const found = !LIBRARY_FRAME.test(text) &&
      place.exec(text.replace(/(?:%[\dA-F]{2})+/g, unescaped));
    return found
      ? [{ file: source ? basename(source.path) : found[1], line: Number(found[2]) }]
      : [];
  });
}

/** Deno names a file by its URL. */
function unescaped(escapes: string): string {
  return decode(Uint8Array.fromHex(escapes.replaceAll("%", "")));
}

/** As in "mine.py:3: message", with that line of the source under it. */
export function atPlace(
  message: string,
  place: { file: string; line: number } | undefined,
  { source }: Subject,
): string {
  const short = message.trim().slice(0, 300);
  if (!place) return short;
  const code = source?.text.split(/\r\n?|\n/)[place.line - 1]?.trim().replaceAll("\t", " ");
  return `${place.file}:${place.line}: ${short}${code ? `\n    ${code.slice(0, 200)}` : ""}`;
}

/** Each matches a report, and gives its message. Python's innermost frame is its last; the others' is the first. */
const EXCEPTIONS = [
  {
    language: "Python",
    report: /^Traceback \(most recent call last\):\r?\n(?: .*\r?\n)+(.*)(?![^]*^Traceback)/m,
  },
  { language: "Java", report: /^Exception in thread ".*?" (.*)[^]*/m },
  { language: "Rust", report: /^thread .* panicked at '(.*)', .*/m },
  { language: "Rust", report: /^thread .* panicked at .*\r?\n(.*)[^]*/m },
  { language: "Go", report: /^(?:panic|fatal error): (.*)[^]*/m },
  {
    language: "JavaScript",
    report:
      /^(?:error: Uncaught (?:\(in promise\) |\(in worker .*\) )*)?(\w*Error\b.*)\r?\n(?:.*\r?\n){0,3} +at [^]*/m,
  },
];

const STACK_IS_FULL = /StackOverflowError|RecursionError|Maximum call stack size|^stack overflow/;
const NO_SUCH_FILE = /ENOENT|FileNotFound|NoSuchFile|No such file/;
const NO_SUCH_MODULE = /No module named '(\w+)|Cannot find module '(\.[^']*)'/;

/** What to do about an exception that comes from how a judge runs a source file. */
function adviceOn(message: string, { source }: Subject): string | undefined {
  if (!source) return undefined;
  const { readsStdin } = source.language;
  if (NO_SUCH_FILE.test(message) && readsStdin) {
    return `The input is on stdin, and in no file. Read it with ${readsStdin}.`;
  }
  const name = NO_SUCH_MODULE.exec(message)?.slice(1).join("");
  const isBeside = name &&
    ["", ".py", ".js"].some((ending) => exists(join(dirname(source.path), name + ending)));
  if (!isBeside) return undefined;
  return 'The judge copies just one file. To use the modules beside it, put its command after "--".';
}

export function findException(
  { verdict, stderr, dialogue }: Trial,
  { subject }: Lab,
): Cause | undefined {
  // After a refusal the judge closes the pipes, and many a solution then throws through no fault of its own.
  if (dialogue?.refusal) return undefined;
  // A program that has gone on may have printed a trace of an exception that it handled.
  if (verdict !== "RE" && !/^Exception in thread|^thread .* panicked/m.test(stderr.end)) {
    return undefined;
  }
  for (const { language, report } of EXCEPTIONS) {
    const [trace, message] = report.exec(stderr.end) ?? [];
    if (!trace) continue;
    const places = placesIn(trace, subject);
    return {
      kind: STACK_IS_FULL.test(message) ? "recursion" : "exception",
      text: [
        atPlace(message, places.at(language === "Python" ? -1 : 0), subject),
        adviceOn(message, subject),
      ].filter(Boolean).join("\n"),
    };
  }
}

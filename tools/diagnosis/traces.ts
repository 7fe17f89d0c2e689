// Reading a crash report: what went wrong, and on which line of the user's own file.
import { basename, dirname, join } from "node:path";
import { decode } from "../../lib/text.ts";
import { exists } from "../cli/files.ts";
import type { Trial } from "../judging/trial.ts";
import type { Crash, SourceLine } from "../report/findings.ts";
import type { SourceFile } from "../running/compile.ts";
import { LANGUAGES } from "../running/languages.ts";
import type { Lab, Subject } from "./lab.ts";

/** A file and a line, as each language prints them. */
const LINE_AFTER_FILE = String.raw`(?:", line |:)(\d+)`;
const ANY_FILE = String.raw`[^\s"(/\\]+\.(?:py|java|[cm]?[jt]s|rs|go)`;
/** By the place of its file, and never by a function's name: the user's may be `node::find`. */
const LIBRARY_FRAME =
  /[\\/][Ll]ib[\\/]python|site-packages|^\s*at java\.|[ (](?:node|ext):\w|\/rustc\/|\/src\/runtime\//;

const LONGEST_MESSAGE = 300;
const LONGEST_CODE = 200;

function lineOf({ path, text }: SourceFile, line: number): SourceLine {
  const code = text.split(/\r\n?|\n/)[line - 1]?.trim().replaceAll("\t", " ");
  return { file: basename(path), line, code: code?.slice(0, LONGEST_CODE) };
}

/** The lines of the user's source that a trace names, in its order. */
export function placesIn(trace: string, { program, source }: Subject): SourceLine[] {
  const file = program.sourceName ? RegExp.escape(program.sourceName) : ANY_FILE;
  const place = new RegExp(String.raw`(?<![^\s"(/\\])(${file})${LINE_AFTER_FILE}`);
  return trace.split("\n").flatMap((text) => {
    const found = place.exec(text.replace(/(?:%[\dA-F]{2})+/g, unescaped));
    if (!found || LIBRARY_FRAME.test(text)) return [];
    const line = Number(found[2]);
    return [source ? lineOf(source, line) : { file: found[1], line }];
  });
}

/** Deno names a file by its URL. */
function unescaped(escapes: string): string {
  return decode(Uint8Array.fromHex(escapes.replaceAll("%", "")));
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
  { language: "Rust", report: /^(thread .* has overflowed its stack)/m },
  { language: "Go", report: /^(?:panic|fatal error): (.*)[^]*/m },
  {
    language: "JavaScript",
    report:
      /^(?:error: Uncaught (?:\(in promise\) |\(in worker .*\) )*)?(\w*Error\b.*)\r?\n(?:.*\r?\n){0,3} +at [^]*/m,
  },
];

const STACK_IS_FULL =
  /StackOverflowError|RecursionError|Maximum call stack size|^stack overflow|overflowed its stack/;
const NO_SUCH_FILE = /ENOENT|FileNotFound|NoSuchFile|No such file/;
const NO_SUCH_MODULE = /No module named '(\w+)|Cannot find module '(\.[^']*)'/;

/** Whether a message misses a module that lies beside the source. */
function missesOwnModule(message: string, { source }: Subject): boolean {
  const name = NO_SUCH_MODULE.exec(message)?.slice(1).join("");
  if (!source || !name) return false;
  return ["", ".py", ".js"].some((ending) => exists(join(dirname(source.path), name + ending)));
}

export function findException(failure: Trial, { subject }: Lab): Crash | undefined {
  const { verdict, stderr } = failure;
  // After a refusal the judge closes the pipes, and many a solution then throws through no fault of its own.
  if (failure.kind === "dialogue" && failure.dialogue.refusal) return undefined;
  // A program that has gone on may have printed a trace of an exception that it handled.
  if (verdict !== "RE" && !/^Exception in thread|^thread .* panicked/m.test(stderr.end)) {
    return undefined;
  }
  for (const { language, report } of EXCEPTIONS) {
    const [trace, message] = report.exec(stderr.end) ?? [];
    if (!trace) continue;
    const { readsStdin } = LANGUAGES.find(({ name }) => name === language)!;
    return {
      kind: STACK_IS_FULL.test(message) ? "recursion" : "exception",
      message: message.trim().slice(0, LONGEST_MESSAGE),
      at: placesIn(trace, subject).at(language === "Python" ? -1 : 0),
      readsStdin: NO_SUCH_FILE.test(message) ? readsStdin : undefined,
      needsOwnModule: missesOwnModule(message, subject),
    };
  }
}

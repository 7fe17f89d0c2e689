// This file reads a crash report: what went wrong, and on which line of the user's own file.
import { toText } from "../../lib/reader.ts";
import { decode } from "../../lib/text.ts";
import { kindOf, readFile } from "../cli/files.ts";
import type { Trial } from "../judging/trial.ts";
import type { Crash, SourceLine } from "../report/findings.ts";
import { LANGUAGES } from "../running/languages/mod.ts";
import { ownName, pathPattern } from "../running/own_names.ts";
import type { OwnFile } from "../running/program.ts";
import type { Lab, Subject } from "./lab.ts";

/** This matches the line number after a file's name, as in `a.py", line 3` or `a.go:3`. */
const LINE_AFTER_FILE = String.raw`(?:"?, [Ll]ine |:)(\d+)`;
/** A command may be in any language whose runtime prints a trace. */
const TRACED_ENDINGS = LANGUAGES.filter(({ messages }) => messages.crashes.length > 0)
  .flatMap(({ endings }) => endings).map(RegExp.escape);
const ANY_FILE = String.raw`[^\s"(/\\]+(?:${TRACED_ENDINGS.join("|")})`;
/** Java names a frame's package, and then its file with no folder. */
const JAVA_FRAME = /^\s*at ((?:[^\s.(]+\.)*)[^\s.(]+\.[^\s.(]+\((?=.*\.java:)/;

const LONGEST_MESSAGE = 300;
const LONGEST_CODE = 200;

function isLibraryFrame(line: string): boolean {
  return LANGUAGES.some(({ messages }) => messages.libraryFrame.test(line));
}

function placePattern(file: string): RegExp {
  return new RegExp(String.raw`(?<![^\s"(/\\])(${file})${LINE_AFTER_FILE}`, "i");
}

/** If we have not copied a file, we look for the end of its path in a trace. */
function nameInTraces(file: OwnFile, files: readonly OwnFile[]): string {
  return file.saveAs ?? ownName(file, files).replace(/^(?:\.\.\/)+/, "");
}

function plain(name: string): string {
  return name.replaceAll("\\", "/").toLowerCase();
}

/** This gives the lines of the user's files that a trace names, in the trace's order. */
export function placesIn(trace: string, { program: { files } }: Subject): SourceLine[] {
  const frames = trace.split("\n").filter((text) => !isLibraryFrame(text)).map((text) =>
    text.replace(/(?:%[\dA-F]{2})+/g, unescaped)
      .replace(JAVA_FRAME, (_, inPackage) => `(${inPackage.replaceAll(".", "/")}`)
  );
  const names = files?.map((file) => nameInTraces(file, files));
  // The match that starts furthest to the left wins, so "a/b.py" is preferred to "b.py".
  const place = placePattern(names?.map(pathPattern).join("|") ?? ANY_FILE);
  const texts = new Map<OwnFile, string[]>();
  return frames.flatMap((text): SourceLine[] => {
    const [, name, number] = place.exec(text) ?? [];
    if (!name) return [];
    const line = Number(number);
    if (!files) return [{ file: name, line }];
    const file = files[names!.findIndex((each) => plain(each) === plain(name))];
    if (!texts.has(file)) texts.set(file, linesIn(file));
    const code = texts.get(file)![line - 1]?.trim().replaceAll("\t", " ");
    return [{ file: ownName(file, files), line, code: code?.slice(0, LONGEST_CODE) }];
  });
}

function linesIn({ path }: OwnFile): string[] {
  return kindOf(path) === "file" ? toText(readFile(path)).split(/\r\n?|\n/) : [];
}

/** Deno names a file by its URL. */
function unescaped(escapes: string): string {
  return decode(Uint8Array.fromHex(escapes.replaceAll("%", "")));
}

const NO_SUCH_FILE = /ENOENT|FileNotFound|NoSuchFile|No such file/;

export function findException(failure: Trial, { subject }: Lab): Crash | undefined {
  const { verdict, stderr } = failure;
  // After a refusal the judge closes the pipes. Many solutions then throw, which is not their
  // fault.
  if (failure.kind === "dialogue" && failure.dialogue.refusal) return undefined;
  // A program that did not crash may have printed the trace of an exception that it handled.
  if (verdict !== "RE" && !/^Exception in thread|^thread .* panicked/m.test(stderr.end)) {
    return undefined;
  }
  for (const { messages } of LANGUAGES) {
    const { crashes, fullStack, isInnermostFrameLast, readsStdin } = messages;
    const [trace, message] = crashes.map((report) => report.exec(stderr.end)).find(Boolean) ?? [];
    if (!trace) continue;
    return {
      kind: fullStack.test(message) ? "recursion" : "exception",
      message: message.trim().slice(0, LONGEST_MESSAGE),
      at: placesIn(trace, subject).at(isInnermostFrameLast ? -1 : 0),
      readsStdin: NO_SUCH_FILE.test(message) ? readsStdin : undefined,
    };
  }
}

/** This matches a failed assertion from glibc, from MinGW (which has two forms), or from macOS. */
const ASSERTION =
  /: Assertion `(.*)' failed|^Assertion failed![^]*?^Expression: (.*)|^Assertion failed: (?:\((.*)\), function |(.*), file )/m;
/** This matches the message of libstdc++ or libc++ for an exception that nothing caught. */
const UNCAUGHT =
  /what\(\): +(.*)|uncaught exception of type (.*)|(terminate called after .*)(?![^]*what\(\))/;

/** This reads what a C or C++ program has printed before it aborted. */
export function readAbort(stderr: string, subject: Subject): Crash | undefined {
  const assertion = ASSERTION.exec(stderr)?.slice(1).join("");
  const message = assertion
    ? `Assertion \`${assertion}' failed`
    : UNCAUGHT.exec(stderr)?.slice(1).join("");
  if (!message) return undefined;
  return {
    kind: "exception",
    message: message.slice(0, LONGEST_MESSAGE),
    at: placesIn(stderr, subject)[0],
  };
}

/** We use this when no build with the sanitizers has told more. */
export function findAbort(failure: Trial, { subject }: Lab): Crash | undefined {
  return readAbort(failure.stderr.end, subject);
}

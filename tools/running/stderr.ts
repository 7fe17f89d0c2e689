// A solution's stderr may be endless, and only a few lines of it matter.
import { linesOf } from "../kit/compare.ts";
import { LANGUAGES } from "./languages/mod.ts";

const START_KEPT = 2000;
/** This is enough for the longest stack traces, whose first line is the one that matters. */
const END_KEPT = 200_000;
const LINES_SHOWN = 10;
const LONGEST_LINE = 400;

// deno-lint-ignore no-control-regex
const COLOUR = /\x1b\[[\d;]*m/g;

export interface Stderr {
  readonly start: string;
  readonly end: string;
}

export async function readStderr(pipe: ReadableStreamDefaultReader<Uint8Array>): Promise<Stderr> {
  const decoder = new TextDecoder();
  let start = "";
  let end = "";
  while (true) {
    const { value } = await pipe.read();
    if (!value) return { start: start.replace(COLOUR, ""), end: end.replace(COLOUR, "") };
    // MinGW may write a failed assertion in UTF-16.
    end += decoder.decode(value, { stream: true }).replaceAll("\0", "");
    if (start.length < START_KEPT) start = end.slice(0, START_KEPT);
    if (end.length > 2 * END_KEPT) end = end.slice(-END_KEPT);
  }
}

function joined(lines: readonly string[]): string {
  return lines.map((line) => `${line.slice(0, LONGEST_LINE)}\n`).join("");
}

export function firstLines({ start }: Stderr): string {
  return joined(linesOf(start).slice(0, LINES_SHOWN / 2));
}

/** This gives the start of a crash report. If there is none, it gives the last lines. */
export function linesThatMatter({ end }: Stderr): string {
  const lines = linesOf(end);
  const report = lines.findIndex((line) =>
    LANGUAGES.some(({ messages }) => messages.crashStart?.test(line))
  );
  if (report < 0) {
    // Node and Deno print a stack after the message. The stack's first line is enough.
    const isFrame = (line: string | undefined): boolean => /^\s+at /.test(line ?? "");
    return joined(
      lines.filter((line, i) => !isFrame(line) || !isFrame(lines[i - 1])).slice(-LINES_SHOWN),
    );
  }
  const first = lines.slice(report, report + LINES_SHOWN - 1);
  const summary = lines.slice(report + first.length).filter((line) => line.startsWith("SUMMARY: "));
  return joined([...first, ...summary.slice(0, 1)]);
}

// This file reads what a source's text shows without a compiler.
//
// A text may be megabytes long. So no pattern here repeats a choice, as in `(?:a|b)*`, which would
// fill the stack, and none looks to the end of the text twice.

const ESCAPE = /\\[\\"'`/]/g;
const COMMENT_OR_STRING = new RegExp(
  [
    /\/\/.*/,
    /\/\*[^]*?(?:\*\/|$)/,
    /"""[ \t]*\r?\n[^]*?(?:"""|$)/, // Java's text block
    /\bR"(\w{0,16})\([^]*?(?:\)\1"|$)/, // C++'s raw string
    /```/, // A source that was pasted from a chat may have a code fence.
    /`[^`]*`/,
    /"[^"\n]*"/,
    /(?<!\d)'[^'\n]*'/, // C++ also writes 1'000.
  ].map(({ source }) => source).join("|"),
  "g",
);

/** This works for the languages that write comments and strings as C does. */
function replaceCommentsAndStrings(text: string, replace: (piece: string) => string): string {
  return text.replace(ESCAPE, "__").replace(COMMENT_OR_STRING, (found, _, at: number) => {
    const isUnclosedComment = found.startsWith("/*") && !found.endsWith("*/");
    return isUnclosedComment ? found : replace(text.slice(at, at + found.length));
  });
}

export function withoutCommentsAndStrings(text: string): string {
  return replaceCommentsAndStrings(text, () => " ");
}

/**
 * This keeps the strings that may be a path. It drops one with a quotation mark inside, as that may
 * quote code.
 */
export function withoutCommentsAndQuotedCode(text: string): string {
  const isDropped = (piece: string): boolean =>
    piece.startsWith("/") || /["']/.test(piece.slice(1, -1)) && !piece.includes("${");
  return replaceCommentsAndStrings(text, (piece) => isDropped(piece) ? " " : piece);
}

/**
 * This gives what a pattern's groups capture in all its matches, each text once. The pattern needs
 * no `g` flag.
 */
export function captures(text: string, pattern: RegExp): string[] {
  const all = text.matchAll(new RegExp(pattern, `${pattern.flags.replace("g", "")}g`));
  return [...new Set(all.flatMap((match) => match.slice(1).filter(Boolean)))];
}

export function wordsIn(code: string): Set<string> {
  return new Set(code.match(/[\p{L}\d_$]{1,255}/gu));
}

// A cursor over input as people really save and paste it: any line ends, blank lines, code fences,
// and the wide or unseen characters of web pages.
//
// It holds one line at a time, just as that was written, so its place is always a line and a column of
// the original. What it shows of the line is simplified: see `simplify`.
import { check, describeRange, InputError, isWithin, type Place, type Range } from "./errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "./limits.ts";
import { decode, encode, type Input, isBytes, LINE_FEED, show } from "./text.ts";

/** Gives one or more whole lines at a call, and `undefined` at the end. */
export type LineSource = () => Uint8Array | undefined;

const CARRIAGE_RETURN = 0x0d;

/** What `peek` and `skip` take: the text up to the next space, and the rest of the line. */
export const WORD = /^[^\t \xa0\u2000-\u200a\u202f\u205f\u3000]*/;
export const REST = /^[^]*/;
/** They look no further than this, so a huge line need not be text all at once. */
const FURTHEST = 2 ** 17;

const SPACES = /^[\t \xa0\u2000-\u200f\u202f\u205f\u3000\xad\u2060\ufeff]*/;
const UNSEEN = /[\xad\u200b-\u200f\u2060\ufeff]/g;
/** Spaces, leader dots and full-width ASCII. Not "②" or "²", which mean something else than "2". */
const OTHER_FORMS = /[\xa0\u2000-\u200a\u2024-\u2026\u202f\u205f\u3000\ufe52\ufe61\uff01-\uff5e]+/g;
const NOT_PLAIN = /[^ -~]/;

/** `text` in upper case, with plain spaces, digits and dots, and nothing unseen. "…" becomes three dots. */
function simplify(text: string): string {
  if (!NOT_PLAIN.test(text)) return text.toUpperCase();
  return text.replace(OTHER_FORMS, (forms) => forms.normalize("NFKC"))
    .replace(UNSEEN, "")
    .replaceAll("\t", " ")
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** A Markdown code fence is no part of the input, be it a line of its own or the end of one. */
function withoutFence(line: string): string {
  if (!line.includes("```") && !line.includes("~~~")) return line;
  if (/^ *(```|~~~)[\w`~+-]* *$/.test(simplify(line))) return "";
  const fence = line.lastIndexOf("```");
  return simplify(line.slice(fence)).trimEnd() === "```" ? line.slice(0, fence) : line;
}

export class Reader {
  lineNumber = 1;
  /** This line, and the cursor's index in it. The cursor is never on an unseen character. */
  #line = "";
  #at = 0;
  /** Of a huge line, `#line` is only a window: so many characters come before it, and these bytes after. */
  #before = 0;
  #after: Uint8Array = new Uint8Array();
  /** The input, and where this line begins and ends in it. */
  #bytes: Uint8Array;
  #lineStart = 0;
  #lineEnd = 0;
  /** Kept from line to line, so that a file with no line feed is searched only once. */
  #nextLineFeed = -1;
  #more: LineSource | undefined;

  /** `more` is asked for a line only when the reader cannot go on without it. */
  constructor(input: Input, more?: LineSource) {
    this.#bytes = toUtf8(input);
    this.#more = more;
    this.#enterLine(0);
  }

  /** What a pattern that begins with `^` matches at the cursor; by default, one character. */
  peek(pattern?: RegExp): string {
    return simplify(this.#written(pattern));
  }

  /** Moves past what `peek` gives. */
  skip(pattern?: RegExp): void {
    this.#moveTo(this.#at + this.#written(pattern).length);
  }

  skipLine(): void {
    while (this.#at < this.#line.length) this.#moveTo(this.#line.length);
  }

  /** Skips spaces, and tells whether the line has more. */
  nextInLine(): boolean {
    while (this.peek() === " ") this.skip(SPACES);
    return this.#at < this.#line.length;
  }

  /** Skips spaces and line ends, and tells whether the input has more. */
  next(): boolean {
    while (!this.nextInLine()) {
      if (!this.#enterNextLine()) return false;
    }
    return true;
  }

  /** Reads a whole number from this line. */
  integer(range: Range): number {
    this.nextInLine();
    const word = this.peek(WORD);
    if (!/^\+?\d{1,30}$/.test(word) || !isWithin(Number(word), range)) {
      this.fail(describeRange(range));
    }
    this.skip(WORD);
    return Number(word);
  }

  /** Throws unless the line ends here. */
  endLine(): void {
    if (this.nextInLine()) this.fail("the end of the line");
  }

  /** Throws unless the input ends here. */
  endInput(): void {
    if (this.next()) this.fail("the end of the input. Was the expected output pasted too?");
  }

  /** Gives a function that brings the cursor back to here. */
  mark(): () => void {
    const [lineStart, lineNumber, at] = [this.#lineStart, this.lineNumber, this.#before + this.#at];
    return (): void => {
      this.lineNumber = lineNumber;
      this.#nextLineFeed = -1;
      this.#enterLine(lineStart);
      this.#moveTo(at);
    };
  }

  /** The input from the start of this line on, for a caller that reads many lines by itself. */
  bytesFromLineStart(): Uint8Array {
    return this.#bytes.subarray(this.#lineStart);
  }

  /** Moves past the lines that such a caller has read: `length` bytes, with `lineEnds` among them. */
  skipBytes(length: number, lineEnds: number): void {
    this.lineNumber += lineEnds;
    this.#enterLine(this.#lineStart + length);
  }

  place(): Place {
    return { line: this.lineNumber, column: this.#before + this.#at + 1 };
  }

  /** Throws: `wanted` should have stood here. */
  fail(wanted: string, found: string = this.found(WORD)): never {
    throw new InputError(`found ${found}, wanted ${wanted}`, this.place());
  }

  /** For a message: what `peek` would give, as it was written. */
  found(pattern?: RegExp): string {
    if (this.peek() === "") {
      return this.#lineEnd === this.#bytes.length ? "the end of the input" : "the end of the line";
    }
    if (this.peek() === " ") return "a space";
    const text = this.#written(pattern).trimEnd();
    const isText = !/[^\t\P{Cc}]|\ufffd/u.test(text);
    return isText
      ? show(text)
      : "bytes that are not UTF-8 text (a binary file, or another encoding?)";
  }

  #written(pattern: RegExp | undefined): string {
    const [line, at] = [this.#line, this.#at];
    if (pattern) return pattern.exec(line.slice(at, at + FURTHEST))?.[0] ?? "";
    return at < line.length ? String.fromCodePoint(line.codePointAt(at)!) : "";
  }

  #moveTo(at: number): void {
    this.#at = at;
    while (true) {
      if (this.#after.length > 0 && this.#line.length - this.#at < FURTHEST) this.#slideWindow();
      else if (this.#isOnUnseen()) this.#at++;
      else return;
    }
  }

  /** Only a character past ASCII can be unseen, and `peek` gives nothing for one that is. */
  #isOnUnseen(): boolean {
    return this.#line[this.#at] > "~" && this.peek() === "";
  }

  /** Drops the text that is passed, and decodes more: for all but a huge line, the whole of it. */
  #slideWindow(): void {
    const passed = Math.min(this.#at, this.#line.length);
    let length = 4 * FURTHEST;
    // The bytes after the first of a character, three at most, are 10xxxxxx.
    for (let i = 0; i < 3 && this.#after[length] >> 6 === 2; i++) length++;
    const text = this.#line.slice(passed) + decode(this.#after.subarray(0, length));
    this.#after = this.#after.subarray(length);
    this.#line = this.#after.length === 0 ? withoutFence(text) : text;
    this.#before += passed;
    this.#at -= passed;
  }

  /** Tells whether there is one. */
  #enterNextLine(): boolean {
    const [bytes, end] = [this.#bytes, this.#lineEnd];
    if (end < bytes.length) {
      const isCrLf = bytes[end] === CARRIAGE_RETURN && bytes[end + 1] === LINE_FEED;
      this.lineNumber++;
      this.#enterLine(end + (isCrLf ? 2 : 1));
      return true;
    }
    const more = this.#more?.();
    if (!more) return false;
    this.#bytes = toUtf8(more);
    this.#nextLineFeed = -1;
    this.#enterLine(0);
    return true;
  }

  #enterLine(lineStart: number): void {
    if (this.#nextLineFeed < lineStart) {
      const found = this.#bytes.indexOf(LINE_FEED, lineStart);
      this.#nextLineFeed = found < 0 ? this.#bytes.length : found;
    }
    let bytes = this.#bytes.subarray(lineStart, this.#nextLineFeed);
    const carriageReturn = bytes.indexOf(CARRIAGE_RETURN);
    if (carriageReturn >= 0) bytes = bytes.subarray(0, carriageReturn);
    this.#lineStart = lineStart;
    this.#lineEnd = lineStart + bytes.length;
    this.#line = "";
    this.#before = 0;
    this.#after = bytes;
    this.#moveTo(0);
  }
}

/** The input with no BOM. Bytes are UTF-8, and stay where they are, or UTF-16 if a BOM says so. */
export function toUtf8(input: Input): Uint8Array {
  check(typeof input === "string" || isBytes(input), {
    name: "input",
    found: input,
    wanted: "a string or a Uint8Array",
  });
  if (input.length > MAX_INPUT_BYTES) throw new InputError(TOO_MUCH_INPUT);
  const bytes = encode(input);
  const mark = bytes[0] << 8 | bytes[1];
  if (mark === 0xfffe) return encode(new TextDecoder("utf-16le").decode(bytes));
  if (mark === 0xfeff) return encode(new TextDecoder("utf-16be").decode(bytes));
  return mark === 0xefbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** The input as text with no BOM. */
export function toText(input: Input): string {
  return decode(toUtf8(input));
}

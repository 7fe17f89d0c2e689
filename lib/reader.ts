// A cursor over input as people really save and paste it: any line ends, blank lines, code fences,
// and the wide or unseen characters of web pages. It always knows its place in the original.
//
// The input stays bytes. Only a piece of one line is text at a time, so memory does not grow with it.
import { check, describeRange, InputError, isWithin, type Place, type Range } from "./errors.ts";
import type { GridInText, GridSize } from "./grid.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "./limits.ts";
import { decode, encode, type Input, isBytes, LINE_FEED, show } from "./text.ts";

/** Gives one or more whole lines at a call, and `undefined` at the end. */
export type LineSource = () => Uint8Array | undefined;

const CARRIAGE_RETURN = 0x0d;
/** The bytes of a line that are decoded at once. */
const PIECE = 2 ** 14;
/** The characters after the cursor that are always there to peek at, if the line has them. */
const AHEAD = 200;

const CODE_FENCE = /^ *(```|~~~)[\w`~+-]* *$/;
const CLOSING_FENCE = /``` *$/;
/** What may stand between two rows that are evenly spaced. */
const ROW_GAP = /^[ \t]*[\r\n][ \t\r\n]*/;

const NOT_ASCII = /[^\t -~]/;
const ZERO_WIDTH = /[\xad\u200b-\u200f\u2060\ufeff]/g;
/** Spaces, leader dots and full-width ASCII. Not "②" or "²", which mean something else than "2". */
const OTHER_FORMS = /[\xa0\u2000-\u200a\u2024-\u2026\u202f\u205f\u3000\ufe52\ufe61\uff01-\uff5e]+/g;

/** `text` in upper case, with plain spaces, digits and dots, and nothing unseen. */
function simplify(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toUpperCase().replaceAll("\t", " ");
  return text.replace(OTHER_FORMS, (forms) => forms.normalize("NFKC"))
    .replace(ZERO_WIDTH, "")
    .replaceAll("\t", " ")
    .replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** A place in the input, which moves forward as the input is read. It gives simplified text. */
export class Reader {
  #bytes: Uint8Array;
  #more: LineSource | undefined;
  #lineNumber = 1;
  /** In `#bytes`: this line without its line end, and how far it is decoded. */
  #lineStart = 0;
  #lineEnd = 0;
  #decodedTo = 0;
  /** The next line feed, kept so that a file with none is searched only once. */
  #lineFeed = -1;
  /** A part of the simplified line, the number of characters before it, and the cursor in it. */
  #text = "";
  #before = 0;
  #at = 0;

  /** `more` is asked for a line only when the reader cannot go on without it. */
  constructor(input: Input, more?: LineSource) {
    this.#bytes = toUtf8(input);
    this.#more = more;
    this.#enterLine(0);
  }

  get lineNumber(): number {
    return this.#lineNumber;
  }

  /** The next `count` characters of the line, or as many as it has. */
  peek(count: number = 1): string {
    return this.#text.slice(this.#at, this.#at + count);
  }

  /** The text up to the next space, cut off at `most` characters. */
  peekWord(most: number = 40): string {
    return this.peek(most).split(" ", 1)[0];
  }

  /** The rest of the line, or enough of it to tell what it is. */
  peekText(): string {
    return this.peek(AHEAD).trimEnd();
  }

  /** What a pattern that begins with `^` matches here, within `most` characters. A long run comes in parts. */
  peekRun(pattern: RegExp, most: number): string {
    return pattern.exec(this.peek(most))?.[0] ?? "";
  }

  /** Moves on within the line. */
  advance(count: number = 1): void {
    this.#at += count;
    while (this.#text.length - this.#at < AHEAD && this.#decodedTo < this.#lineEnd) {
      this.#decodeMore();
    }
  }

  /** Gives a function that brings the cursor back to here. */
  mark(): () => void {
    const [lineStart, lineNumber, column] = [
      this.#lineStart,
      this.#lineNumber,
      this.#before + this.#at,
    ];
    return (): void => {
      this.#lineNumber = lineNumber;
      this.#lineFeed = -1;
      this.#enterLine(lineStart);
      this.advance(column);
    };
  }

  /**
   * Where the rows of a grid are, if they begin here and have the same gap after each. Only the first
   * gap and the last are seen here. If `accept` finds the rest right, the cursor moves past them.
   */
  takeRows(
    { rows, columns }: GridSize,
    accept: (grid: GridInText) => boolean,
  ): GridInText | undefined {
    const text = this.#bytes;
    const gapAt = (at: number): string | undefined =>
      ROW_GAP.exec(decode(text.subarray(at, at + AHEAD)))?.[0];
    const start = this.#lineStart + this.#at;
    const isFirstInLine = decode(text.subarray(this.#lineStart, start)).trim() === "";
    const gap = isFirstInLine && this.#before === 0 && gapAt(start + columns);
    if (!gap) return undefined;
    const grid = { rows, columns, text, start, stride: columns + gap.length };
    const end = start + (rows - 1) * grid.stride + columns;
    if (!gapAt(end) || !accept(grid)) return undefined;
    this.#lineNumber += (rows - 1) * gap.match(/\r\n?|\n/g)!.length;
    this.#enterLine(end);
    return grid;
  }

  /** Moves to the end of the line. */
  skipLine(): void {
    while (this.peek()) this.advance(this.#text.length - this.#at);
  }

  /** Skips spaces, and tells whether the line has more. */
  nextInLine(): boolean {
    while (this.#text[this.#at] === " ") this.advance();
    return this.#at < this.#text.length;
  }

  /** Skips spaces and line ends, and tells whether the input has more. */
  next(): boolean {
    while (!this.nextInLine()) {
      const end = this.#lineEnd;
      if (end < this.#bytes.length) {
        const isCrLf = this.#bytes[end] === CARRIAGE_RETURN && this.#bytes[end + 1] === LINE_FEED;
        this.#lineNumber++;
        this.#enterLine(end + (isCrLf ? 2 : 1));
        continue;
      }
      const lines = this.#more?.();
      if (!lines) return false;
      this.#bytes = toUtf8(lines);
      this.#lineFeed = -1;
      this.#enterLine(0);
    }
    return true;
  }

  /** Reads a whole number from this line. */
  integer(range: Range): number {
    this.nextInLine();
    const word = this.peekWord();
    if (!/^\+?\d{1,30}$/.test(word) || !isWithin(Number(word), range)) {
      this.fail(describeRange(range));
    }
    this.advance(word.length);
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

  /** The line and column of the cursor. */
  place(): Place {
    return { line: this.#lineNumber, column: this.#original().column };
  }

  /** Throws: `wanted` should have stood here. */
  fail(wanted: string, found: string = this.found()): never {
    throw new InputError(`found ${found}, wanted ${wanted}`, this.place());
  }

  /** What stands here as it was written, for a message: `length` characters, or else a word. */
  found(length?: number): string {
    if (this.peek() === "") {
      return this.#lineEnd === this.#bytes.length ? "the end of the input" : "the end of the line";
    }
    if (this.peek() === " ") return "a space";
    const text = this.#original().rest.slice(0, AHEAD).trimEnd();
    if (/[^\t\P{Cc}]|^\ufffd/u.test(text)) return "bytes that are not UTF-8 text (a binary file?)";
    return show(length ? [...text].slice(0, length).join("") : text.split(/\s/)[0]);
  }

  #enterLine(start: number): void {
    const bytes = this.#bytes;
    if (this.#lineFeed < start) {
      const found = bytes.indexOf(LINE_FEED, start);
      this.#lineFeed = found < 0 ? bytes.length : found;
    }
    const length = start < this.#lineFeed
      ? bytes.subarray(start, this.#lineFeed).indexOf(CARRIAGE_RETURN)
      : -1;
    this.#lineEnd = length < 0 ? this.#lineFeed : start + length;
    this.#lineStart = this.#decodedTo = start;
    this.#text = "";
    this.#before = this.#at = 0;
    this.advance(0);
  }

  /** The piece of this line that begins at byte `from`, as it was written, and where it ends. */
  #pieceAt(from: number): { piece: string; end: number } {
    let end = Math.min(from + PIECE, this.#lineEnd);
    // The bytes after the first of a character, three at most, are 10xxxxxx.
    for (let i = 0; i < 3 && end < this.#lineEnd && this.#bytes[end] >> 6 === 2; i++) end++;
    return { piece: decodeLeniently(this.#bytes.subarray(from, end)), end };
  }

  #decodeMore(): void {
    const { piece, end } = this.#pieceAt(this.#decodedTo);
    const passed = Math.min(this.#at, this.#text.length);
    this.#text = this.#text.slice(passed) + simplify(piece);
    this.#before += passed;
    this.#at -= passed;
    this.#decodedTo = end;
    const mayBeFence = this.#text.includes("```") || this.#text.includes("~~~");
    if (end < this.#lineEnd || !mayBeFence) return;
    const isFence = this.#before === 0 && CODE_FENCE.test(this.#text);
    this.#text = isFence ? "" : this.#text.replace(CLOSING_FENCE, "");
  }

  /** The cursor's column in the line as it was written, and the text from there on. */
  #original(): { column: number; rest: string } {
    let column = 1;
    let toPass = this.#before + this.#at;
    for (let from = this.#lineStart; from < this.#lineEnd;) {
      const { piece, end } = this.#pieceAt(from);
      const { length } = simplify(piece);
      if (toPass < length) {
        const index = originalIndex(piece, toPass);
        return { column: column + index, rest: piece.slice(index) + this.#pieceAt(end).piece };
      }
      toPass -= length;
      column += piece.length;
      from = end;
    }
    return { column, rest: "" };
  }
}

/** Where in `text` the character is that stands at `index` once it is simplified. */
function originalIndex(text: string, index: number): number {
  if (!NOT_ASCII.test(text)) return index;
  let at = 0;
  for (let passed = simplify(text[0]).length; passed <= index;) {
    passed += simplify(text[++at]).length;
  }
  return at;
}

function checkInput(input: Input): void {
  check(typeof input === "string" || isBytes(input), {
    name: "input",
    found: input,
    wanted: "a string or a Uint8Array",
  });
  if (input.length > MAX_INPUT_BYTES) throw new InputError(TOO_MUCH_INPUT);
}

/** The input with no BOM. Bytes are UTF-8, and stay where they are, or UTF-16 if a BOM says so. */
export function toUtf8(input: Input): Uint8Array {
  checkInput(input);
  const bytes = encode(input);
  const mark = bytes[0] << 8 | bytes[1];
  if (mark === 0xfffe) return encode(new TextDecoder("utf-16le").decode(bytes));
  if (mark === 0xfeff) return encode(new TextDecoder("utf-16be").decode(bytes));
  return mark === 0xefbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** The input as text with no BOM. */
export function toText(input: Input): string {
  return decodeLeniently(toUtf8(input));
}

/** A lone byte A0 is the no-break space of the Windows code pages. */
function decodeLeniently(input: Uint8Array): string {
  const text = decode(input);
  if (!text.includes("\ufffd")) return text;
  const bytes = new Uint8Array(input);
  for (let i = 0; i < bytes.length; i++) {
    if (bytes[i] === 0xa0 && (i === 0 || bytes[i - 1] < 0x80)) bytes[i] = 0x20;
  }
  return decode(bytes);
}

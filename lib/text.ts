// Bytes and strings, and showing a value in a message.

/** Text, or a file's bytes. */
export type Input = string | Uint8Array;

export const LINE_FEED = 0x0a;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Whether `value` is a `Uint8Array`: also a Node `Buffer`, or one from another frame or `vm`. */
export function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

/** Text as UTF-8. Bytes stay as they are. */
export function encode(data: string | Uint8Array): Uint8Array {
  return typeof data === "string" ? encoder.encode(data) : data;
}

/** Writes ASCII text into bytes of the same length. */
export function encodeInto(text: string, bytes: Uint8Array): void {
  encoder.encodeInto(text, bytes);
}

/** UTF-8 as a string, with any BOM left in. */
export function decode(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** Shows a value in a message: on one line, short, and with nothing unseen. */
export function show(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "object" && value !== null) return "an object";
  if (typeof value !== "string") return String(value);
  const short = value.length > 30 ? `${value.slice(0, 30)}…` : value;
  return `"${printable(short)}"`;
}

/** Spells out the characters that a terminal would hide or obey. */
export function printable(text: string): string {
  return text.replace(
    /[\p{C}\p{Z}]/gu,
    (c: string): string => c === " " ? c : `\\u{${c.codePointAt(0)!.toString(16)}}`,
  );
}

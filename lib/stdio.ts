// Only this file in lib/ touches the process. It uses Deno's streams under Deno, and Node's under
// Node, so that the bundled scripts run under both.
import { InputError } from "./errors.ts";
import { MAX_INPUT_BYTES, TOO_MUCH_INPUT } from "./limits.ts";
import type { LineSource } from "./reader.ts";
import { encode, LINE_FEED } from "./text.ts";

const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;

interface Host {
  args: string[];
  read(buffer: Uint8Array): number;
  write(stream: number, bytes: Uint8Array): number;
  isTerminal(stream: number): boolean;
  exit(code: number): never;
}

function denoHost(): Host {
  const streams = [Deno.stdin, Deno.stdout, Deno.stderr] as const;
  return {
    args: Deno.args,
    read: (buffer) => Deno.stdin.readSync(buffer) ?? 0,
    write: (stream, bytes) => streams[stream as 1 | 2].writeSync(bytes),
    // Deno 1.37, which can compile a bundle with no download, has no such method.
    isTerminal: (stream) => streams[stream].isTerminal?.() ?? false,
    exit: Deno.exit,
  };
}

interface NodeModules {
  "node:fs": {
    readSync(stream: number, buffer: Uint8Array): number;
    writeSync(stream: number, bytes: Uint8Array): number;
  };
  "node:tty": { isatty(stream: number): boolean };
}
type Loader = <Name extends keyof NodeModules>(name: Name) => NodeModules[Name];
declare const require: Loader;
declare const process: {
  argv: string[];
  exit(code: number): never;
  getBuiltinModule?: Loader;
};

function nodeHost(): Host {
  // We do not use `import`, as a `node:` module makes Deno's start 50% longer. An ES module has no
  // `require`, and Node before 20.16 has no `getBuiltinModule`.
  const load = process.getBuiltinModule ?? require;
  const { readSync, writeSync } = load("node:fs");
  const { argv, exit } = process;
  return {
    args: argv.slice(2),
    read: (buffer) => readSync(STDIN, buffer),
    write: writeSync,
    isTerminal: load("node:tty").isatty,
    exit,
  };
}

const host: Host = typeof Deno === "undefined" ? nodeHost() : denoHost();

export const args: readonly string[] = host.args;

export const isDenoOnLinux: boolean = typeof Deno !== "undefined" && Deno.build.os === "linux";

/** This ends the process at once. */
export const exit: (code: number) => never = host.exit;

/** This is true if a person types the input. */
export const stdinIsTerminal = (): boolean => host.isTerminal(STDIN);

/** This is true if a person is watching stderr. */
export const stderrIsTerminal = (): boolean => host.isTerminal(STDERR);

/** A write throws this when nobody reads any more, as after `| head`. */
export class OutputClosed extends Error {}

/** This is thrown when the system refuses a read or a write, as on a full disk. */
export class StreamError extends Error {}

export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** This runs one read or write, and waits while its pipe is not ready. */
function transfer(action: () => number, what: string): number {
  while (true) {
    try {
      return action();
    } catch (error) {
      const { name, code, message } = error as Error & { code?: string };
      if (code === "EOF") return 0; // Node says this on Windows for a closed pipe.
      if (name === "BrokenPipe" || code === "EPIPE") throw new OutputClosed();
      if (name !== "WouldBlock" && code !== "EAGAIN") {
        throw new StreamError(`cannot ${what}: ${message}`);
      }
      pause(1);
    }
  }
}

function read(buffer: Uint8Array): number {
  return transfer(() => host.read(buffer), "read the input");
}

/**
 * A pipe takes this many bytes whole or not at all. That matters for a pipe that does not block. If
 * it takes only a part, or if text follows the last line feed, Deno buffers some more. Deno may
 * then throw, and not tell how much it has written.
 */
const PIECE = 4096;

function write(stream: number, data: string | Uint8Array): void {
  const bytes = encode(data);
  let done = 0;
  const writePiece = (): number => {
    const piece = bytes.subarray(done, done + PIECE);
    return host.write(stream, piece.subarray(0, piece.lastIndexOf(LINE_FEED) + 1 || PIECE));
  };
  while (done < bytes.length) done += transfer(writePiece, "write the output");
}

/** This writes all of `data` to stdout, even if the reader is slow. */
export function writeOut(data: string | Uint8Array): void {
  write(STDOUT, data);
}

/** This writes to stderr. It ignores a failure, as there is nowhere left to report it. */
export function writeError(text: string): void {
  try {
    write(STDERR, text);
  } catch { /* See above. */ }
}

interface ReadOptions {
  /** This fills a part of a buffer, and gives that part's length. By default it reads stdin. */
  readonly source?: (buffer: Uint8Array) => number;
  /** This gives a buffer of `length` bytes, which begins with the bytes of `before`. */
  readonly resize?: (length: number, before: Uint8Array) => Uint8Array;
}

/** Any input within the statements' limits fits into this many bytes. */
const FIRST_BUFFER = 2 ** 21;

function resized(length: number, before: Uint8Array): Uint8Array {
  const buffer = new Uint8Array(length);
  buffer.set(before);
  return buffer;
}

/** This reads the whole input, and throws if it is over the limit. */
export function readAll({ source = read, resize = resized }: ReadOptions = {}): Uint8Array {
  let buffer = resize(FIRST_BUFFER, new Uint8Array());
  let length = 0;
  while (true) {
    const count = source(buffer.subarray(length));
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    if (length > MAX_INPUT_BYTES) throw new InputError(TOO_MUCH_INPUT);
    if (length === buffer.length) {
      buffer = resize(Math.min(4 * length, MAX_INPUT_BYTES + 1), buffer);
    }
  }
}

/** This reads stdin by lines, and never waits for more than one. Each call reuses the buffer. */
export function stdinLines(mostMebibytes: number = Infinity): LineSource {
  const buffer = new Uint8Array(2 ** 16);
  let given = 0;
  let length = 0;
  let line = 1;
  let total = 0;

  function giveUpTo(end: number): Uint8Array {
    const bytes = buffer.subarray(given, end);
    given = end;
    return bytes;
  }

  return (): Uint8Array | undefined => {
    while (true) {
      const end = buffer.subarray(0, length).indexOf(LINE_FEED, given) + 1;
      if (end > 0) {
        line++;
        return giveUpTo(end);
      }
      buffer.copyWithin(0, given, length);
      length -= given;
      given = 0;
      if (length === buffer.length) {
        throw new InputError(
          "found a line of over 64 KiB, wanted a short one",
          { line, column: 1 },
        );
      }
      const count = read(buffer.subarray(length));
      if (count === 0) {
        return length ? giveUpTo(length) : undefined;
      }
      length += count;
      total += count;
      if (total > mostMebibytes * 2 ** 20) {
        const fault = `found more than ${mostMebibytes} MiB of input, wanted at most that`;
        throw new InputError(fault, { line, column: 1 });
      }
    }
  };
}

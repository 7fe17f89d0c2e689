// How every script meets its user: help, hints, progress, errors, exit codes.
import { InputError } from "./errors.ts";
import {
  args,
  exit,
  isDenoOnLinux,
  OutputClosed,
  pause,
  stderrIsTerminal,
  stdinIsTerminal,
  StreamError,
  writeError,
  writeOut,
} from "./stdio.ts";
import { decode, printable } from "./text.ts";

/** For a person who has started a script with no input file. */
export const KEYBOARD_HINT =
  "reading the keyboard; end with Ctrl-D (on Windows, Ctrl-Z and Enter), or see --help for a file";

const started: number = Date.now();
let progressShownAt = 0;

/** Shows a passing line on a terminal, by default once the run has lasted a second. */
export function showProgress(
  text: () => string,
  options?: { atOnce: boolean },
): void {
  const now = Date.now();
  if (
    !options?.atOnce && (now - started < 1000 || now - progressShownAt < 100)
  ) return;
  if (!stderrIsTerminal()) return;
  progressShownAt = now;
  writeError(`\r${text()}\x1b[K`);
}

/** Wipes the line of progress, if there is one. */
export function clearProgress(): void {
  if (progressShownAt) writeError("\r\x1b[K");
  progressShownAt = 0;
}

/** Says one line on stderr. */
export function tell(message: string): void {
  clearProgress();
  writeError(`${message}\n`);
}

/** In the words of V8, for an array or for WebAssembly, and of Node. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error &&
    /allocation failed|to allocate|Memory\.grow/i.test(error.message) &&
    !(error instanceof InputError);
}

/** Ends the process on a failure that is not a bug of ours. A bug is rethrown. */
export function exitOnFailure(name: string, error: unknown): never {
  if (error instanceof OutputClosed) exit(0);
  if (isOutOfMemory(error)) {
    tell(`${name}: out of memory: this input needs more than the system allows`);
    exit(1);
  }
  if (!(error instanceof InputError || error instanceof StreamError)) {
    throw error;
  }
  tell(`${name}: ${error.message}`);
  exit(1);
}

/**
 * V8 starts its first compiler on another thread once some code is warm. If we work on meanwhile, the
 * two threads meet at a lock, and on Linux the first such meeting sleeps for 3 ms to time the processor.
 * So we warm some code now, and let the compiler start alone.
 */
function startCompilerAlone(): void {
  for (let calls = 0; calls < 20; calls++) decode(new Uint8Array(1));
  pause(0.3);
}

/** Runs a solver that takes no arguments and reads stdin. */
export function runScript(
  script: { name: string; help: string; hint?: string },
  main: () => void,
): void {
  const { name, help, hint = KEYBOARD_HINT } = script;
  try {
    if (args.includes("--help") || args.includes("-h")) return writeOut(help);
    if (args.length > 0) {
      const word = printable(args[0]);
      tell(
        word.startsWith("-")
          ? `${name}: unknown option ${word}; the only one is --help`
          : `${name}: takes no file name, as it reads stdin. Use "<", as in: deno run ${name}.ts < ${word}`,
      );
      exit(2);
    }
    if (stdinIsTerminal()) tell(`${name}: ${hint}`);
    if (isDenoOnLinux) startCompilerAlone();
    main(); // With no call of `exit`, Deno saves the compiled modules for the next start.
  } catch (error) {
    exitOnFailure(name, error);
  }
}

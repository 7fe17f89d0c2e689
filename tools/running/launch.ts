// This file starts a solution as an online judge does. It gets its input in a file and a large
// stack, and we record its time and memory.
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { exists } from "../cli/files.ts";
import { printedBy } from "../cli/system.ts";
import { UsageError } from "../cli/usage.ts";
import type { Program } from "./program.ts";
import { HAS_GROUPS, killTree } from "./kill.ts";
import { languageOf } from "./languages/mod.ts";
import { discard, scratchPath } from "./scratch.ts";

/** These are files or named pipes for stdin and stdout. If one is absent, we use a plain pipe. */
export interface Redirection {
  readonly stdin?: string;
  readonly stdout?: string;
}

/** This is what a run has used. A measure is absent where the system cannot tell it. */
export interface Use {
  cpuSeconds?: number;
  megabytes?: number;
}

export interface Ending extends Use {
  readonly code: number;
  readonly signal?: string;
}

/** This is a program with the folder of one run. By default, that is the user's folder. */
interface Placed extends Program {
  readonly cwd?: string;
}

export interface Launched {
  readonly child: Deno.ChildProcess;
  /** This reads what the run has used. Call it after the child has ended. */
  ending(status: Deno.CommandStatus): Ending;
}

// Each process in this chain starts the next one, or turns into it with `exec`:
//
//   GUARD ──▶ GNU time, or else TIMES ──▶ OPEN_PIPES, in a dialogue ──▶ the solution
//     └──▶ a watcher, which kills them all when our pipe on GUARD's stdin closes
//
// We never write to that pipe. It closes when the judge ends, even if the judge is killed.

/**
 * This script starts the watcher. It then runs the rest with a large stack, files of at most 256
 * MiB (counted in blocks of 512 bytes), no forced colours, and the file $0 on stdin.
 */
const GUARD = `
exec 3<&0
{ read -r lifeline <&3; kill -9 0; } >/dev/null 2>&1 &
{ ulimit -S -s 1048576 || ulimit -S -s "$(ulimit -H -s)"; } 2>/dev/null
ulimit -f 524288 2>/dev/null
unset FORCE_COLOR CLICOLOR_FORCE
exec "$@" <"$0" 3<&-`;

/**
 * This script writes the CPU time to the file $0. It hides the shell's own messages, such as
 * "Segmentation fault", which would look like the solution's stderr.
 */
const TIMES = `
exec 3>&2 2>/dev/null
(exec "$@" 2>&3 3>&-)
code=$?
times >"$0"
exit $code`;

/** Only the solution holds the named pipes $0 and $1, so we see when it closes them. */
const OPEN_PIPES = `
exec <"$0" >"$1"
shift
exec "$@"`;

/** This is the command of GNU time, which tells the peak memory. It is "" if there is none. */
let gnuTime: string | undefined;

function findGnuTime(): string {
  return ["time", "gtime"].find((name) => printedBy([name, "--help"]).includes("--format")) ?? "";
}

function commandOptions({ cwd, env }: Placed, mark: string): Deno.CommandOptions {
  return {
    cwd,
    env: { ...env, GRID_JUDGE_RUN: mark },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
    detached: HAS_GROUPS,
  };
}

/** The program gets `mark` in its environment. This throws a `UsageError` if it cannot start. */
export function launch(program: Placed, redirection: Redirection, mark: string): Launched {
  gnuTime ??= findGnuTime();
  const record = scratchPath("record");
  const measure = gnuTime
    ? [gnuTime, "--format=used %U %S %M", `--output=${record}`, "--"]
    : ["/bin/sh", "-c", TIMES, record];
  const { stdin, stdout } = redirection;
  const openPipes = stdout ? ["/bin/sh", "-c", OPEN_PIPES, stdin!, stdout] : [];
  const file = stdout ? "/dev/null" : stdin!;
  const args = ["-c", GUARD, file, ...measure, ...openPipes, ...program.command];
  const child = new Deno.Command("/bin/sh", { ...commandOptions(program, mark), args }).spawn();

  function ending({ code, signal }: Deno.CommandStatus): Ending {
    // These are the shell's codes for "cannot run" and "not found", but a solution may give them
    // too.
    if (code === 126 || code === 127) checkStarts(program);
    const text = takeRecord(record);
    const wasSignal = code > 128 && (!gnuTime || text.includes("signal"));
    return {
      code,
      signal: signal ?? (wasSignal ? signalName(code - 128) : undefined),
      ...gnuTime ? fromGnuTime(text) : { cpuSeconds: childSeconds(text) },
    };
  }

  return { child, ending };
}

/** We use this on Windows, which has no `sh`. */
export function launchDirectly(program: Placed, { stdin }: Redirection, mark: string): Launched {
  const options = commandOptions(program, mark);
  const file = stdin ? openSync(stdin, "r") : undefined;
  try {
    // Deno accepts an open file's number here, as node:child_process needs, but its types do not.
    const child = spawn(program, { ...options, stdin: (file ?? "piped") as "piped" });
    return { child, ending: ({ code, signal }) => ({ code, signal: signal ?? undefined }) };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function takeRecord(path: string): string {
  const text = exists(path) ? Deno.readTextFileSync(path) : "";
  discard(path);
  return text;
}

function fromGnuTime(text: string): Use {
  const [, user, system, kibibytes] = /^used (\S+) (\S+) (\d+)/m.exec(text) ?? [];
  return kibibytes
    ? { cpuSeconds: Number(user) + Number(system), megabytes: Number(kibibytes) / 1024 }
    : {};
}

/** `times` prints user and system time, as in 0m1.25s, for the shell and then for its children. */
function childSeconds(times: string): number | undefined {
  const seconds = [...times.matchAll(/(\d+)m\s*([\d.,]+)s/g)].map(([, minutes, rest]) =>
    60 * Number(minutes) + Number(rest.replace(",", "."))
  );
  return seconds.length === 4 ? seconds[2] + seconds[3] : undefined;
}

function signalName(number: number): string | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0];
}

function checkStarts(program: Placed): void {
  const noPipes = { stdin: "null", stdout: "null", stderr: "null" } as const;
  killTree(spawn(program, { cwd: program.cwd, detached: true, ...noPipes }).pid);
}

function spawn(
  { command: [name, ...args] }: Program,
  options: Deno.CommandOptions,
): Deno.ChildProcess {
  try {
    return new Deno.Command(name, { ...options, args }).spawn();
  } catch (error) {
    throw new UsageError(`cannot start "${name}": ${whyNotStarted(name, error as Error)}`);
  }
}

function whyNotStarted(name: string, error: Error): string {
  const missing = error instanceof Deno.errors.NotFound;
  const isFile = exists(name);
  if (isFile && languageOf(name)) {
    return 'it is a source file. Give it with no "--" before it, and the judge compiles it';
  }
  if (!missing) return error.message;
  if (!isFile && /\s/.test(name)) {
    return "it is one word with a space in it. There is no shell, so leave out the quotes";
  }
  if (!/[\\/]/.test(name)) {
    return isFile ? `write "./${name}" for a file in this folder` : "no such program on the PATH";
  }
  return isFile ? "its #! line names no program (was it saved with CRLF?)" : "no such file";
}

// How every tool starts and ends.
import { InputError } from "../../lib/errors.ts";
import { clearProgress, exitOnFailure, KEYBOARD_HINT, tell } from "../../lib/script.ts";
import { args as argv, exit, readAll, stdinIsTerminal, writeOut } from "../../lib/stdio.ts";
import { printable, show } from "../../lib/text.ts";
import { ImpossibleCase } from "../kit/shapes.ts";
import { Args, type Flags } from "./args.ts";
import { inFile, readFile, tryTo } from "./files.ts";
import { afterDashes } from "./shell.ts";
import { UsageError } from "./usage.ts";

interface Tool extends Flags {
  readonly name: string;
  readonly help: string;

  /** The most words it takes, and what to say of one more. */
  readonly words?: { readonly max: number; readonly hint: string };
  /** For a protocol in which the host may add any arguments: after how many words. */
  readonly hostsArgumentsAfter?: (args: Args) => number | undefined;
  /** Whether a command follows `--`. */
  readonly takesCommand?: boolean;
  /** For a protocol that has its own: the one exit code for any failure of the tool. */
  readonly failureCode?: (args: Args) => number;
}

function hintFor(flag: string, { values, switches = [], takesCommand }: Tool): string {
  if (flag.startsWith("--")) return "";
  if ([...values, ...switches, "help"].includes(flag.slice(1))) return `; write -${flag}`;
  // One dash is no flag of ours, so it is likely a part of the solution's command.
  return takesCommand ? `; a command goes ${afterDashes()}` : "";
}

function checkArguments(tool: Tool, args: Args): void {
  const hostsFrom = tool.hostsArgumentsAfter?.(args) ?? Infinity;
  const unknown = args.unknown.find(({ wordsBefore }) => wordsBefore < hostsFrom)?.flag;
  if (unknown) throw new UsageError(`unknown flag ${show(unknown)}${hintFor(unknown, tool)}`);
  if (args.fault) throw new UsageError(args.fault);
  if (hostsFrom < Infinity) return;
  const extra = args.words[tool.words?.max ?? Infinity] ??
    (tool.takesCommand ? undefined : args.command[0]);
  if (extra === undefined) return;
  throw new UsageError(
    `unexpected argument ${show(extra)}: ${tool.words?.hint ?? "there is no command to run"}`,
  );
}

/** Runs `main`, and exits with the code that it gives. */
export async function runTool(
  tool: Tool,
  main: (args: Args) => number | Promise<number>,
): Promise<void> {
  const { values, switches = [] } = tool;
  const args = new Args(argv, { values: [...values, "in"], switches: [...switches, "help"] });
  try {
    if (args.asksForHelp) return writeOut(tool.help);
    checkArguments(tool, args);
    // A task runs in the project's folder, and names the user's with this flag.
    const folder = args.text("in");
    if (folder) tryTo(`enter ${folder}`, () => Deno.chdir(folder));
    const code = await main(args);
    clearProgress();
    exit(code);
  } catch (error) {
    if (error instanceof UsageError || error instanceof ImpossibleCase) {
      tell(`${tool.name}: ${printable(error.message)} (see --help)`);
      exit(tool.failureCode?.(args) ?? 2);
    }
    if (!tool.failureCode) exitOnFailure(tool.name, error);
    tell(`${tool.name}: ${error instanceof InputError ? error.message : error}`);
    exit(tool.failureCode(args));
  }
}

/** The input: the file that --case names, or else all of stdin. Any complaint names the file. */
export function withInput<T>(tool: string, args: Args, read: (input: Uint8Array) => T): T {
  const path = args.text("case");
  if (path) {
    const input = readFile(path);
    return inFile(path, () => read(input));
  }
  if (stdinIsTerminal()) tell(`${tool}: ${KEYBOARD_HINT}`);
  return read(readAll());
}

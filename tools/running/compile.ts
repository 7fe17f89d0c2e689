// This file copies a program's files into a temporary folder, and runs the compiler there.
import { basename, dirname, join } from "node:path";
import { decode, encode } from "../../lib/text.ts";
import { tryTo } from "../cli/files.ts";
import { printedBy } from "../cli/system.ts";
import { UsageError } from "../cli/usage.ts";
import { HAS_GROUPS, killTree } from "./kill.ts";
import type { SourceFile } from "./languages/language.ts";
import type { Build, OwnFile, Program } from "./program.ts";
import { checkRoom, scratchPath } from "./scratch.ts";

/** This is one of the user's files, with the bytes that our copy gets. */
export interface Copy extends OwnFile {
  readonly saveAs: string;
  readonly bytes: Uint8Array;
}

/** A recipe says how one program is built and run. */
export interface Recipe {
  /** The source comes first. */
  readonly files: readonly (OwnFile | Copy)[];
  /** We add these files of our own to the folder. Each name maps to the file's text. */
  readonly adds?: Readonly<Record<string, string>>;
  /** These commands run in order, until one fails. For a script, they check the syntax. */
  readonly steps: readonly (readonly string[])[];
  /** This gives the command that runs the program. `folder` is where the steps have run. */
  run(folder: string): readonly string[];
  readonly env?: Program["env"];
}

const COMPILE_SECONDS = 120;

/** A command line, or the C library of an old compiler, may damage letters that are not ASCII. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/**
 * Some compilers refuse bytes that are not UTF-8, even in a comment. So they get the text in UTF-8,
 * as they would from an online judge's web form.
 */
export function copyInUtf8({ path, text }: SourceFile, saveAs: string): Copy {
  return { path, saveAs, bytes: encode(text) };
}

/** This writes the recipe's files into a new folder, and gives their names. */
function fill(folder: string, { files, adds = {} }: Recipe): string[] {
  const contents = [
    ...files.filter((file) => "bytes" in file).map(({ saveAs, bytes }) => [saveAs, bytes] as const),
    ...Object.entries(adds).map(([name, text]) => [name, encode(text)] as const),
  ];
  Deno.mkdirSync(folder);
  for (const [name, bytes] of contents) {
    if (name.includes("/")) Deno.mkdirSync(dirname(join(folder, name)), { recursive: true });
    Deno.writeFileSync(join(folder, name), bytes);
  }
  return contents.map(([name]) => name);
}

let windowsFolder: string | undefined;

/**
 * A compiler that is killed leaves its temporary files behind, so we put them beside ours. But
 * MinGW cannot use a path that is not ASCII, as a user's name may be. In that case we use the Temp
 * folder of Windows, where everybody may write.
 */
function temporaryFolderFor(folder: string): string {
  if (Deno.build.os !== "windows" || isAscii(folder)) return dirname(folder);
  windowsFolder ??= printedBy(["cmd", "/c", "echo", "%SystemRoot%"]).trim();
  return join(windowsFolder, "Temp");
}

interface Place {
  /** If the tool is missing, the message names the language of this source. */
  readonly source: SourceFile;
  readonly folder: string;
  readonly env?: Program["env"];
  readonly signal: AbortSignal;
}

interface Outcome {
  readonly success: boolean;
  readonly timedOut: boolean;
  readonly printed: string;
}

function start(
  [tool, ...args]: readonly string[],
  { source, folder, env }: Place,
): Deno.ChildProcess {
  const temporary = temporaryFolderFor(folder);
  const folders = { TMPDIR: temporary, TMP: temporary, TEMP: temporary };
  try {
    return new Deno.Command(tool, {
      args,
      cwd: folder,
      env: { ...env, ...folders, NO_COLOR: "1", LANGUAGE: "en" },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
      detached: HAS_GROUPS,
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UsageError(`${source.language.name} needs ${tool}, which is not on the PATH`);
  }
}

/** This runs a compiler or another tool. It throws a `UsageError` if the machine lacks the tool. */
export async function runLanguageTool(command: readonly string[], place: Place): Promise<Outcome> {
  const { signal } = place;
  if (signal.aborted) return { success: false, timedOut: false, printed: "" };
  const child = start(command, place);
  const stop = (): void => killTree(child.pid);
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    stop();
  }, COMPILE_SECONDS * 1000);
  signal.addEventListener("abort", stop);
  const { success, stdout, stderr } = await child.output();
  signal.removeEventListener("abort", stop);
  clearTimeout(timer);
  return { success, timedOut, printed: decode(stderr) + decode(stdout) };
}

/** This throws a `UsageError` if the machine is at fault, as when its disk is full. */
export async function compile(
  source: SourceFile,
  recipe: Recipe,
  signal: AbortSignal,
): Promise<Build> {
  const { env } = recipe;
  const folder = scratchPath("solution");
  const written = tryTo(`copy ${source.path}`, () => fill(folder, recipe));
  const files = recipe.files.map(({ path, saveAs }) => ({ path, saveAs }));

  let warnings = "";
  for (const step of recipe.steps) {
    const { success, timedOut, printed } = await runLanguageTool(step, {
      source,
      folder,
      env,
      signal,
    });
    warnings += printed;
    if (success) continue;
    checkRoom(printed, source.text);
    const ending = timedOut ? `took over ${COMPILE_SECONDS} s` : "failed";
    const reason = `${step.with(0, basename(step[0])).join(" ")} ${ending}`;
    return { kind: "error", reason, message: printed, timedOut, folder, files };
  }
  const copies = { folder, names: source.language.isScript ? written : [] };
  return { kind: "compiled", command: recipe.run(folder), copies, env, folder, files, warnings };
}

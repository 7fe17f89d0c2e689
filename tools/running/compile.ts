// Copies a program's files into a temporary folder, and runs the compiler there.
import { basename, dirname, join } from "node:path";
import { decode, encode } from "../../lib/text.ts";
import { tryTo } from "../cli/files.ts";
import { printedBy } from "../cli/system.ts";
import { UsageError } from "../cli/usage.ts";
import { HAS_GROUPS, killTree } from "./kill.ts";
import type { SourceFile } from "./languages/language.ts";
import type { Build, OwnFile, Program } from "./program.ts";
import { checkRoom, scratchPath } from "./scratch.ts";

/** One of the user's files, with the bytes that our copy gets. */
export interface Copy extends OwnFile {
  readonly saveAs: string;
  readonly bytes: Uint8Array;
}

/** How one program is built and run. */
export interface Recipe {
  /** The source comes first. */
  readonly files: readonly (OwnFile | Copy)[];
  /** The texts of our own files in the folder, by their names. */
  readonly adds?: Readonly<Record<string, string>>;
  /** These commands run in order, until one fails. For a script, they check the syntax. */
  readonly steps: readonly (readonly string[])[];
  /** Gives the command of a run. `folder` is where the steps have run. */
  run(folder: string): readonly string[];
  readonly env?: Program["env"];
}

const COMPILE_SECONDS = 120;

/** Other letters may not survive a command line, or the C library of an old compiler. */
export function isAscii(text: string): boolean {
  return /^[ -~]*$/.test(text);
}

/** Some compilers refuse bytes that are not UTF-8, even in a comment. They get the text that a web form would. */
export function copyInUtf8({ path, text }: SourceFile, saveAs: string): Copy {
  return { path, saveAs, bytes: encode(text) };
}

/** Gives the names of the files that it has written. */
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
 * A compiler that is killed leaves its temporary files, so they go where ours are. But MinGW cannot use a
 * folder with other letters, as a user's name may have. Everybody may write into Windows' own.
 */
function temporaryFolderFor(folder: string): string {
  if (Deno.build.os !== "windows" || isAscii(folder)) return dirname(folder);
  windowsFolder ??= printedBy(["cmd", "/c", "echo", "%SystemRoot%"]).trim();
  return join(windowsFolder, "Temp");
}

interface Place {
  /** The language that needs the tool. */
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

/** Runs a compiler, or another tool of a language. Throws a `UsageError` if the machine lacks it. */
export async function runTool(command: readonly string[], place: Place): Promise<Outcome> {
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

/** Throws a `UsageError` for a fault of the machine. */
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
    const { success, timedOut, printed } = await runTool(step, { source, folder, env, signal });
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

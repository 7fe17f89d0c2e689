// From a source file to a program that can be run.
import { basename, join } from "node:path";
import { toText, toUtf8 } from "../../lib/reader.ts";
import { decode, encode, show } from "../../lib/text.ts";
import { readFile, tryTo } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import { HAS_GROUPS, killTree } from "./kill.ts";
import { type Language, languageOf, USUAL_ENDINGS } from "./languages.ts";
import { scratchPath } from "./scratch.ts";

export interface Program {
  readonly command: readonly string[];
  /** Each run gets a new folder, with a copy of these files. Without this, it runs in the user's folder. */
  readonly files?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** For one that we compiled: the name of the source in its traces, and what the compiler printed. */
  readonly sourceName?: string;
  readonly warnings?: string;
}

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly language: Language;
  /** For the compiler, after ours. */
  readonly flags: readonly string[];
}

export interface CompileError {
  readonly reason: string;
  /** What the compiler printed. */
  readonly message: string;
  readonly timedOut?: boolean;
}

export function isCOrCpp(source: SourceFile | undefined): boolean {
  return source?.language.name === "C" || source?.language.name === "C++";
}

const COMPILE_SECONDS = 120;

/** Reads a source file. Throws a `UsageError` unless it is there, and in a language that we know. */
export function readSource(path: string, flags: readonly string[] = []): SourceFile {
  const language = languageOf(path);
  if (!language) {
    const found = show(path);
    throw new UsageError(
      `found ${found}, wanted a source file (${USUAL_ENDINGS}); any other command goes after "--"`,
    );
  }
  const bytes = toUtf8(readFile(path)).slice();
  return { path, bytes, text: toText(bytes), language, flags };
}

export async function compile(
  { path, bytes, text, language, flags }: SourceFile,
  signal: AbortSignal,
): Promise<Program | CompileError> {
  if (signal.aborted) return { reason: "it was not compiled", message: "" };
  const folder = scratchPath("solution");
  const recipe = language.recipe({ path, text, folder, flags });
  tryTo(`copy ${path}`, () => {
    Deno.mkdirSync(folder);
    if (recipe.saveAs) {
      Deno.writeFileSync(join(folder, recipe.saveAs), recipe.needsUtf8 ? encode(text) : bytes);
    }
  });

  const [compiler, ...args] = recipe.compile;
  let child: Deno.ChildProcess;
  try {
    child = new Deno.Command(compiler, {
      args,
      cwd: folder,
      // A compiler that is killed leaves its temporary files, so they go where ours are.
      env: { ...recipe.env, NO_COLOR: "1", TMPDIR: folder, TMP: folder, TEMP: folder },
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
      detached: HAS_GROUPS,
    }).spawn();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UsageError(
      `${language.name} needs ${compiler}, which is not on the PATH`,
    );
  }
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

  if (success) {
    return {
      command: recipe.run,
      files: recipe.saveAs ? [join(folder, recipe.saveAs)] : [],
      env: recipe.env,
      sourceName: basename(recipe.saveAs ?? path),
      warnings: decode(stderr),
    };
  }
  // A stub or a broken shim fails on every source, and that is not the source's fault.
  const version = new Deno.Command(compiler, { args: [language.versionFlag ?? "--version"] });
  if (!timedOut && !signal.aborted && !(await version.output()).success) {
    throw new UsageError(
      `${language.name} needs ${basename(compiler)}, which is there but does not work`,
    );
  }
  const ending = timedOut ? `took over ${COMPILE_SECONDS} s` : "failed";
  return {
    reason: `${[basename(compiler), ...args].join(" ")} ${ending}`,
    message: decode(stderr) + decode(stdout),
    timedOut,
  };
}

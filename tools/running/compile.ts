// From a source file to a program that can be run.
import { basename, dirname, join, posix, resolve } from "node:path";
import { toText, toUtf8 } from "../../lib/reader.ts";
import { decode, encode, show } from "../../lib/text.ts";
import { readFile, tryTo } from "../cli/files.ts";
import { afterDashes } from "../cli/shell.ts";
import { printedBy } from "../cli/system.ts";
import { UsageError } from "../cli/usage.ts";
import { type Saved, splitHeaders, withHeadersInReach } from "./headers.ts";
import { HAS_GROUPS, killTree } from "./kill.ts";
import { type Language, languageOf, USUAL_ENDINGS } from "./languages.ts";
import { isAscii, type Part, type Recipe } from "./recipe.ts";
import { checkRoom, type Copies, discard, scratchPath } from "./scratch.ts";

/** A file of the user's that a program is made of. */
export interface OwnFile {
  readonly path: string;
  /** Its path in our copy. Without one, it is read where it lies. */
  readonly saveAs?: string;
}

export interface Program {
  readonly command: readonly string[];
  /** Each run gets a new folder, with a copy of these. Without them, it runs in the user's folder. */
  readonly copies?: Copies;
  readonly env?: Readonly<Record<string, string>>;
  /** For one that we compiled: the source and then the files that it uses, and what the compiler printed. */
  readonly files?: readonly OwnFile[];
  readonly warnings?: string;
}

export interface SourceFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly language: Language;
  /** For the compiler, after ours. */
  readonly flags: readonly string[];
  /** What it is compiled with, if it lacks something alone. See `Source`. */
  readonly parts?: readonly Part[];
  readonly library?: string;
}

export interface CompileError {
  readonly reason: string;
  /** What the compiler printed. */
  readonly message: string;
  readonly timedOut?: boolean;
  readonly files: readonly OwnFile[];
}

export type Build = Program | CompileError;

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
      `found ${found}, wanted a source file (${USUAL_ENDINGS}); any other command goes ${afterDashes()}`,
    );
  }
  const bytes = toUtf8(readFile(path)).slice();
  return { path, bytes, text: toText(bytes), language, flags };
}

/** Makes the folder, with the source, its parts, and the files that the recipe adds. */
function saveCopies(
  source: SourceFile,
  folder: string,
  { saveAs, adds = {} }: Recipe,
): Saved {
  const { path, bytes, language, flags, parts = [] } = source;
  const own = [
    ...saveAs ? [{ path, saveAs: posix.normalize(saveAs), bytes }] : [],
    ...parts.map((part) => ({ ...part, bytes: toUtf8(readFile(part.path)) })),
  ];
  const saved = isCOrCpp(source) ? withHeadersInReach(own) : { copies: own, quoted: [] };
  Deno.mkdirSync(folder);
  for (const copy of saved.copies) {
    const [target, text] = [join(folder, copy.saveAs), toText(copy.bytes)];
    Deno.mkdirSync(dirname(target), { recursive: true });
    Deno.writeFileSync(target, language.needsUtf8?.(text, flags) ? encode(text) : copy.bytes);
  }
  for (const [name, text] of Object.entries(adds)) Deno.writeTextFileSync(join(folder, name), text);
  return saved;
}

let windowsFolder: string | undefined;

/** MinGW cannot use a folder with other letters, as a user's name may have. Everybody may write into Windows' own. */
function temporaryFolderFor(folder: string): string {
  if (Deno.build.os !== "windows" || isAscii(folder)) return folder;
  windowsFolder ??= printedBy(["cmd", "/c", "echo", "%SystemRoot%"]).trim();
  return join(windowsFolder, "Temp");
}

interface Compiled {
  readonly success: boolean;
  readonly timedOut: boolean;
  readonly printed: string;
}

async function runCompiler(
  [compiler, ...args]: readonly string[],
  { folder, env, signal }: { folder: string; env: Program["env"]; signal: AbortSignal },
): Promise<Compiled> {
  const temporary = temporaryFolderFor(folder);
  const child = new Deno.Command(compiler, {
    args,
    cwd: folder,
    // We read its messages. One that is killed leaves its temporary files, so they go where ours are.
    env: { ...env, NO_COLOR: "1", LANGUAGE: "en", TMPDIR: folder, TMP: temporary, TEMP: temporary },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
    detached: HAS_GROUPS,
  }).spawn();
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

/** A stub or a broken shim fails on every source, and that is not the source's fault. */
async function checkWorks(compiler: string, { name, versionFlag }: Language): Promise<void> {
  const version = new Deno.Command(compiler, { args: [versionFlag ?? "--version"] });
  if ((await version.output()).success) return;
  throw new UsageError(`${name} needs ${basename(compiler)}, which is there but does not work`);
}

/** Throws a `UsageError` for a fault of the machine. */
export async function compile(source: SourceFile, signal: AbortSignal): Promise<Build> {
  const { path, language, parts = [] } = source;
  if (signal.aborted) return { reason: "it was not compiled", message: "", files: [{ path }] };
  const folder = scratchPath("solution");
  const recipe = language.recipe({ ...source, parts, folder });
  const { prepare, env } = recipe;
  const { copies, quoted } = tryTo(`copy ${path}`, () => saveCopies(source, folder, recipe));
  const saved = copies.map(({ path, saveAs }) => ({ path, saveAs }));

  const runHere = (command: readonly string[]): Promise<Compiled> =>
    runCompiler(command, { folder, env, signal }).catch((error) => {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
      throw new UsageError(`${language.name} needs ${command[0]}, which is not on the PATH`);
    });
  const prepared = prepare && await runHere(prepare);
  const isUnprepared = prepared?.success === false;
  const { success, timedOut, printed } = isUnprepared ? prepared : await runHere(recipe.compile);
  const { headers, message } = isCOrCpp(source)
    ? splitHeaders(printed)
    : { headers: [], message: printed };
  const ownHeaders = headers.flatMap((name): OwnFile | OwnFile[] =>
    saved.find(({ saveAs }) => saveAs === posix.normalize(name)) ??
      (quoted.includes(resolve(folder, name)) ? { path: resolve(folder, name) } : [])
  );
  const files = [recipe.saveAs ? saved[0] : { path }, ...parts, ...ownHeaders];

  if (success && recipe.lacksMain) return { reason: "it has no main", message: "", files };
  if (success) {
    const names = saved.map(({ saveAs }) => saveAs);
    return { command: recipe.run, copies: { folder, names }, env, files, warnings: message };
  }
  const [compiler, ...args] = isUnprepared ? prepare! : recipe.compile;
  discard(folder);
  checkRoom(message, source.text);
  if (!timedOut && !signal.aborted) await checkWorks(compiler, language);
  const ending = timedOut ? `took over ${COMPILE_SECONDS} s` : "failed";
  return {
    reason: `${[basename(compiler), ...args].join(" ")} ${ending}`,
    message,
    timedOut,
    files,
  };
}

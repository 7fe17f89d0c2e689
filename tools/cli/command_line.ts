// Commands that we print for the user to run: each word stays one word, and stays text.
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { encode } from "../../lib/text.ts";
import { exists } from "./files.ts";
import { type Shell, usersShell } from "./shell.ts";

const CONTROL = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function quoteForPosix(word: string): string {
  const inQuotes = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  // A shell drops the line feeds at the end of what printf prints, so those stay as they are.
  const [, body, lineFeeds] = /^([^]*?)(\n*)$/.exec(word)!;
  if (body.search(CONTROL) < 0) return inQuotes(word);
  const octal = (text: string): string =>
    [...encode(text)].map((byte) => `\\0${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = body.replaceAll("\\", "\\\\").replace(CONTROL, octal);
  return `"$(printf %b ${inQuotes(escaped)})"${lineFeeds && inQuotes(lineFeeds)}`;
}

/** Double quotes, which Windows' cmd reads too unless the word needs an escape. */
function quoteForPowerShell(word: string): string {
  if (/^([\w./\\:][\w./\\:-]*|--?[a-z][\w-]*)$/i.test(word)) return word;
  const escape = (text: string): string =>
    text.split("").map((unit) => `$([char]${unit.charCodeAt(0)})`).join("");
  return `"${word.replace(/[`$"“”„]/g, "`$&").replace(CONTROL, escape)}"`;
}

export function quoteCommand(words: readonly string[], shell: Shell = usersShell()): string {
  return words.map(shell === "posix" ? quoteForPosix : quoteForPowerShell).join(" ");
}

/** The folder whose tasks a bare `deno task` would run from `folder`. */
function taskFolder(folder: string): string | undefined {
  if (["deno.json", "deno.jsonc", "package.json"].some((name) => exists(join(folder, name)))) {
    return folder;
  }
  return dirname(folder) === folder ? undefined : taskFolder(dirname(folder));
}

/** The first words of a command that runs one of our tools from the user's folder. */
export function toolCommand(name: string): string[] {
  const root = new URL("../../", import.meta.url);
  if (root.protocol !== "file:") return ["deno", "run", "-A", `${root}tools/${name}.ts`];
  const project = resolve(fileURLToPath(root));
  if (taskFolder(Deno.cwd()) === project) return ["deno", "task", name];
  return ["deno", "task", "--config", join(project, "deno.json"), name];
}

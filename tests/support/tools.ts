import { cpSync } from "node:fs";
import { dirname } from "node:path";
import type { ReportJson } from "../../tools/report/json.ts";
import { assertEquals } from "./assert.ts";
import { type Options, ROOT, run, WINDOWS } from "./process.ts";

/** A tool, through its task, as a user runs it from a folder of their own. */
export const task = (
  name: string,
  ...args: string[]
) => ["deno", "task", "--quiet", "--config", `${ROOT}deno.json`, name, ...args];

/** `command` goes after `--`. */
export const runTask = (line: string, options: Options, command?: string[]) => {
  const [name, ...args] = line.split(" ");
  return run(task(name, ...args, ...command ? ["--", ...command] : []), options);
};

export const denoRun = (
  path: string,
  ...args: string[]
) => [Deno.execPath(), "run", ROOT + path, ...args];

/** Runs the judge with --json, on a command if one is given, and checks its exit code. */
export async function judge(cwd: string, line: string, command: string[] = []) {
  const solution = command.length > 0 ? ["--", ...command] : [];
  const { code, stdout, stderr } = await run(
    task("judge", ...line.split(" "), "--json", ...solution),
    { cwd },
  );
  assertEquals(stderr, "");
  const report: ReportJson = JSON.parse(stdout);
  assertEquals(code, [report].flat().every(({ verdict }) => verdict === "AC") ? 0 : 1);
  return report;
}

export const sh = (script: string) => ["sh", "-c", script];

/** A solution of one line, for every system. */
export const js = (code: string) => [Deno.execPath(), "eval", "--no-config", code];
export const echo = (text: string) => js(`console.log(${JSON.stringify(text)})`);
export const SILENT = js(";");

/** Pieces of such a line. */
export const INPUT = "(await new Response(Deno.stdin.readable).text())";
export const sleep = (seconds: number) =>
  `await new Promise((resolve) => setTimeout(resolve, ${seconds * 1000}));`;

/** Runs a command that a tool has printed. On Windows its quoting is undone here, as PowerShell would. */
export function runPrinted(line: string, cwd: string) {
  if (!WINDOWS) return run(sh(line.replace("deno", Deno.execPath())), { cwd });
  const words = line.match(/"(?:`.|[^"])*"|\S+/g)!;
  return run(words.map((word) => word.replace(/^"|"$|`(.)/g, "$1")), { cwd });
}

/** A path or a text that has paths, as Linux writes them. */
export const withSlashes = (text: string) => text.replaceAll("\\", "/");

/** Writes files below `cwd`, by their paths. */
export function writeFiles(cwd: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    Deno.mkdirSync(dirname(`${cwd}/${path}`), { recursive: true });
    Deno.writeTextFileSync(`${cwd}/${path}`, text);
  }
}

/** Makes a folder a clone, as far as the tools need. */
export function copyProject(folder: string) {
  for (const name of ["deno.json", "lib", "tools"]) {
    cpSync(ROOT + name, `${folder}/${name}`, { recursive: true });
  }
}

/** Words that a shell would like to change. */
export const AWKWARD_WORDS = [
  "--",
  "a b",
  "it's",
  '"q"',
  "“q”",
  "$HOME",
  "`a`",
  "a\\n",
  "%s",
  "@a",
  "a,b",
  "-Da.b=c",
  "*",
  "미친 1.py",
  "\x1b[2J7",
  "a\nb\n",
  "\u202eb",
];

/** Judges a solution that fails, and gives the path of its page. */
export async function watchFailure(cwd: string, line: string, command: string[]) {
  const { failure } = await judge(cwd, `${line} --time-limit 20`, command);
  return `${cwd}/${failure!.saved!.page}`;
}

export const mistaken = (problem: string, name: string) =>
  denoRun("tests/solutions/mistaken.ts", problem, name);

export const failing = (name: string) => `${ROOT}tests/solutions/failing/${name}`;

/** The flags that judge the file a.in, and do not shrink it. */
export const AS_IT_IS = "--case a.in --shrink-time 0";

import { dirname } from "node:path";
import type { ReportJson } from "../../tools/report/json.ts";
import { assertEquals } from "./assert.ts";
import { type Options, ROOT, run } from "./process.ts";

/** A tool, through its task, as a user runs it from a folder of their own. */
export const task = (
  name: string,
  ...args: string[]
) => ["deno", "task", "--quiet", "--config", `${ROOT}deno.json`, name, ...args];

export const runTask = (line: string, options: Options) => {
  const [name, ...args] = line.split(" ");
  return run(task(name, ...args), options);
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

/** Writes files below `cwd`, by their paths. */
export function writeFiles(cwd: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    Deno.mkdirSync(dirname(`${cwd}/${path}`), { recursive: true });
    Deno.writeTextFileSync(`${cwd}/${path}`, text);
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

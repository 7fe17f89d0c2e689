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

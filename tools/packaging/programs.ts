// The programs of a package, each bundled into one file.
import type { Problem } from "../kit/problem.ts";
import { bundle, root } from "./deno.ts";

/** The files of a package, by their paths in it. A file that starts with #! is executable. */
export type Files = Record<string, string>;

const PLACEHOLDER = "NAME_OF_THE_MISTAKE";

/** CommonJS, as a judge's Node takes a .js file to be. */
function submission(path: string): Promise<string> {
  return bundle(path, ["--format", "cjs"]);
}

async function mistakeTemplate({ name, interactive }: Problem): Promise<string> {
  const file = interactive ? "flawed_solution.ts" : "mistakes.ts";
  const entry = Deno.makeTempFileSync({ suffix: ".ts" });
  try {
    Deno.writeTextFileSync(
      entry,
      `import { MISTAKES } from "${new URL(`tools/problems/${name}/${file}`, root)}";
      import { runMistake } from "${new URL("tools/kit/run_mistake.ts", root)}";
      runMistake(MISTAKES.find(({ name }) => name === "${PLACEHOLDER}"));`,
    );
    // The bundler names each source file in a comment, and the entry's path is this machine's.
    return (await submission(entry)).replace(/^\/\/ \.\..*\n/gm, "");
  } finally {
    Deno.removeSync(entry);
  }
}

export async function submissions(problem: Problem): Promise<Files> {
  const files: Files = {
    "submissions/accepted/plain.js": await submission(`tools/problems/${problem.name}/plain.ts`),
    "submissions/accepted/fast.js": await submission(`${problem.name}.ts`),
  };
  const template = await mistakeTemplate(problem);
  for (const { name, when, verdict, variant } of problem.mistakes) {
    if (variant) continue;
    const folder = verdict === "TLE" ? "time_limit_exceeded" : "wrong_answer";
    const header = `// This fails because ${when}. The last line picks that mistake.\n`;
    files[`submissions/${folder}/${name}.js`] = header + template.replace(PLACEHOLDER, name);
  }
  return files;
}

/** One of our tools, as a folder with the build and run scripts that a host looks for. */
export async function hostProgram(
  folder: string,
  [tool, ...words]: readonly string[],
): Promise<Files> {
  const run = `#!/bin/sh
set -- "$(dirname "$0")/${tool}.mjs" ${[...words, "--protocol", "icpc"].join(" ")} "$@"
for node in node nodejs; do
  if command -v $node > /dev/null; then exec $node "$@"; fi
done
exec deno run --quiet --no-config --allow-read --allow-write "$@"
`;
  const build = `#!/bin/sh
chmod +x run
command -v node || command -v nodejs || command -v deno || { echo "This needs Node or Deno." >&2; exit 1; }
`;
  return {
    [`${folder}/${tool}.mjs`]: await bundle(`tools/${tool}.ts`),
    [`${folder}/build`]: build,
    [`${folder}/run`]: run,
  };
}

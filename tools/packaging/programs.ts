// The programs of a package, each bundled into one file.
import type { PackageFacts } from "../kit/package_facts.ts";
import type { Problem } from "../kit/problem.ts";
import { bundle, root } from "./deno.ts";

/** The files of a package, by their paths in it. A file that starts with #! is executable. */
export type Files = Record<string, string>;

/** A solution as one script. It is CommonJS, as a judge's Node takes a .js file to be. */
async function script(source: string): Promise<string> {
  const entry = Deno.makeTempFileSync({ suffix: ".ts" });
  try {
    Deno.writeTextFileSync(entry, source);
    // The bundler names the source file in a comment, and that path is this machine's.
    return (await bundle(entry)).replace(/^\/\/ .*\n/, "").replace(
      /^import (.*) from (".*");/m,
      "const $1 = require($2);",
    );
  } finally {
    Deno.removeSync(entry);
  }
}

export async function submissions(
  { name }: Problem,
  { wrongSubmissions }: PackageFacts,
): Promise<Files> {
  const plain = Deno.readTextFileSync(new URL(`tools/problems/${name}/plain.ts`, root));
  const files: Files = {
    "submissions/accepted/plain.js": await script(plain),
    "submissions/accepted/fast.js": await bundle(`${name}.ts`, ["--format", "cjs"]),
  };
  for (const { name, comment, change: [from, to], isTooSlow } of wrongSubmissions) {
    const folder = isTooSlow ? "time_limit_exceeded" : "wrong_answer";
    const header = `// ${comment}\n// In all else it is accepted/plain.js.\n`;
    files[`submissions/${folder}/${name}.js`] = header + await script(plain.replace(from, to));
  }
  return files;
}

/** lib/stdio.ts needs `require` on a Node before 20.16, and an ES module has none. */
const DEFINE_REQUIRE = `import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
`;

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
if command -v deno > /dev/null; then exec deno run --quiet --no-config --allow-read --allow-write "$@"; fi
echo "The ${tool} needs Node or Deno on the machine that runs it. On Debian: apt install nodejs" >&2
exit 1
`;
  const build = `#!/bin/sh
chmod +x run
command -v node || command -v nodejs || command -v deno || { echo "This needs Node or Deno." >&2; exit 1; }
`;
  return {
    [`${folder}/${tool}.mjs`]: DEFINE_REQUIRE + await bundle(`tools/${tool}.ts`),
    [`${folder}/build`]: build,
    [`${folder}/run`]: run,
  };
}

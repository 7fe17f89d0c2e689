import { assertEquals } from "./assert.ts";
import { run } from "./process.ts";

/** Installs a package, such as "deno=2.4.5", into a new folder, and gives the folder of its programs. */
export async function fromCondaForge(spec: string, folder: string) {
  const { code, stderr } = await run([
    "micromamba",
    "create",
    "-qyp",
    folder,
    "-c",
    "conda-forge",
    spec,
  ]);
  assertEquals(code, 0, stderr);
  return `${folder}/bin`;
}

// Writes each solver as one file that an online judge will take, under Deno or Node.
import { bundle, root } from "../packaging/deno.ts";
import { PROBLEMS } from "../problems/mod.ts";

/** Judges cap a source at 64 KiB. */
const MOST_BYTES = 65_000;

await Deno.mkdir(new URL("dist/", root), { recursive: true });
for (const name of Object.keys(PROBLEMS)) {
  const header =
    `// ${name}, bundled from ${name}.ts of grid-problems (MIT licence). Runs under Deno or Node.\n`;
  const bytes = new TextEncoder().encode(header + await bundle(`${name}.ts`));
  if (bytes.length > MOST_BYTES) {
    throw new Error(`${name}.js has ${bytes.length} bytes, wanted at most ${MOST_BYTES}`);
  }
  await Deno.writeFile(new URL(`dist/${name}.js`, root), bytes);
  console.log(`dist/${name}.js: ${bytes.length} bytes`);
}

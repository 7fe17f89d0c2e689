// Rebuilds the generated files that are committed. With --check, only tells
// whether they are stale.
import asc from "npm:assemblyscript@0.28.20/asc";
import { bundle, root } from "../packaging/deno.ts";

async function buildKernel(): Promise<string> {
  const source = new URL("lib/lost_car/assembly/kernel.ts", root);
  const { error, stderr, binary } = await asc.compileString(
    await Deno.readTextFile(source),
    { enable: ["simd"], optimizeLevel: 3, runtime: "stub", initialMemory: 1 },
  );
  if (error || !binary) throw new Error(`${error?.message}\n${stderr}`);
  return `// Generated from assembly/kernel.ts by \`deno task build\`. Do not edit.
export const KERNEL_BASE64: string =
  "${btoa(String.fromCharCode(...binary))}";
`;
}

async function buildPageScript(): Promise<string> {
  const script = await bundle("tools/replay/page/main.ts", ["--minify", "--format", "iife"]);
  if (/<\/script|<!--/i.test(script)) {
    throw new Error("the script would end its own element");
  }
  return `// Generated from main.ts by \`deno task build\`. Do not edit.\n${script}`;
}

// In this order, as the page's script holds the kernel.
const GENERATED: Record<string, () => Promise<string>> = {
  "lib/lost_car/kernel.generated.ts": buildKernel,
  "tools/replay/page/script.generated.js": buildPageScript,
};

for (const [path, build] of Object.entries(GENERATED)) {
  const file = new URL(path, root);
  const text = await build();
  if (!Deno.args.includes("--check")) await Deno.writeTextFile(file, text);
  else if (text !== await Deno.readTextFile(file)) {
    console.error(`${path} is stale: run \`deno task build\``);
    Deno.exitCode = 1;
  }
}

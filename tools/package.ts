// Writes a complete problem for a contest system, as a folder and as a zip.
import { dirname, join } from "node:path";
import { type Zippable, zipSync } from "npm:fflate@0.8.4";
import { tell } from "../lib/script.ts";
import { encode, printable } from "../lib/text.ts";
import type { Args } from "./cli/args.ts";
import { chooseProblem } from "./cli/case_flags.ts";
import { checkFree, tryTo, writeFile } from "./cli/files.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { SEED } from "./kit/case_sets.ts";
import { packageContents } from "./packaging/contents.ts";
import type { Files } from "./packaging/programs.ts";
import { PROBLEMS } from "./problems/mod.ts";

const help = `Writes a problem in the ICPC package format, for DOMjudge, Kattis and problemtools.

Usage: deno task package PROBLEM --dir DIR [--seed N] [--force]

  PROBLEM     ${Object.keys(PROBLEMS).join(", ")}
  --dir DIR   write the folder DIR/NAME, and DIR/NAME.zip to upload
  --seed N    for the random tests (default: any, told on stderr); keep it secret
  --force     replace files of the same name

The first use downloads a bundler and a zip library. See docs/hosting.md.

Examples:
  deno task package station --dir contest
`;

const UNIX = 3;
const REGULAR_FILE = 0o100000;

function modeOf(text: string): number {
  return text.startsWith("#!") ? 0o755 : 0o644;
}

function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [path, text] of Object.entries(files)) {
    entries[path] = [encode(text), { os: UNIX, attrs: (REGULAR_FILE | modeOf(text)) << 16 }];
  }
  return zipSync(entries);
}

async function main(args: Args): Promise<number> {
  const problem = chooseProblem(args);
  const parent = args.text("dir");
  if (!parent) {
    throw new UsageError("found no --dir, wanted the folder in which to write the package");
  }
  // From the whole range, as contestants must not find it by trying.
  const seed = args.integer("seed", SEED) ?? crypto.getRandomValues(new Uint32Array(1))[0];
  const replace = args.has("force");
  // A package's name has only small letters and digits.
  const folder = join(parent, problem.name.replaceAll("_", ""));
  const zip = `${folder}.zip`;
  checkFree([folder, zip], replace);

  const files = await packageContents(problem, seed);
  for (const [name, data] of Object.entries(files)) {
    const path = join(folder, name);
    tryTo(`make ${dirname(path)}`, () => Deno.mkdirSync(dirname(path), { recursive: true }));
    writeFile(path, { data, replace, mode: modeOf(data) });
  }
  writeFile(zip, { data: zipOf(files), replace });
  tell(`package: wrote ${printable(folder)} and ${printable(zip)}, with --seed ${seed}`);
  return 0;
}

await runTool({
  name: "package",
  help,
  values: ["dir", "seed"],
  switches: ["force"],
  words: { max: 1, hint: "give one problem, and put --dir before the folder" },
}, main);

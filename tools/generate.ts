// Prints a valid input, or writes a test set.
import { showProgress, tell } from "../lib/script.ts";
import { writeOut } from "../lib/stdio.ts";
import type { Args } from "./cli/args.ts";
import { CASE_FLAGS, chooseProblem, readCaseOptions, VARIANT_NAMES } from "./cli/case_flags.ts";
import { checkFree, tryTo, writeFile } from "./cli/files.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { anySeed, COUNT, edgeCasesWithin, numbered, randomCases, SEED } from "./kit/case_sets.ts";
import type { Problem } from "./kit/problem.ts";
import { Random } from "./kit/random.ts";
import { PROBLEMS } from "./problems/mod.ts";

function describe([name, { sizes, shapes }]: [string, Problem]): string {
  const flags = Object.entries(sizes).map(([flag, { min, max }]) => `--${flag} ${min}..${max}`);
  const lines = Object.entries(shapes).map(([shape, { about }]) =>
    `  ${shape.padEnd(13)}${about}\n`
  );
  return `\n${name}: ${flags.join("  ")}\n${lines.join("")}`;
}

const help = `Prints one strictly valid input, or writes a test set.

Usage: deno task generate PROBLEM [--seed N] [--shape NAME] [size flags]
                                  [--count N --dir DIR [--force]]
       deno task generate PROBLEM --edges --dir DIR [--force]

  --seed N       the same seed gives the same bytes (default: any, told on stderr)
  --shape NAME   one of the shapes below (default: varied, as are the sizes)
  --variant NAME the form of another judge: ${VARIANT_NAMES}
  --count N      with --dir: write N cases, small to full size, as .in and .ans
  --edges        with --dir: write the edge cases, with which the judge begins
  --force        replace files of the same name

Size flags and shapes:
${Object.entries(PROBLEMS).map(describe).join("")}
Examples:
  deno task generate lost_car --shape maze --rows 9 --columns 21 --seed 1
  deno task generate station --count 10 --dir data/secret
`;

/** Writes each case as NAME.in and NAME.ans. Nothing is written if that would replace a file unasked. */
function writeSet(
  problem: Problem,
  { names, inputs }: { names: readonly string[]; inputs: Iterator<string> },
  { folder, replace }: { folder: string; replace: boolean },
): void {
  const paths = names.map((name) => `${folder}/${name}`);
  checkFree(paths.flatMap((path) => [`${path}.in`, `${path}.ans`]), replace);
  for (const [i, path] of paths.entries()) {
    showProgress(() => `case ${i + 1} of ${paths.length}`);
    const input = inputs.next().value;
    if (i === 0) tryTo(`make ${folder}`, () => Deno.mkdirSync(folder, { recursive: true }));
    writeFile(`${path}.in`, { data: input, replace });
    writeFile(`${path}.ans`, { data: problem.answer(input), replace });
  }
}

function main(args: Args): number {
  const problem = chooseProblem(args);
  const options = readCaseOptions(args, problem);
  const folder = args.text("dir");
  const replace = args.has("force");
  if (args.has("edges")) {
    args.exclude("edges", ["seed", "count", "shape"]);
    if (!folder) throw new UsageError("--edges and --dir go together");
    const edges = edgeCasesWithin(problem, options.size);
    if (edges.length === 0) throw new UsageError("no edge case is that small");
    const names = edges.map(({ name }, i) => `edge-${numbered(i, edges.length)}-${name}`);
    writeSet(problem, { names, inputs: edges.values().map(({ make }) => make()) }, {
      folder,
      replace,
    });
    return 0;
  }

  const seed = args.integer("seed", SEED) ?? anySeed();
  const count = args.integer("count", COUNT);
  if (count && folder) {
    const names = Array.from(
      { length: count },
      (_, i) => `${options.shape ?? problem.name}-${seed}-${numbered(i, count)}`,
    );
    const inputs = randomCases(problem, { seed, count, options }).map(({ input }) => input);
    writeSet(problem, { names, inputs }, { folder, replace });
  } else if (count || folder) throw new UsageError("--count and --dir go together");
  const input = folder ? "" : problem.generate(new Random(seed), options);
  if (!args.has("seed")) tell(`generate: --seed ${seed}`);
  writeOut(input);
  return 0;
}

await runTool({
  name: "generate",
  help,
  values: [...CASE_FLAGS, "variant", "seed", "count", "dir"],
  switches: ["edges", "force"],
  words: { max: 1, hint: "sizes go after flags, as in --rows 5" },
}, main);

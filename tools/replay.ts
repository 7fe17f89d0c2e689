// Shows a case step by step, in the terminal or as a page.
import { toText } from "../lib/reader.ts";
import { tell } from "../lib/script.ts";
import { writeOut } from "../lib/stdio.ts";
import { printable } from "../lib/text.ts";
import type { Args } from "./cli/args.ts";
import { chooseProblem, VARIANT_NAMES } from "./cli/case_flags.ts";
import { inFile, readFile, writeFile } from "./cli/files.ts";
import { runTool, withInput } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { FILMS } from "./problems/films.ts";
import { PROBLEMS } from "./problems/mod.ts";
import { pageOf } from "./replay/html.ts";
import { tooLargeForPage } from "./replay/page_data.ts";
import { filmToText, readable } from "./replay/terminal.ts";

const help = `Shows a case step by step: as frames of text, or as a page that works offline.

Usage: deno task replay PROBLEM [flags] < in.txt

  PROBLEM             ${Object.keys(PROBLEMS).join(", ")} (for station, a case file)
  --case FILE         read this file, not stdin
  --variant NAME      the form of another judge: ${VARIANT_NAMES}
  --html OUT          write a page; --force replaces an existing OUT
  --output FILE       roboti, lost_car: mark where this output differs from the right one
  --transcript FILE   station: replay this dialogue, or a solution's own lines, not our solver
  --map N             station: print only this map, or open the page at it

Text is in colour on a terminal, unless NO_COLOR is set.

Examples:
  deno task replay roboti --case tests/samples/roboti.in
  deno task generate lost_car --shape maze | deno task replay lost_car --html maze.html
  deno task replay station --transcript tests/samples/station.interaction --case tests/samples/station.in
`;

function main(args: Args): number {
  const problem = chooseProblem(args);
  const { name } = problem;
  const out = args.text("html");
  const [flag, wrongFlag] = problem.interactive
    ? ["transcript", "output"]
    : ["output", "transcript"];
  if (args.has(wrongFlag)) throw new UsageError(`${name} has no ${wrongFlag}; give its --${flag}`);
  const attemptFile = args.text(flag);
  const attempt = attemptFile
    ? { name: attemptFile, text: toText(readFile(attemptFile)) }
    : undefined;
  const input = withInput("replay", args, problem.tidy);
  // The input is good, so any complaint now is about the transcript.
  const plans = inFile(
    attemptFile ?? "",
    () => FILMS[name](input, attempt),
  );
  const map = args.integer("map", { name: "the number of a map", min: 1, max: plans.length });

  const tooLarge = tooLargeForPage(plans);
  if (tooLarge) throw new UsageError(tooLarge);
  if (out) {
    const data = pageOf({ problem: name, input, [flag]: attempt, map: map && map - 1 });
    writeFile(out, { data, replace: args.has("force") });
    tell(`replay: wrote ${printable(out)}; open it in a browser`);
    return 0;
  }
  const films = readable(map ? [plans[map - 1]] : plans);
  if (!films) {
    const orMap = plans.length > 1 && !map ? ", or pick one map with --map N" : "";
    throw new UsageError(`this case is too large to read as text; add --html replay.html${orMap}`);
  }
  const colour = Deno.stdout.isTerminal() && !Deno.noColor;
  for (const [i, film] of films.entries()) {
    if (plans.length > 1) {
      writeOut(`${i ? "\n" : ""}Map ${map ?? i + 1} of ${plans.length}\n`);
    }
    for (const text of filmToText(film, { colour })) writeOut(text);
  }
  return 0;
}

await runTool({
  name: "replay",
  help,
  values: ["case", "variant", "html", "output", "transcript", "map"],
  switches: ["force"],
  words: { max: 1, hint: 'put --case or "<" before a file' },
}, main);

// Shows a case step by step, in the terminal or as a page.
import { toText } from "../lib/reader.ts";
import { tell } from "../lib/script.ts";
import { writeOut } from "../lib/stdio.ts";
import { decode, printable } from "../lib/text.ts";
import { type Args, choose } from "./cli/args.ts";
import { chooseProblem, VARIANT_NAMES } from "./cli/case_flags.ts";
import { inFile, readFile, writeFile } from "./cli/files.ts";
import { runTool, withInput } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { isStop } from "./kit/comparison.ts";
import type { FilmPlan } from "./kit/film/film.ts";
import { describeMistake } from "./kit/mistake.ts";
import type { Problem } from "./kit/problem.ts";
import { FILMS } from "./problems/films.ts";
import { PROBLEMS } from "./problems/mod.ts";
import { pageOf } from "./replay/html.ts";
import { type Judged, judgedOn } from "./replay/judged.ts";
import { tooLargeForPage } from "./replay/page_data.ts";
import { filmToText, readable } from "./replay/terminal.ts";

const JUDGES_FLAGS = ["verdict", "cause", "pattern", "mistake"];

const help = `Shows a case step by step: as frames of text, or as a page that works offline.

Usage: deno task replay PROBLEM [flags] < in.txt

  PROBLEM             ${Object.keys(PROBLEMS).join(", ")} (for station, a case file)
  --case FILE         read this file, not stdin
  --variant NAME      the form of another judge: ${VARIANT_NAMES}
  --html OUT          write a page; --force replaces an existing OUT
  --output FILE       roboti, lost_car: mark where this output differs from the right one
  --transcript FILE   station: replay this dialogue, or a solution's own lines, not our solver
  --map N             station: print only this map, or open the page at it
  --verdict TEXT, --cause TEXT, --pattern TEXT, --mistake NAME
                      what the judge found; its --json gives them in saved.replay

Text is in colour on a terminal, unless NO_COLOR is set.

Examples:
  deno task replay roboti --case tests/samples/roboti.in
  deno task generate lost_car --shape maze | deno task replay lost_car --html maze.html
  deno task replay station --transcript tests/samples/station.interaction --case tests/samples/station.in
`;

/** The judge's word from the flags, and then what the output or the transcript shows. */
function readJudged(
  args: Args,
  { mistakes, interactive }: Problem,
  plans: FilmPlan[],
): Judged | undefined {
  const [verdict, cause, pattern, name] = JUDGES_FLAGS.map((flag) => args.text(flag));
  const byName = Object.fromEntries(mistakes.map((mistake) => [mistake.name, mistake]));
  const mistake = name && choose(byName, { name, what: "--mistake" });
  const lines = [
    verdict && `The judge's verdict is ${verdict}.`,
    cause,
    pattern,
    mistake && `${describeMistake(mistake)} ${mistake.mend}`,
  ].flatMap((text) => text ? [printable(text)] : []);
  if (lines.length === 0) return undefined;
  const { review } = (plans.find(({ failed }) => failed) ?? plans[0]).make();
  return {
    right: (verdict ?? "AC") === "AC" && review?.right === true,
    wasStopped: wasStopped(args),
    // A transcript that breaks off would read as a second verdict.
    lines: review && !(interactive && wasStopped(args) && !review.right)
      ? [...lines, review.summary]
      : lines,
  };
}

/** --verdict may have a reason after its letters. */
function wasStopped(args: Args): boolean {
  return isStop(args.text("verdict")?.split(":")[0] ?? "");
}

/** In a file that the judge has saved, a BOM is what the solution printed, and not what an editor added. */
function readAttempt(path: string, args: Args): string {
  const bytes = readFile(path);
  const asPrinted = decode(bytes);
  return args.has("verdict") && asPrinted.startsWith("\ufeff") ? asPrinted : toText(bytes);
}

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
    ? { name: attemptFile, text: readAttempt(attemptFile, args) }
    : undefined;
  const input = withInput("replay", args, problem.tidy);
  // The input is good, so any complaint now is about the transcript.
  const plans = inFile(
    attemptFile ?? "",
    () => FILMS[name](input, attempt && { ...attempt, wasStopped: wasStopped(args) }),
  );
  const map = args.integer("map", { name: "the number of a map", min: 1, max: plans.length });

  const tooLarge = tooLargeForPage(plans);
  if (tooLarge) throw new UsageError(tooLarge);
  const judged = readJudged(args, problem, plans);
  if (out) {
    const data = pageOf({ problem: name, input, [flag]: attempt, judged, map: map && map - 1 });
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
    filmToText(film, { colour, judged: judgedOn(plans, map ? map - 1 : i, judged) }).forEach((
      text,
    ) => writeOut(text));
  }
  return 0;
}

await runTool({
  name: "replay",
  help,
  values: ["case", "variant", "html", "output", "transcript", "map", ...JUDGES_FLAGS],
  switches: ["force"],
  words: { max: 1, hint: 'put --case or "<" before a file' },
}, main);

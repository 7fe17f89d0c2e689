// A report in words.
import { printable } from "../../lib/text.ts";
import { linesOf } from "../kit/compare.ts";
import { describeComparison, isStop } from "../kit/comparison.ts";
import { someOf } from "../kit/wording.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import { block, excerpt } from "./block.ts";
import type { Failure, Report, Saved, Spread } from "./report.ts";
import { describeSkip } from "./skip_words.ts";
import { inFull, inSeconds } from "./words.ts";

function paragraphs(parts: readonly (string | undefined | false)[]): string {
  return parts.filter(Boolean).map((part) => `${part}\n`).join("");
}

function describeOutputs({ input, wanted = "", given = "", comparison }: Failure): string[] {
  const hasOutput = given.trim() !== "";
  const centre = hasOutput && comparison?.kind !== "right" ? comparison?.at : undefined;
  const caret = centre !== undefined;
  // The input has the line of sizes above the grid, and the moves below it.
  const inInput = centre && { line: centre.line + 1, column: centre.column };
  const shown = excerpt("Input", input, {
    centre: inInput,
    isPinned: (line) => /[^.*XRI]/.test(line),
  });
  if (!hasOutput) return [shown];
  return [
    shown,
    excerpt("Wanted", wanted, { centre, caret }),
    excerpt("Given", given, { centre, caret }),
  ];
}

function describeDialogue({ input, hidden, transcriptEnd, transcriptAtMove }: Failure): string[] {
  return [
    // The hidden layout shows the map, so the input adds little when it is long.
    linesOf(input).length <= 12 ? block("Input", input) : "",
    block("Hidden layout (S is the start, and twins share a letter)", hidden!),
    transcriptAtMove ? block("The moves up to that one, with their replies", transcriptAtMove) : "",
    block("End of the transcript (< judge, > solution)", transcriptEnd!),
  ];
}

/** The verdict and its reason, what the experiments found, and what the output shows. The page has these too. */
export function headOf({ verdict, failure }: Report): string[] {
  const { reason, shrunk, cause, pattern, mistake, comparison } = failure!;
  const findings = [cause, pattern, mistake].flatMap((finding) => finding ? [inFull(finding)] : []);
  // Of an endless output we have only the start, whose size tells nothing.
  const isEndless = verdict === "WA" && comparison?.kind === "wrong" && comparison.fault !== reason;
  const isTold = isEndless || cause?.kind === "exit-code";
  return [
    `${verdict} on ${printable(failure!.case)}${shrunk ? ", shrunk" : ""}: ${reason}`,
    comparison && !isTold ? describeComparison(comparison, reason) : "",
    ...findings,
  ].filter(Boolean);
}

function describeSaved({ file, rerun, page, isTooLargeForPage }: Saved): string {
  return paragraphs([
    `Saved as ${printable(file)}. Run it again:\n  ${rerun}`,
    page && `Watch it in a browser:\n  ${printable(page)}`,
    isTooLargeForPage && "This case is too large for a page, so there is none to watch.",
  ]);
}

const AFTER_HANGING_UP =
  "From stderr (at its verdict the judge closes the input, so a crash here may be no bug)";

function describeFailure(report: Report): string {
  const failure = report.failure!;
  const { reason, stderr } = failure;
  if (report.verdict === "CE") {
    return paragraphs([`CE: ${printable(reason)}\n`, block("The compiler's message", stderr, 30)]);
  }
  const hasHungUp = !failure.comparison && !isStop(report.verdict);
  return paragraphs([
    paragraphs(headOf(report)),
    ...failure.comparison ? describeOutputs(failure) : describeDialogue(failure),
    stderr && block(hasHungUp ? AFTER_HANGING_UP : "From stderr", stderr),
  ]);
}

function describeUse({ cpuSeconds, peakMegabytes, failure, moves }: Report): string[] {
  // A run that we have killed early leaves no record, on any system.
  if (cpuSeconds === undefined) {
    return failure && HAS_GROUPS ? [] : ["this system does not tell CPU time or memory"];
  }
  const memory = peakMegabytes === undefined
    ? "memory not measured (that needs GNU time)"
    : `memory ${Math.ceil(peakMegabytes)} MB`;
  return [`CPU ${inSeconds(cpuSeconds)}${moves ? " for a run of all its maps" : ""}`, memory];
}

function summarise(report: Report): string {
  const { verdict, passed, cases, seed, moves, chargedSeconds } = report;
  const flag = seed === undefined ? "" : ` (--seed ${seed})`;
  const parts = [`${verdict}: ${passed} of ${cases} passed${flag}`];
  if (verdict !== "CE") {
    const charged = chargedSeconds === undefined
      ? ""
      : ` with its waits, of which at most ${inSeconds(chargedSeconds)} was charged`;
    const slowest = `slowest ${moves ? "map " : ""}${inSeconds(report.slowestSeconds)}`;
    parts.push(slowest + charged, ...describeUse(report));
  }
  const spread = ({ mean, worst }: Spread): string => `mean ${mean}, worst ${worst}`;
  if (moves) parts.push(`moves a map: ${spread(moves.yours)} (ours: ${spread(moves.ours)})`);
  if (report.uses) parts.push(`it uses ${printable(someOf(report.uses))}`);
  return `${parts.join("; ")}\n`;
}

export function describeReport(report: Report): string {
  const { skip, failure, stderr, notes } = report;
  if (skip) return `SKIP: this was not judged, and has no mark.\n  ${describeSkip(skip)}\n`;
  const details = failure ? describeFailure(report) : "";
  const remarks = paragraphs([
    stderr &&
    block(`The solution wrote to stderr, first on ${printable(stderr.case)}`, stderr.text),
    ...notes.map((note) => `${inFull(note)}\n`),
  ]);
  const saved = paragraphs([failure?.saved && describeSaved(failure.saved)]);
  return details + remarks + saved + summarise(report);
}

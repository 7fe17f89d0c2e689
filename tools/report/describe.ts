// This file turns a report into text.
import { printable } from "../../lib/text.ts";
import { describeComparison, describeMarks, isStop } from "../kit/comparison.ts";
import { type Excerpt, excerptOf, startOf } from "../kit/excerpt.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import { isRow, thingsLeftOut } from "./left_out.ts";
import type { Failure, Report, Saved, Spread } from "./report.ts";
import { describeSkip } from "./skip_words.ts";
import { inFull, inSeconds } from "./words.ts";

function paragraphs(parts: readonly (string | undefined | false)[]): string {
  return parts.filter(Boolean).map((part) => `${part}\n`).join("");
}

function block({ title, lines }: Excerpt): string {
  const body = (lines.length > 0 ? lines : ["(nothing)"]).map((line) => `  ${line}\n`).join("");
  return `${title}:\n${body}`;
}

function excerptsOfOutputs({ input, wanted = "", given = "", comparison }: Failure): Excerpt[] {
  const hasOutput = given.trim() !== "";
  const centre = hasOutput && comparison?.kind !== "right" ? comparison?.at : undefined;
  const caret = centre !== undefined;
  // The input has the line of sizes above the grid, and the moves below it.
  const inInput = centre && { line: centre.line + 1, column: centre.column };
  const excerpt = excerptOf("Input", input, { centre: inInput, isPinned: (line) => !isRow(line) });
  const shown = { ...excerpt, lines: [...excerpt.lines, ...thingsLeftOut(input, excerpt)] };
  if (!hasOutput) return [shown];
  return [
    shown,
    excerptOf("Wanted", wanted, { centre, caret }),
    excerptOf("Given", given, { centre, caret }),
  ];
}

/** We do not show the case file as the input, as a solution is never sent its hidden pairs. */
function excerptsOfDialogue({ hidden, transcriptEnd, transcriptAtMove }: Failure): Excerpt[] {
  const moves = transcriptAtMove
    ? [startOf("The moves up to that one, with their replies", transcriptAtMove)]
    : [];
  return [
    startOf("Hidden layout (S is the start, and twins share a letter)", hidden!),
    ...moves,
    startOf("End of the transcript (< judge, > solution)", transcriptEnd!),
  ];
}

/** This says what the verdict's reason and the cause have not yet said about the output. */
function describeOutput({ verdict, failure }: Report): string {
  const { comparison, isEndless, cause } = failure!;
  // We have only the start of an endless output, so its size tells nothing.
  if (!comparison || isEndless || cause?.kind === "exit-code") return "";
  const isTheReason = verdict === "WA" && comparison.kind === "wrong";
  return isTheReason ? describeMarks(comparison.marks) : describeComparison(comparison);
}

/**
 * The head has the verdict and its reason, what the output shows, and what the experiments found.
 * The replay page shows it too.
 */
export function headOf(report: Report): string[] {
  const { case: name, reason, shrunk, cause, pattern, mistake } = report.failure!;
  const findings = [cause, pattern, mistake].flatMap((finding) => finding ? [inFull(finding)] : []);
  return [
    `${report.verdict} on ${printable(name)}${shrunk ? ", shrunk" : ""}: ${reason}`,
    describeOutput(report),
    ...findings,
  ].filter(Boolean);
}

const AFTER_HANGING_UP =
  "From stderr (at its verdict the judge closes the input, so a crash here may be no bug)";

/** The replay page shows this excerpt too. */
export function stderrOf({ verdict, failure }: Report): Excerpt | undefined {
  const { stderr, comparison } = failure!;
  const hasHungUp = !comparison && !isStop(verdict);
  return stderr ? startOf(hasHungUp ? AFTER_HANGING_UP : "From stderr", stderr) : undefined;
}

function describeSaved({ file, rerun, page, isTooLargeForPage }: Saved): string {
  return paragraphs([
    `Saved as ${printable(file)}. Run it again:\n  ${rerun}`,
    page && `Watch it in a browser:\n  ${printable(page)}`,
    isTooLargeForPage && "This case is too large for a page, so there is none to watch.",
  ]);
}

function describeFailure(report: Report): string {
  const failure = report.failure!;
  if (report.verdict === "CE") {
    const message = failure.stderr && block(startOf("The compiler's message", failure.stderr, 30));
    return paragraphs([`CE: ${printable(failure.reason)}\n`, message]);
  }
  const excerpts = failure.comparison ? excerptsOfOutputs(failure) : excerptsOfDialogue(failure);
  const stderr = stderrOf(report);
  return paragraphs([paragraphs(headOf(report)), ...excerpts.map(block), stderr && block(stderr)]);
}

/**
 * We leave out a dialogue's CPU time, as it covers all the maps, while the limit is for each map.
 */
function describeUse({ cpuSeconds, peakMegabytes, failure, moves }: Report): string[] {
  // A run that we have killed early leaves no record, on any system.
  if (cpuSeconds === undefined) {
    return failure && HAS_GROUPS ? [] : ["this system does not tell CPU time or memory"];
  }
  const memory = peakMegabytes === undefined
    ? "memory not measured (that needs GNU time)"
    : `memory ${Math.ceil(peakMegabytes)} MB`;
  return moves ? [memory] : [`CPU ${inSeconds(cpuSeconds)}`, memory];
}

const MOST_USES_NAMED = 10;

/** If a program uses many files, we name a folder instead of each file in it. */
export function describeUses(uses: readonly string[]): string {
  const inShort = (name: string): string => name.replace(/(?<=[^./]\/).*/, "");
  const names = uses.length > MOST_USES_NAMED ? new Set(uses.map(inShort)) : uses;
  return printable([...names].join(", "));
}

function describeCount({ verdict, passed, cases, notRun }: Report): string {
  if (verdict === "CE") return "no case was run";
  const hasStopped = notRun > 0 && passed + 1 + notRun === cases;
  return hasStopped ? `stopped at ${passed + 1} of ${cases} cases` : `${passed} of ${cases} passed`;
}

function summarise(report: Report): string {
  const { verdict, seed, moves, chargedSeconds } = report;
  const flag = seed === undefined ? "" : ` (--seed ${seed})`;
  const parts = [`${verdict}: ${describeCount(report)}${flag}`];
  // The times of a time-out would tell only when we stopped the run.
  if (verdict !== "CE" && verdict !== "TLE") {
    const slowest = inSeconds(chargedSeconds ?? report.slowestSeconds);
    parts.push(`slowest ${moves ? "map " : ""}${slowest}`, ...describeUse(report));
  }
  const spread = ({ mean, worst }: Spread): string => `mean ${mean}, worst ${worst}`;
  if (moves) parts.push(`moves a map: ${spread(moves.yours)} (ours: ${spread(moves.ours)})`);
  if (report.uses) parts.push(`it uses ${describeUses(report.uses)}`);
  return `${parts.join("; ")}\n`;
}

export function describeReport(report: Report): string {
  const { skip, failure, stderr, notes } = report;
  if (skip) {
    const error = skip.stderr ? `\n${block(startOf("Its own error", skip.stderr, 30))}` : "";
    return `SKIP: this was not judged, and has no mark.\n  ${describeSkip(skip)}\n${error}`;
  }
  const details = failure ? describeFailure(report) : "";
  const remarks = paragraphs([
    stderr &&
    block(startOf(`The solution wrote to stderr, first on ${printable(stderr.case)}`, stderr.text)),
    ...notes.map((note) => `${inFull(note)}\n`),
  ]);
  const saved = paragraphs([failure?.saved && describeSaved(failure.saved)]);
  return details + remarks + saved + summarise(report);
}

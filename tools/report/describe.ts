// A report in words.
import { printable } from "../../lib/text.ts";
import { firstDifference, linesOf } from "../kit/compare.ts";
import { HAS_GROUPS } from "../running/kill.ts";
import type { Verdict } from "../running/run.ts";
import { block, excerpt } from "./block.ts";
import type { Failure, Report, Spread } from "./report.ts";
import { inFull, inSeconds } from "./words.ts";

function paragraphs(parts: readonly (string | undefined | false)[]): string {
  return parts.filter(Boolean).map((part) => `${part}\n`).join("");
}

function describeOutputs(
  { input, wanted, given }: Required<Pick<Failure, "input" | "wanted" | "given">>,
  verdict: Verdict,
): string[] {
  const hasOutput = given.trim() !== "";
  const centre = verdict === "WA" && hasOutput ? firstDifference(given, wanted) : undefined;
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

/** What the experiments found, the most telling first. */
function findingsOf({ cause, pattern, mistake }: Failure): string[] {
  return [cause, pattern, mistake].flatMap((finding) => finding ? [inFull(finding)] : []);
}

function describeFailure(failure: Failure, verdict: Verdict): string {
  const { input, wanted, given, stderr, saved } = failure;
  if (verdict === "CE") {
    return paragraphs([
      `CE: ${printable(failure.reason)}\n`,
      block("The compiler's message", stderr, 30),
    ]);
  }
  const shrunk = failure.shrunk ? ", shrunk" : "";
  return paragraphs([
    paragraphs([
      `${verdict} on ${printable(failure.case)}${shrunk}: ${failure.reason}`,
      ...findingsOf(failure),
    ]),
    ...wanted === undefined
      ? describeDialogue(failure)
      : describeOutputs({ input, wanted, given: given! }, verdict),
    stderr && block("From stderr", stderr),
    saved &&
    `Saved as ${saved.file}. Run it again:\n  ${saved.rerun}\nWatch it:\n  ${saved.replay}\n`,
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
  return `${parts.join("; ")}\n`;
}

export function describeReport(report: Report): string {
  const { verdict, failure, stderr, notes } = report;
  const details = failure ? describeFailure(failure, verdict) : "";
  const remarks = paragraphs([
    stderr &&
    block(`The solution wrote to stderr, first on ${printable(stderr.case)}`, stderr.text),
    ...notes.map((note) => `${inFull(note)}\n`),
  ]);
  return details + remarks + summarise(report);
}

// This file sums up a class in a table for the screen, and in a CSV file for a spreadsheet.
import { printable } from "../../lib/text.ts";
import type { Unused } from "../judging/programs/unused.ts";
import { counted } from "../kit/wording.ts";
import { describeUses } from "./describe.ts";
import type { Report } from "./report.ts";
import { describeSkip } from "./skip_words.ts";
import { inSeconds, inShort } from "./words.ts";

const LONGEST_REASON = 70;
const WIDE =
  /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}\uff01-\uff60]/gu;

/** This picks the one line that best explains a report. */
function reasonOf({ verdict, skip, failure, notes, passesVariant }: Report): string {
  if (skip) {
    return describeSkip(skip) + (skip.firstError ? `. Its own error: ${skip.firstError}` : "");
  }
  if (!failure) return "";
  const { cause, mistake, pattern, reason, firstError } = failure;
  if (verdict === "CE") return firstError ?? reason;
  const variant = notes.find(({ kind }) => kind === "variant" && passesVariant);
  const threshold = notes.find(({ kind }) => kind === "threshold" || kind === "stays-large");
  const finding = variant ?? mistake ?? cause ?? threshold ?? pattern;
  return finding ? inShort(finding) : reason;
}

/** These remarks tell the coach how the program was built and tested. */
function remarksOn({ notes, partOf }: Report): string[] {
  const told = notes.filter(({ kind }) => kind === "compiles-with" || kind === "invalid-test").map(
    inShort,
  );
  return partOf ? [...told, `also a part of ${describeUses(partOf)}`] : told;
}

/** The column has the reason, and then the remarks in brackets. */
function lastColumn(reason: string, remarks: readonly string[]): string {
  return remarks.length > 0 ? `${reason} (${remarks.join("; ")})`.trimStart() : reason;
}

function hasRun({ verdict }: Report): boolean {
  return verdict !== "CE" && verdict !== "SKIP";
}

function secondsOf(report: Report): number | undefined {
  return hasRun(report) ? report.chargedSeconds ?? report.slowestSeconds : undefined;
}

/** Without --all the judging stops at the first failure, so a count of passes would mislead. */
function casesColumn(report: Report, all: boolean): string {
  const { verdict, passed, cases, notRun } = report;
  if (!hasRun(report)) return "-";
  if (verdict !== "AC" && !all) return `stopped at ${passed + 1} of ${cases}`;
  return `${passed}/${cases}${notRun > 0 ? ` (${notRun} not run)` : ""}`;
}

function widthOf(text: string): number {
  return [...text].length + (text.match(WIDE)?.length ?? 0);
}

export function describeClass(
  reports: readonly Report[],
  { all, folder, unused }: { all: boolean; folder: string; unused: readonly Unused[] },
): string {
  const rows = [
    ["Verdict", all ? "Passed" : "Cases", "Time", "Memory", "File", "Reason"],
    ...reports.map((report) => {
      const [seconds, reason] = [secondsOf(report), printable(reasonOf(report))];
      // The coach must fix a SKIP, so we never cut its reason short.
      const isCut = reason.length > LONGEST_REASON && !report.skip;
      const uses = report.uses ? [`uses ${describeUses(report.uses)}`] : [];
      return [
        report.verdict,
        casesColumn(report, all),
        seconds === undefined ? "-" : inSeconds(seconds),
        report.peakMegabytes === undefined ? "-" : `${Math.ceil(report.peakMegabytes)} MB`,
        printable(report.file!),
        lastColumn(isCut ? `${reason.slice(0, LONGEST_REASON - 1)}…` : reason, [
          ...uses,
          ...remarksOn(report),
        ]),
      ];
    }),
  ];
  const widths = rows[0].map((_, i) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[i])), 0)
  );
  const lines = rows.map((row) =>
    row.map((cell, i) => cell + " ".repeat(widths[i] - widthOf(cell))).join("  ").trimEnd()
  );
  lines.push("");
  if (unused.length > 0) lines.push(describeUnused(unused));
  if (reports[0]?.seed !== undefined) {
    lines.push(`The cases are those of --seed ${reports[0].seed}.`);
  }
  lines.push(`The reports are in ${printable(folder)}`);
  return lines.map((line) => `${line}\n`).join("");
}

/**
 * Files with the same ending share a line. The shortest list comes first, so that many essays do
 * not hide one program.
 */
export function describeUnused(unused: readonly Unused[]): string {
  const kindOf = ({ endings, hasToolsWork }: Unused): string =>
    endings.map((ending) => ending || "no ending").join(" ") ||
    (hasToolsWork ? "made or named by a tool" : "empty");
  const lines = [...Map.groupBy(unused, kindOf)].sort(([, a], [, b]) => a.length - b.length)
    .map(([kind, group]) => {
      const names = group.map(({ path, isFolder }) => isFolder ? `${path}/` : path);
      return `  ${printable(`${kind}: ${names.join(", ")}`)}\n`;
    });
  return `Not judged, and not used by any program:\n${lines.join("")}`;
}

/** A spreadsheet reads a text such as "=1+1" as a formula, unless an apostrophe comes first. */
function csvField(value: string | number | undefined): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The text begins with a BOM, because Excel does not read UTF-8 without one. */
export function formatCsv(reports: readonly Report[], problem: string): string {
  const rows = reports.map((report) => {
    const { file, verdict, passed, cases, notRun, peakMegabytes } = report;
    const seconds = secondsOf(report);
    const stop = notRun > 0 && hasRun(report) ? `${counted(notRun, "case")} not run; ` : "";
    const megabytes = peakMegabytes && Math.ceil(peakMegabytes);
    return [
      problem,
      file,
      verdict,
      report.skip ? undefined : passed, // A spreadsheet would take 0 for a mark.
      cases,
      seconds && +seconds.toFixed(2),
      megabytes,
      lastColumn(stop + reasonOf(report), remarksOn(report)),
      report.reportFile,
      report.uses?.join(", "),
    ];
  });
  const head = "problem file verdict passed cases seconds megabytes reason report uses".split(" ");
  return `\ufeff${[head, ...rows].map((row) => `${row.map(csvField).join(",")}\r\n`).join("")}`;
}

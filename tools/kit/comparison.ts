// This file compares a solution's output with the right one. The verdict, the report and the replay
// all use this one comparison.
import type { Place } from "../../lib/errors.ts";
import { completed, firstDifference, linesOf, type Outputs } from "./compare.ts";
import { counted } from "./wording.ts";

/** The comparison needs to know this much about a problem's outputs. */
export interface OutputRules {
  /** `things` are the symbols that may be missing or extra. `blank` is a cell with none of them. */
  readonly things: string;
  readonly blank: string;
  /** This says how a wrong output differs from the wanted one, in the problem's own words. */
  describeDifference(given: string, wanted: string, wasStopped?: boolean): string;
}

/** This is true if a run with this verdict has crashed or was killed. */
export function isStop(verdict: string): boolean {
  return ["TLE", "MLE", "RE"].includes(verdict);
}

/** A mark stands for a cell that is printed wrongly. */
interface Mark {
  readonly cell: number;
  readonly kind: "missing" | "extra" | "wrong";
  /** This is the symbol that is missing, extra or wrong. */
  readonly symbol: string;
}

export type OutputComparison =
  | { readonly kind: "right" }
  /** The run was stopped, but its output so far is right. `at` is the first missing place. */
  | { readonly kind: "unfinished"; readonly at: Place }
  | {
    readonly kind: "wrong";
    /** The first difference is here. */
    readonly at: Place;
    readonly fault: string;
    readonly marks: Readonly<Record<Mark["kind"], number>>;
  };

/** This gives the cells that differ. It gives none unless the output has the grid's shape. */
export function* marksOf(outputs: Outputs, { things, blank }: OutputRules): Generator<Mark> {
  const whole = outputs.wasStopped ? completed(outputs.given, outputs.wanted) : outputs.given;
  const [given, wanted] = [linesOf(whole), linesOf(outputs.wanted)];
  const columns = wanted[0].length;
  const isRow = (line: string, row: number): boolean =>
    line.length === columns &&
    (line === wanted[row] || [...things, blank].some((symbol) => line.includes(symbol)));
  const isGrid = [...things, blank].some((symbol) => outputs.wanted.includes(symbol));
  if (!isGrid || given.length !== wanted.length || !given.every(isRow)) return;

  for (const [row, line] of given.entries()) {
    for (let column = 0; column < columns && line !== wanted[row]; column++) {
      const [found, right] = [line[column], wanted[row][column]];
      if (found === right) continue;
      const cell = row * columns + column;
      if (found === blank && things.includes(right)) yield { cell, kind: "missing", symbol: right };
      else if (right === blank && things.includes(found)) {
        yield { cell, kind: "extra", symbol: found };
      } else yield { cell, kind: "wrong", symbol: found };
    }
  }
}

export function compareOutputs(outputs: Outputs, rules: OutputRules): OutputComparison {
  const { given, wanted, wasStopped } = outputs;
  const difference = firstDifference(given, wanted);
  if (!difference) return { kind: "right" };
  const at = { line: difference.line, column: difference.column };
  if (wasStopped && !firstDifference(completed(given, wanted), wanted)) {
    return { kind: "unfinished", at };
  }

  const marks = { missing: 0, extra: 0, wrong: 0 };
  for (const { kind } of marksOf(outputs, rules)) marks[kind]++;
  return { kind: "wrong", at, fault: rules.describeDifference(given, wanted, wasStopped), marks };
}

/** The text is empty if no cell is marked. */
export function describeMarks(marks: Readonly<Record<Mark["kind"], number>>): string {
  const parts = Object.entries(marks).filter(([, count]) => count > 0).map(([kind, count]) =>
    `${count.toLocaleString("en")} ${kind === "wrong" ? "with another symbol" : kind}`
  );
  const cells = counted(marks.missing + marks.extra + marks.wrong, "cell");
  return parts.length > 0 ? `Wrong in ${cells}: ${parts.join(", ")}.` : "";
}

export function describeComparison(comparison: OutputComparison): string {
  if (comparison.kind === "right") return "Your output is right.";
  if (comparison.kind === "unfinished") {
    const { line, column } = comparison.at;
    const lost = "Output that is not flushed is lost when a program crashes or is stopped.";
    if (line === 1 && column === 1) return `No output had arrived. ${lost}`;
    const where = column === 1
      ? `after row ${line - 1}`
      : `in row ${line}, after column ${column - 1}`;
    return `Its output stops ${where}. All that had arrived is right. ${lost}`;
  }
  return `Your output is wrong: ${comparison.fault}. ${describeMarks(comparison.marks)}`.trim();
}

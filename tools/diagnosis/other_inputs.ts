// Experiments that change nothing but the input.
import type { Input } from "../../lib/text.ts";
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import { firstDifference } from "../kit/compare.ts";
import { Random } from "../kit/random.ts";
import type { RunOptions } from "../running/run.ts";
import type { Lab } from "./lab.ts";

const OTHER_INPUTS = 4;
export const RUNS_AGAIN = 3;

const OPENS_A_FILE =
  /\b(?:freopen|fopen|[io]?fstream|File\w*|\w+(?:Text)?File(?:Sync)?)\b(?!\(\s*(?:0|["']\/dev\/stdin))|\bopen\((?!0)/i;

function printedIn({ outputs, dialogue }: Trial): string {
  return outputs?.given.trim() ??
    dialogue!.transcript.filter((line) => line.startsWith(">")).join("\n");
}

export async function findIgnoredInput(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { problem, subject: { source } } = lab;
  const code = source?.text.replace(/^\s*(?:import|#include|\/\/|# ).*/gm, "");
  // A crash explains an empty output by itself, unless a missing file is what it crashes on.
  if (failure.verdict === "RE" && !OPENS_A_FILE.test(code ?? "")) return undefined;
  const printed = printedIn(failure);
  const answers = new Set([problem.answer(failure.input)]);
  for (const random = new Random(1); answers.size <= OTHER_INPUTS;) {
    const input = problem.study.small(random);
    if (answers.has(problem.answer(input))) continue;
    answers.add(problem.answer(input));
    const trial = await lab.run(input);
    if (!trial || trial.verdict === "TLE" || printedIn(trial) !== printed) return undefined;
  }

  const writer = code?.match(/PrintWriter|BufferedWriter|bufio\.NewWriter/)?.[0];
  const what = printed ? "the same" : "nothing";
  const sentences = [
    `It prints ${what} for ${answers.size} different inputs, whose answers differ.`,
    (code === undefined || OPENS_A_FILE.test(code)) &&
    "If it uses freopen or opens files, remove that: read stdin, and write to stdout.",
    !printed && writer && !/flush|close/i.test(code!) &&
    `Its source has a ${writer}, but no flush.`,
  ];
  return { kind: "ignores-input", text: sentences.filter(Boolean).join(" ") };
}

/** How many of a few runs of one input pass; nothing, if the budget ends first. */
export async function countPasses(
  input: Input,
  lab: Lab,
  changes?: Partial<RunOptions>,
  runs: number = RUNS_AGAIN,
): Promise<number | undefined> {
  let passes = 0;
  for (let i = 0; i < runs; i++) {
    const trial = await lab.run(input, changes);
    if (!trial) return undefined;
    if (trial.verdict === "AC") passes++;
    if (trial.verdict === "TLE") break;
  }
  return passes;
}

export async function findUnsteadiness(
  { input }: Trial,
  lab: Lab,
  runs: number = RUNS_AGAIN,
): Promise<Cause | undefined> {
  if (!await countPasses(input, lab, undefined, runs)) return undefined;
  const text = "It does not always do the same: this very case passed on another run.";
  return { kind: "unsteady", text };
}

export function findExitCode({ exitCode, outputs, dialogue }: Trial): Cause | undefined {
  const isRight = outputs
    ? !firstDifference(outputs.given, outputs.wanted)
    : !dialogue!.verdictAtEnd;
  if (!exitCode || !isRight) return undefined;
  const text =
    `Its output is right, but it ends with exit code ${exitCode}. The program must end with 0.`;
  return { kind: "exit-code", text };
}

export async function findLeftoverState(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { problem } = lab;
  const { input, verdict, dialogue } = failure;
  if (!problem.interactive || dialogue!.moves.length === 1) return undefined;
  // One that ends after a map has kept nothing: it has not read the next.
  const hasStopped = verdict === "WA" && dialogue!.moves.at(-1) === 0 && !dialogue!.refusal;
  const map = dialogue!.moves.length;
  if (hasStopped || await countPasses(problem.mapAlone(input, map - 1), lab) !== RUNS_AGAIN) {
    return undefined;
  }
  const text =
    `Map ${map} passes when it is the only map, so something is kept from an earlier map. Reset all your state before each map, and read each map to its end.`;
  return { kind: "leftover-state", text };
}

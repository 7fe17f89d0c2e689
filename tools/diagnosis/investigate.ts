// From a solution's score to its report: a failure is shrunk, saved and explained.
import { toText } from "../../lib/reader.ts";
import type { CaseSet } from "../judging/cases.ts";
import type { Failure, Report, Spread } from "../judging/report.ts";
import { saveFailure } from "../judging/save.ts";
import { type Judging, type Score, variantPassed } from "../judging/scores.ts";
import { runnerOf, type Trial } from "../judging/trial.ts";
import { describeMistake } from "../kit/mistake.ts";
import type { Problem } from "../kit/problem.ts";
import type { CompileError, Program } from "../running/compile.ts";
import type { Limits } from "../running/run.ts";
import { linesThatMatter } from "../running/stderr.ts";
import { nameMistake } from "./name_mistake.ts";
import { shrink } from "./shrink.ts";

/** A solution, and the words that name it on the judge's command line. */
export interface Submission {
  readonly file?: string;
  readonly words: readonly string[];
  readonly program: Program;
}

export interface Investigation extends Judging {
  readonly set: CaseSet;
  readonly shrinkSeconds: number;
}

/** The limit of most judges. */
const USUAL_MEGABYTES = 256;

const NO_OUTPUT =
  "The solution printed nothing. If it uses freopen or opens files, remove that: read stdin, and write to stdout.";

function spreadOf(values: readonly number[]): Spread {
  const sum = values.reduce((a, b) => a + b);
  return { mean: Math.round(sum / values.length), worst: values.reduce((a, b) => Math.max(a, b)) };
}

function rounded(value: number | undefined): number | undefined {
  return value && Math.round(value * 100) / 100;
}

function memoryNotes({ megabytes, failure }: Score, { memoryLimit }: Limits): string[] {
  if (memoryLimit) {
    return megabytes === undefined && !failure
      ? [`The limit of ${memoryLimit} MB was not checked, as memory was not measured.`]
      : [];
  }
  if (megabytes === undefined || megabytes <= USUAL_MEGABYTES) return [];
  const use = `It used ${Math.ceil(megabytes)} MB, and many judges allow ${USUAL_MEGABYTES}`;
  return [`${use}. Add --memory-limit with your judge's limit.`];
}

function mayHaveRecursed({ verdict, megabytes = 0 }: Trial): boolean {
  return (verdict === "RE" || verdict === "TLE") && megabytes > USUAL_MEGABYTES;
}

function printedNothing({ verdict, outputs, dialogue }: Trial): boolean {
  const printed = outputs
    ? outputs.given.trim() !== ""
    : dialogue!.transcript.some((line) => line.startsWith(">"));
  return verdict === "WA" && !printed;
}

function evidenceOf(trial: Trial, problem: Problem): Omit<Failure, "case" | "shrunk" | "saved"> {
  const { reason, stderr, input, outputs, dialogue } = trial;
  return {
    reason,
    input: toText(input),
    ...outputs,
    hidden: problem.interactive ? problem.reveal(input, dialogue!.moves.length - 1) : undefined,
    transcriptEnd: dialogue?.transcript.slice(-10).join("\n"),
    stderr: linesThatMatter(stderr),
  };
}

export async function investigate(
  submission: Submission,
  score: Score,
  { set, shrinkSeconds, ...judging }: Investigation,
): Promise<Report> {
  const { problem } = judging;
  const { file, program } = submission;
  const notes = memoryNotes(score, judging);
  const facts = {
    passed: score.passed,
    cases: set.count,
    seed: set.seed,
    slowestSeconds: score.seconds,
    cpuSeconds: rounded(score.cpuSeconds),
    peakMegabytes: rounded(score.megabytes),
    moves: problem.interactive
      ? { yours: spreadOf(score.moves.yours), ours: spreadOf(score.moves.ours) }
      : undefined,
  };
  if (!score.failure) return { file, verdict: "AC", ...facts, stderr: score.stderr, notes };

  const { trial } = score.failure;
  const lab = { problem, signal: judging.signal, run: runnerOf(problem, { ...judging, program }) };
  const { trial: small, outOfTime, thresholds } = await shrink(trial, {
    ...lab,
    seconds: shrinkSeconds,
  });
  const saved = saveFailure(small, submission.words, judging);
  const found = await nameMistake(problem, [small, trial], lab);
  const mistake = found && { name: found.name, text: describeMistake(found), mend: found.mend };
  const failure = {
    case: score.failure.case,
    shrunk: small !== trial,
    ...evidenceOf(small, problem),
    mistake,
    saved,
  };
  notes.push(...thresholds);
  if (outOfTime) {
    notes.push(
      `Shrinking stopped after ${shrinkSeconds} s. A larger --shrink-time may give a smaller case.`,
    );
  }
  if (mayHaveRecursed(small)) {
    notes.push("Endless recursion ends like this, as it must first fill a stack of up to 1 GiB.");
  }
  if (printedNothing(small)) notes.push(NO_OUTPUT);
  const variant = (await variantPassed(program, set.seed ?? 1, judging))?.variant;
  if (variant) {
    notes.push(
      `It passes the cases of ${variant.about}. If that is your judge, add --variant ${variant.name}.`,
    );
  }
  return { file, verdict: trial.verdict, ...facts, failure, passesVariant: variant?.name, notes };
}

export function compileErrorReport(
  file: string,
  { reason, message }: CompileError,
  set: CaseSet,
): Report {
  const failure = { case: "", reason, shrunk: false, input: "", stderr: message };
  return {
    file,
    verdict: "CE",
    passed: 0,
    cases: set.count,
    seed: set.seed,
    slowestSeconds: 0,
    failure,
    notes: [],
  };
}

// From a solution's score to its report: a failure is shrunk, saved and explained.
import { toText } from "../../lib/reader.ts";
import { printable } from "../../lib/text.ts";
import type { CaseSet } from "../judging/cases.ts";
import type { Failure, Report, Spread } from "../judging/report.ts";
import { saveFailure } from "../judging/save.ts";
import { type Judging, MOST_TIME_OUTS, type Score } from "../judging/scores.ts";
import { runTrial, type Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";
import { counted } from "../kit/wording.ts";
import type { Program, SourceFile } from "../running/compile.ts";
import type { Limits } from "../running/run.ts";
import { linesThatMatter } from "../running/stderr.ts";
import { diagnose } from "./diagnose.ts";
import { Lab, type Runner } from "./lab.ts";
import { findVariant } from "./variants.ts";

/** A solution, and the words that name it on the judge's command line. */
export interface Submission {
  /** Absent for a command. */
  readonly source?: SourceFile;
  readonly words: readonly string[];
  /** How the names of its saved files begin. */
  readonly prefix: string;
  readonly program: Program;
}

export interface Investigation extends Judging {
  readonly set: CaseSet;
  readonly shrinkSeconds: number;
}

/** The limit of most judges. */
const USUAL_MEGABYTES = 256;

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

function evidenceOf(trial: Trial, problem: Problem): Omit<Failure, "case" | "shrunk" | "saved"> {
  const { reason, stderr, input, outputs, dialogue } = trial;
  return {
    reason,
    input: toText(input),
    ...outputs,
    hidden: problem.interactive ? problem.reveal(input, dialogue!.moves.length - 1) : undefined,
    transcriptEnd: dialogue?.transcript.slice(-10).join("\n"),
    transcriptAtMove: dialogue?.linesToRefusedMove,
    stderr: linesThatMatter(stderr),
  };
}

export async function investigate(
  submission: Submission,
  score: Score,
  { set, shrinkSeconds, ...judging }: Investigation,
): Promise<Report> {
  const { problem } = judging;
  const { source, program, prefix, words } = submission;
  const file = source?.path;
  const notes = memoryNotes(score, judging);
  const notRun = set.count - score.passed - score.failed;
  if (judging.all && notRun > 0) {
    notes.push(
      `After ${MOST_TIME_OUTS} time-outs, the last ${counted(notRun, "case")} did not run.`,
    );
  }
  if (score.passedAlone) {
    const name = printable(score.passedAlone);
    notes.push(
      `It timed out on ${name} beside other runs, and passed that case alone. The later cases ran one at a time.`,
    );
  }
  if (score.failure && !source && judging.jobs > 1 && set.count > 1) {
    notes.push(
      `Its runs shared your folder, ${judging.jobs} at a time. If it writes a file there, that may be the cause: judge it without --jobs.`,
    );
  }
  const hasWaited = score.seconds > judging.timeLimit && score.timeOuts === 0;
  const facts = {
    passed: score.passed,
    cases: set.count,
    notRun,
    seed: set.seed,
    slowestSeconds: score.seconds,
    chargedSeconds: hasWaited ? rounded(score.charged) : undefined,
    cpuSeconds: rounded(score.cpuSeconds),
    peakMegabytes: rounded(score.megabytes),
    moves: problem.interactive
      ? { yours: spreadOf(score.moves.yours), ours: spreadOf(score.moves.ours) }
      : undefined,
  };
  if (!score.failure) return { file, verdict: "AC", ...facts, stderr: score.stderr, notes };

  const { case: failedCase, trial } = score.failure;
  const runner: Runner = (input, changes) =>
    runTrial(problem, { input }, { ...judging, program, ...changes });
  const lab = new Lab({ ...judging, runner, program, source });
  const { trial: small, name, thresholds, ...findings } = await diagnose(trial, lab, {
    shrinkSeconds,
    passes: score.smallPasses,
    heaviest: set.heaviest,
  });
  const asItIs = shrinkSeconds === 0 ? ["--shrink-time", "0"] : [];
  const failure = {
    case: name ?? failedCase.name,
    shrunk: !name && small !== trial,
    ...evidenceOf(small, problem),
    ...findings,
    saved: saveFailure(small, {
      prefix,
      caseName: failedCase.name,
      solution: [...asItIs, ...words],
      findings,
    }, judging),
  };
  notes.push(...thresholds, ...lab.notes);
  if (failedCase.isUnpromised) {
    const { when } = problem.unpromised!;
    notes.push(
      `It passes every case but some where ${when}, which are run last.` +
        " The original statement does not say that there are such cases, so your own judge may have none.",
    );
  }
  const variant = failedCase.isUnpromised
    ? undefined
    : await findVariant(program, set.seed ?? 1, judging);
  if (variant) notes.push(variant.note);
  return { file, verdict: trial.verdict, ...facts, failure, passesVariant: variant?.name, notes };
}

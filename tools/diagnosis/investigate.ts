// This file turns a solution's score into its report. It shrinks and explains a failure.
import { toText } from "../../lib/reader.ts";
import type { CaseSet } from "../judging/cases.ts";
import { type Judging, MOST_TIME_OUTS, type Score } from "../judging/scores.ts";
import { runTrial, type Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";
import { type Cause, type Note, type Task, WELL_OVER } from "../report/findings.ts";
import type { Failure, Report, Spread } from "../report/report.ts";
import type { SourceFile } from "../running/languages/language.ts";
import { withOwnNames } from "../running/own_names.ts";
import type { Program } from "../running/program.ts";
import type { Limits } from "../running/run.ts";
import { linesThatMatter } from "../running/stderr.ts";
import { diagnose, diagnoseInvalid } from "./diagnose.ts";
import { Lab, type Runner } from "./lab.ts";
import { findVariant } from "./variants.ts";

/** This is a solution that can be run. */
interface Submission {
  /** A command has no source. */
  readonly source?: SourceFile;
  readonly program: Program;
}

export interface Investigation extends Judging {
  readonly set: CaseSet;
  readonly shrinkSeconds: number;
}

/** Most judges have this memory limit. */
const USUAL_MEGABYTES = 256;

function spreadOf(values: readonly number[]): Spread {
  const sum = values.reduce((a, b) => a + b);
  return { mean: Math.round(sum / values.length), worst: values.reduce((a, b) => Math.max(a, b)) };
}

function rounded(value: number | undefined): number | undefined {
  return value && Math.round(value * 100) / 100;
}

function memoryNotes({ megabytes, failure }: Score, limits: Limits, cause?: Cause): Note[] {
  const limit = limits.memoryLimit;
  if (limit) {
    return megabytes === undefined && !failure ? [{ kind: "unchecked-memory", limit }] : [];
  }
  // An endless recursion takes as much memory as we give it stack.
  if (!megabytes || megabytes <= USUAL_MEGABYTES || cause?.kind === "recursion") return [];
  return [{ kind: "much-memory", megabytes: Math.ceil(megabytes), usual: USUAL_MEGABYTES }];
}

function countNotRun({ passed, failed }: Score, { count }: CaseSet): number {
  return count - passed - failed;
}

/** These notes tell the user how the cases were run, where that may matter. */
function judgingNotes({ source }: Submission, score: Score, judging: Investigation): Note[] {
  const { set, all, jobs } = judging;
  const notes: Note[] = [];
  if (source?.version) notes.push({ kind: "compiles-with", flag: source.version });
  const notRun = countNotRun(score, set);
  if (all && notRun > 0) {
    const timeOuts = score.timeOuts >= MOST_TIME_OUTS ? MOST_TIME_OUTS : undefined;
    notes.push({ kind: "not-run", timeOuts, cases: notRun });
  }
  if (score.failedInvalid) {
    notes.push({
      kind: "invalid-test",
      case: score.failedInvalid.name,
      fault: score.failedInvalid.fault!,
    });
  }
  if (score.passedAlone) notes.push({ kind: "passed-alone", case: score.passedAlone });
  if (score.failure && !source && jobs > 1 && set.count > 1) {
    notes.push({ kind: "shared-folder", jobs });
  }
  return notes;
}

function figuresOf(
  score: Score,
  { set, problem, timeLimit }: Investigation,
): Omit<Report, "verdict" | "notes"> {
  const hasWaited = score.seconds > (score.timeOuts === 0 ? timeLimit : WELL_OVER * score.charged);
  return {
    passed: score.passed,
    cases: set.count,
    notRun: countNotRun(score, set),
    seed: set.seed,
    slowestSeconds: score.seconds,
    chargedSeconds: hasWaited ? rounded(score.charged) : undefined,
    cpuSeconds: rounded(score.cpuSeconds),
    peakMegabytes: rounded(score.megabytes),
    moves: problem.interactive
      ? { yours: spreadOf(score.moves.yours), ours: spreadOf(score.moves.ours) }
      : undefined,
  };
}

function evidenceOf(
  trial: Trial,
  problem: Problem,
  { files }: Program,
): Omit<Failure, "case" | "shrunk"> {
  const { reason, input } = trial;
  const stderr = withOwnNames(linesThatMatter(trial.stderr), files);
  const common = { reason, input: toText(input), stderr };
  if (trial.kind === "batch") {
    const { wanted, given, isEndless, comparison } = trial;
    return { ...common, wanted, given, isEndless, comparison };
  }
  const { moves, transcript, linesToRefusedMove } = trial.dialogue;
  return {
    ...common,
    hidden: problem.interactive ? problem.reveal(input, moves.length - 1) : undefined,
    transcript: transcript.map((line) => `${line}\n`).join(""),
    transcriptEnd: transcript.slice(-10).join("\n"),
    transcriptAtMove: linesToRefusedMove,
  };
}

export function labFor({ source, program }: Submission, judging: Judging): Lab {
  const runner: Runner = (input, { problem = judging.problem, ...changes }) =>
    runTrial(problem, { input }, { ...judging, program, ...changes });
  // The runs of a command share a folder. They go one at a time, so that a clash between them does
  // not look like a bug.
  return new Lab({ ...judging, runner, program, source, jobs: source ? judging.jobs : 1 });
}

export async function investigate(
  submission: Submission,
  score: Score,
  investigation: Investigation,
): Promise<Report> {
  const { set, shrinkSeconds, ...judging } = investigation;
  const { problem } = judging;
  const figures = { file: submission.source?.path, ...figuresOf(score, investigation) };
  const ofJudging = judgingNotes(submission, score, investigation);
  if (!score.failure) {
    const notes = [...memoryNotes(score, judging), ...ofJudging];
    const stderr = score.stderr &&
      { ...score.stderr, text: withOwnNames(score.stderr.text, submission.program.files) };
    return { ...figures, verdict: "AC", stderr, notes };
  }

  const { case: failedCase, trial: first } = score.failure;
  const lab = labFor(submission, judging);
  const options = { shrinkSeconds, passes: score.smallPasses, heaviest: set.heaviest };
  const explain = failedCase.fault && !problem.interactive ? diagnoseInvalid : diagnose;
  const { trial, name, ...findings } = await explain(first, lab, options);
  if (failedCase.isUnpromised) lab.note({ kind: "unpromised", when: problem.unpromised!.when });
  const mayFitVariant = !failedCase.isUnpromised && findings.cause?.kind !== "unsteady";
  const variant = mayFitVariant ? await findVariant(trial, lab) : undefined;
  if (variant) lab.note(variant);

  // A pattern and a variant say how many cases they rest on, so they need no "cut short" note.
  const done: Task[] = [];
  if (findings.pattern) done.push("pattern");
  if (variant) done.push("variant");
  const { thresholds, ...onFailure } = findings;
  return {
    ...figures,
    verdict: first.verdict,
    failure: {
      case: name ?? failedCase.name,
      shrunk: !name && trial.input !== first.input,
      ...evidenceOf(trial, problem, submission.program),
      ...onFailure,
    },
    passesVariant: variant?.except ? undefined : variant?.name,
    notes: [
      ...thresholds,
      ...lab.notes(done),
      ...memoryNotes(score, judging, findings.cause),
      ...ofJudging,
    ],
  };
}

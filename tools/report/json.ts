// A report for --json: each finding has its words beside its values, and each note is a sentence.
import type { Skip } from "../judging/skip.ts";
import { describeMistake } from "../kit/mistake.ts";
import type { Cause, Mistake, Pattern } from "./findings.ts";
import type { Failure, Report } from "./report.ts";
import { describeSkip } from "./skip_words.ts";
import { inFull } from "./words.ts";

interface FailureJson extends Omit<Failure, "transcript"> {
  readonly cause?: Cause & { readonly text: string };
  readonly pattern?: Pattern & { readonly text: string };
  readonly mistake?: Mistake & { readonly text: string };
}

export interface ReportJson extends Omit<Report, "notes"> {
  readonly skip?: Skip & { readonly text: string };
  readonly failure?: FailureJson;
  readonly notes: readonly string[];
}

function failureToJson({ transcript: _inItsFile, ...failure }: Failure): FailureJson {
  const { cause, pattern, mistake } = failure;
  return {
    ...failure,
    cause: cause && { ...cause, text: inFull(cause) },
    pattern: pattern && { ...pattern, text: inFull(pattern) },
    mistake: mistake && { ...mistake, text: describeMistake(mistake) },
  };
}

export function toJson(report: Report): ReportJson {
  const { skip, failure, notes } = report;
  return {
    ...report,
    skip: skip && { ...skip, text: describeSkip(skip) },
    failure: failure && failureToJson(failure),
    notes: notes.map(inFull),
  };
}

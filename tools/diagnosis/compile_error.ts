// This file makes the report on a source that does not compile.
import type { CaseSet } from "../judging/cases.ts";
import { nothingRun, type Report } from "../report/report.ts";
import type { SourceFile } from "../running/languages/language.ts";
import { withOwnNames } from "../running/own_names.ts";
import type { CompileError } from "../running/program.ts";

export function compileErrorReport(source: SourceFile, error: CompileError, set: CaseSet): Report {
  const message = withOwnNames(error.message, error.files);
  const isClang = message.includes("'bits/stdc++.h' file not found");
  return {
    file: source.path,
    verdict: "CE",
    ...nothingRun(set),
    failure: {
      case: "",
      reason: error.reason,
      shrunk: false,
      input: "",
      stderr: message,
      firstError: source.language.messages.error.exec(message)?.[0].trim(),
    },
    notes: isClang ? [{ kind: "no-gnu-header" }] : [],
  };
}

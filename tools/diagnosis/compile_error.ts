// The report on a source that does not compile. It names a flag only if the source compiles with it.
import type { CaseSet } from "../judging/cases.ts";
import type { Note } from "../report/findings.ts";
import { nothingRun, type Report } from "../report/report.ts";
import { compile, type CompileError, type SourceFile } from "../running/compile.ts";
import { withOwnNames } from "../running/own_names.ts";

/** As GCC, clang and javac; the linker; Rust and Deno; Python and Node; and Go state an error. */
const ERROR_LINE =
  /(?:^\S.*:\d+: (?:fatal )?error:|undefined reference to|^error[:[]|^(?:Sorry: )?\w*Error:|^\S+\.go:\d).*/m;

async function adviceOn(
  source: SourceFile,
  { message, timedOut }: CompileError,
  signal: AbortSignal,
): Promise<Note[]> {
  if (timedOut) return [];
  if (message.includes("'bits/stdc++.h' file not found")) return [{ kind: "no-gnu-header" }];
  for (const flag of source.language.otherFlags ?? []) {
    const built = await compile({ ...source, flags: [...source.flags, flag] }, signal);
    if ("command" in built) return [{ kind: "compiles-with", flag }];
  }
  return [];
}

export async function compileErrorReport(
  source: SourceFile,
  error: CompileError,
  { set, signal }: { set: CaseSet; signal: AbortSignal },
): Promise<Report> {
  const message = withOwnNames(error.message, error.files);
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
      firstError: ERROR_LINE.exec(message)?.[0].trim(),
    },
    notes: await adviceOn(source, error, signal),
  };
}

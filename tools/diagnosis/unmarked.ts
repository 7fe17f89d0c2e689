// A failure that may not be the student's fault gets no mark.
import { checkLanguage } from "../judging/machine.ts";
import { doubtAboutMissing } from "../judging/programs/missing.ts";
import { inClassFolder } from "../judging/programs/owners.ts";
import type { BuiltRow } from "../judging/programs/rows.ts";
import type { Judging, Score } from "../judging/scores.ts";
import { ownErrorOf, type Skip, skipForDoubt } from "../judging/skip.ts";
import { runTrial, type Trial } from "../judging/trial.ts";
import type { Doubt } from "../running/languages/language.ts";
import { checkRoom } from "../running/scratch.ts";
import { linesThatMatter } from "../running/stderr.ts";

/** A broken compiler or runtime gives these verdicts too. */
const MAY_BE_MACHINES = ["CE", "RE", "TLE"];

/** A script may need a module that it imports under `try`. A run with that module shows this. */
async function doubtAboutOptional(
  { optional }: BuiltRow,
  failed: Trial,
  judging: Judging,
): Promise<Doubt | undefined> {
  if (!optional || optional.files.length === 0) return undefined;
  const program = await optional.build();
  if (program.kind === "error") return undefined;
  const { verdict } = await runTrial(judging.problem, failed, { ...judging, program });
  return verdict === "AC" ? { why: "under-try", files: optional.files } : undefined;
}

/** `score` is `undefined` if the row did not compile. */
export async function whyUnmarked(
  row: BuiltRow,
  score: Score | undefined,
  judging: Judging,
): Promise<Skip | undefined> {
  const trial = score?.failure?.trial;
  if (score && !trial) return undefined;
  const stderr = trial?.verdict === "RE" ? trial.stderr : undefined;
  const failed = { ...row, crash: stderr && linesThatMatter(stderr) };
  if (stderr) checkRoom(stderr.end, row.source.text);

  if (MAY_BE_MACHINES.includes(trial?.verdict ?? "CE")) {
    const skip = await checkLanguage(row.source.language, judging.signal);
    if (skip) return { ...skip, ...ownErrorOf(failed) };
  }
  const doubt = (trial && await doubtAboutOptional(row, trial, judging)) ??
    (stderr && (doubtAboutMissing(stderr.end, row) ?? row.doubtAboutCrash?.(stderr.end)));
  if (doubt) return skipForDoubt(inClassFolder(doubt, row), failed);
  if (row.mayBePartOf) return skipForDoubt({ why: "part", files: [row.mayBePartOf] }, failed);
}

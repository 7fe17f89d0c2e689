// Experiments that change nothing but the input, or nothing at all.
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { Random } from "../kit/random.ts";
import type { Cause } from "../report/findings.ts";
import type { Changes, Lab } from "./lab.ts";

const OTHER_INPUTS = 4;
const RUNS_AGAIN = 3;
/** A case that takes longer than this, in seconds, is run again just once. */
const LONG_RUN = 0.3;

const OPENS_A_FILE =
  /\b(?:freopen|fopen|[io]?fstream|File\w*|\w+(?:Text)?File(?:Sync)?)\b(?!\(\s*(?:0|["']\/dev\/stdin))|\bopen\((?!0)/i;

function printedIn(trial: Trial): string {
  if (trial.kind === "batch") return trial.given.trim();
  return trial.dialogue.transcript.filter((line) => line.startsWith(">")).join("\n");
}

/** Its source with no imports and no lines of comment. Nothing, for a command. */
function codeOf({ subject }: Lab): string | undefined {
  return subject.source?.text.replace(/^\s*(?:import|#include|\/\/|# ).*/gm, "");
}

export async function findIgnoredInput(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { problem } = lab;
  const printed = printedIn(failure);
  const answers = new Set([problem.answer(failure.input)]);
  for (const random = new Random(1); answers.size <= OTHER_INPUTS;) {
    const input = problem.study.small(random);
    const answer = problem.answer(input);
    if (answers.has(answer)) continue;
    answers.add(answer);
    const trial = await lab.run(input);
    if (!trial || trial.verdict === "TLE" || printedIn(trial) !== printed) return undefined;
  }

  const code = codeOf(lab);
  const lacksFlush = !printed && code !== undefined && !/flush|close/i.test(code);
  return {
    kind: "ignores-input",
    inputs: answers.size,
    printsNothing: !printed,
    mayOpenFiles: code === undefined || OPENS_A_FILE.test(code),
    unflushedWriter: lacksFlush
      ? /PrintWriter|BufferedWriter|bufio\.NewWriter/.exec(code)?.[0]
      : undefined,
  };
}

/** A crash explains an empty output by itself, unless a missing file is what it crashes on. */
export async function findMissingFile(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  return OPENS_A_FILE.test(codeOf(lab) ?? "") ? await findIgnoredInput(failure, lab) : undefined;
}

/** How a few runs of one input end. Nothing, if they are cut short. */
export async function steadily(
  input: Input,
  lab: Lab,
  changes?: Changes,
): Promise<"passes" | "fails" | "differs" | undefined> {
  const passes = new Set<boolean>();
  for (let i = 0; i < RUNS_AGAIN; i++) {
    const trial = await lab.run(input, changes);
    if (!trial) return undefined;
    passes.add(trial.verdict === "AC");
    if (trial.verdict !== "AC" && trial.charged > LONG_RUN) break;
  }
  if (passes.size > 1) return "differs";
  return passes.has(true) ? "passes" : "fails";
}

export async function findUnsteadiness({ input }: Trial, lab: Lab): Promise<Cause | undefined> {
  const again = await steadily(input, lab);
  return again === "passes" || again === "differs" ? { kind: "unsteady" } : undefined;
}

export function findExitCode(failure: Trial): Cause | undefined {
  const isRight = failure.kind === "batch"
    ? failure.comparison.kind === "right"
    : !failure.dialogue.verdictAtEnd;
  return isRight && failure.exitCode ? { kind: "exit-code", code: failure.exitCode } : undefined;
}

export async function findLeftoverState(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { problem } = lab;
  if (!problem.interactive || failure.kind !== "dialogue") return undefined;
  const { moves, refusal, progress } = failure.dialogue;
  const map = moves.length;
  // One that ends after a map has kept nothing: it has not read the next.
  const hasStopped = failure.verdict === "WA" && progress.moves === 0 && !refusal;
  if (map === 1 || hasStopped) return undefined;
  const alone = await steadily(problem.someMaps(failure.input, map - 1, map), lab);
  return alone === "passes" ? { kind: "leftover-state", map } : undefined;
}

// This file explains a dialogue that makes no progress. A line may be stuck in a buffer, or the
// solution may wait for us, or its moves may go round in a loop.
import { printedBy } from "../cli/system.ts";
import type { DialogueTrial, Trial } from "../judging/trial.ts";
import type { Cause } from "../report/findings.ts";
import { isCOrCpp } from "../running/languages/mod.ts";
import type { Program } from "../running/program.ts";
import type { Lab, Subject } from "./lab.ts";
import { activityIn } from "./slow.ts";

/** If another run has gone further than the failing one, this gives its first new line. */
function lineAfter({ dialogue }: DialogueTrial, other: Trial | undefined): string | undefined {
  const { transcript } = dialogue;
  const longer = other?.kind === "dialogue" ? other.dialogue.transcript : [];
  if (!transcript.every((line, i) => line === longer[i])) return undefined;
  return longer[transcript.length]?.slice(">".length);
}

/**
 * This tries to turn off the buffer of the program's stdout, which cannot always be done from
 * outside. `isSure` is true if we know that it has worked.
 */
function unbuffered({ program, source }: Subject): { program: Program; isSure: boolean } {
  const stdbuf = printedBy(["stdbuf", "--version"]) ? ["stdbuf", "-o0"] : [];
  const usesStdio = isCOrCpp(source) && !source!.text.includes("sync_with_stdio");
  return {
    program: {
      ...program,
      command: [...stdbuf, ...program.command],
      env: { ...program.env, PYTHONUNBUFFERED: "1" },
    },
    isSure: source?.language.name === "Python" || usesStdio && stdbuf.length > 0,
  };
}

export async function explainSilence(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  if (failure.kind !== "dialogue" || activityIn(failure) === "computing") return undefined;
  const { transcript, unended, progress } = failure.dialogue;
  if (unended) return { kind: "unflushed", line: unended, needs: "line-break" };

  const { program, isSure } = unbuffered(lab.subject);
  const shown = lineAfter(failure, await lab.run(failure.input, { program }));
  if (shown) return { kind: "unflushed", line: shown, needs: "no-buffer" };

  const closed = await lab.run(failure.input, { endInputAt: transcript.length });
  const late = lineAfter(failure, closed);
  const goesOn = closed && (closed.verdict !== "TLE" || late || activityIn(closed) === "computing");
  if (!goesOn) return undefined;
  // If it has sent this kind of line before, it does flush such lines. Then the late line is only
  // its reaction to the end of its input.
  const isNewKind = late && !transcript.some((line) => line.startsWith(`>${late.split(" ")[0]}`));
  if (isNewKind && !isSure) return { kind: "unflushed", line: late, needs: "closed-input" };
  return { kind: "stuck", how: "waiting", progress, mayBeBuffered: !isSure };
}

/** A loop is a round of at most this many moves, which fills the second half of a map's moves. */
const LONGEST_ROUND = 1000;

export function findLoop(failure: Trial): Cause | undefined {
  if (failure.kind !== "dialogue") return undefined;
  const { transcript, progress } = failure.dialogue;
  const late = transcript.filter((line) => line.startsWith(">"))
    .slice(-Math.floor(progress.moves / 2));
  for (let round = 1; round <= LONGEST_ROUND; round++) {
    if (late.every((line, i) => i < round || line === late[i - round])) {
      return { kind: "stuck", how: "repeating", moves: late.length, round };
    }
  }
}

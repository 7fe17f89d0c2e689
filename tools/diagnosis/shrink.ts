// Makes a failing case smaller, while it stays valid and keeps its verdict.
import { createHash } from "node:crypto";
import { toText } from "../../lib/reader.ts";
import { showProgress } from "../../lib/script.ts";
import { encode } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import type { Changes, Lab } from "./lab.ts";
import type { Measures } from "./thresholds.ts";

export interface Shrunk {
  readonly trial: Trial;
  /** The measures of each smaller case that passed. */
  readonly passed: readonly Measures[];
}

/** A solution never sees the maps after the one that it fails, so the run is the same without them. */
export function withoutLaterMaps(failure: Trial, { problem }: Lab): Trial {
  if (!problem.interactive || failure.kind !== "dialogue") return failure;
  const input = problem.someMaps(failure.input, 0, failure.dialogue.moves.length);
  // The referee's reason counts the maps, so it is asked again.
  const dialogue = problem.dialogue(input);
  const own = failure.dialogue.transcript.filter((line) => line.startsWith(">"));
  dialogue.begin();
  dialogue.hear(encode(own.map((line) => `${line.slice(1)}\n`).join("")));
  const refusal = dialogue.referee.verdictAtEnd();
  const reason = refusal?.verdict === failure.verdict ? refusal.reason : failure.reason;
  return { ...failure, input, reason };
}

/** Shorter or, at the same length, with more empty cells. Shrinking ends, as each step is simpler. */
function isSimpler(text: string, than: string): boolean {
  if (text.length !== than.length) return text.length < than.length;
  return text.replaceAll(".", "").length < than.replaceAll(".", "").length;
}

/** Shrinks for as long as the lab's budget lasts. `changes` are for each run. */
export async function shrink(
  failure: Trial,
  lab: Lab,
  changes?: Changes,
): Promise<Shrunk> {
  const { problem } = lab;
  const isFair = lab.fairBeside(failure);
  const tried = new Set<string>();
  const passed: Measures[] = [];
  let best = failure;

  /** Keeps the first input from number `from` on that still fails, and gives its number. */
  async function shrinkOnce(from: number): Promise<number | undefined> {
    const text = toText(best.input);
    const failedMap = best.kind === "dialogue" ? best.dialogue.moves.length - 1 : undefined;
    let number = -1;
    for (const input of problem.shrink(best.input, failedMap)) {
      number++;
      if (lab.mustStop()) return undefined;
      if (number < from || !isSimpler(input, text)) continue;
      const digest = createHash("sha1").update(input).digest("base64");
      if (tried.has(digest)) continue;
      tried.add(digest);
      if (!isFair(input)) continue;

      showProgress(() =>
        `${best.verdict}; shrinking, now ${text.length} bytes (Ctrl-C reports it)`
      );
      const trial = await lab.run(input, changes);
      if (!trial) return undefined;
      if (trial.verdict === "AC") passed.push(problem.measure(input));
      if (trial.verdict !== failure.verdict) continue;
      best = trial;
      return number;
    }
  }

  // After a cut that works, go on from its place in the list: the cuts before it have just failed
  // to work, so they wait for the next round. A whole round with no gain is the end.
  let resumeAt = 0;
  while (!lab.mustStop()) {
    const isWholeRound = resumeAt === 0;
    const workedAt = await shrinkOnce(resumeAt);
    if (workedAt === undefined && isWholeRound) break;
    resumeAt = workedAt ?? 0;
  }

  return { trial: best, passed };
}

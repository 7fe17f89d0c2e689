// Makes a failing case smaller, while it stays valid and keeps its verdict.
import { createHash } from "node:crypto";
import { InputError } from "../../lib/errors.ts";
import { toText } from "../../lib/reader.ts";
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import type { Runner, Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";

export interface Shrunk {
  readonly trial: Trial;
  /** Whether the time ran out while there was more to try. */
  readonly outOfTime: boolean;
  /** For each measure that is still large, a sentence with the nearest value that passed. */
  readonly thresholds: readonly string[];
}

/** A measure up to this needs no remark. */
const SMALL = 10;

/** How many warnings an input gets; `Infinity` if it is not strictly valid. */
function doubtsAbout(input: Input, problem: Problem): number {
  try {
    return problem.validate(input).length;
  } catch (error) {
    if (error instanceof InputError) return Infinity;
    throw error;
  }
}

/** Shorter or, at the same length, with more empty cells. Shrinking ends, as each step is simpler. */
function isSimpler(text: string, than: string): boolean {
  if (text.length !== than.length) return text.length < than.length;
  return text.replaceAll(".", "").length < than.replaceAll(".", "").length;
}

function thresholdsOf(
  failing: Record<string, number>,
  passed: readonly Record<string, number>[],
): string[] {
  const large = Object.entries(failing).filter(([, value]) => value > SMALL).flatMap(
    ([name, value]) => {
      const below = passed.map((measures) => measures[name]).filter((other) => other < value);
      const nearest = below.reduce((a, b) => Math.max(a, b), -Infinity);
      return nearest >= 0.9 * value ? [`${value} ${name}; passed with ${nearest}`] : [];
    },
  );
  if (large.length === 0) return [];
  const together = large.length > 1
    ? " These act together, so just one of them, or their sum, may be the cause."
    : "";
  return [large.map((text) => `It fails with ${text}.`).join(" ") + together];
}

export async function shrink(
  failure: Trial,
  { problem, run, seconds, ...options }: {
    problem: Problem;
    run: Runner;
    seconds: number;
    signal?: AbortSignal;
  },
): Promise<Shrunk> {
  if (seconds === 0) return { trial: failure, outOfTime: false, thresholds: [] };
  const deadline = Date.now() + seconds * 1000;
  const timeUp = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const signal = AbortSignal.any(options.signal ? [timeUp, options.signal] : [timeUp]);
  const mustStop = (): boolean => signal.aborted || Date.now() >= deadline;
  // A smaller case must not be more doubtful: a solution is not to blame for that.
  const doubts = doubtsAbout(failure.input, problem);
  const allowed = doubts === Infinity ? 0 : doubts;
  const tried = new Set<string>();
  const passed: Record<string, number>[] = [];
  let best = failure;

  /** Keeps the first input from number `from` on that still fails, and gives its number. */
  async function shrinkOnce(from: number): Promise<number | undefined> {
    const text = toText(best.input);
    const failedMap = best.dialogue && best.dialogue.moves.length - 1;
    let number = -1;
    for (const input of problem.shrink(best.input, failedMap)) {
      number++;
      if (mustStop()) return undefined;
      if (number < from || !isSimpler(input, text)) continue;
      const digest = createHash("sha1").update(input).digest("base64");
      if (tried.has(digest)) continue;
      tried.add(digest);
      if (doubtsAbout(input, problem) > allowed) continue;

      showProgress(() =>
        `${best.verdict}; shrinking, now ${text.length} bytes (Ctrl-C reports it)`
      );
      const trial = await run(input, signal);
      if (signal.aborted) return undefined;
      if (trial.verdict === "AC") passed.push(problem.measure(input));
      if (trial.verdict !== failure.verdict) continue;
      best = trial;
      return number;
    }
  }

  // After a cut that works, go on from its place in the list: the cuts before it have just failed
  // to work, so they wait for the next round. A whole round with no gain is the end.
  let resumeAt = 0;
  while (!mustStop()) {
    const isWholeRound = resumeAt === 0;
    const workedAt = await shrinkOnce(resumeAt);
    if (workedAt === undefined && isWholeRound) break;
    resumeAt = workedAt ?? 0;
  }
  const outOfTime = mustStop() && !options.signal?.aborted;
  return { trial: best, outOfTime, thresholds: thresholdsOf(problem.measure(best.input), passed) };
}

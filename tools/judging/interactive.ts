// One run of a solution that talks to a referee. Each map has the whole time limit.
import type { Referee } from "../../lib/station/referee.ts";
import { type Result, type RunOptions, Solution } from "./solution.ts";
import { Talk } from "./talk.ts";

/** Why a solution that has gone silent may have. */
export function explainSilence({ finished, answered }: Referee): string {
  if (finished) return "All is answered, but it did not exit";
  return answered > 0
    ? `It has answered ${answered} of this map's pairs, and the judge was waiting for the rest`
    : "The judge was waiting for a line; the likely cause is output that is not flushed, or not ended by a newline";
}

export async function playInteractive(
  referee: Referee,
  options: RunOptions,
): Promise<Result & { transcript: string[] }> {
  const solution = new Solution(options);
  const { clock } = solution;
  const talk = new Talk(referee, solution.input);
  let timedMap = 0;
  let lastHeard = performance.now();
  for (let bytes; !referee.refusal && (bytes = await solution.read());) {
    talk.hear(bytes);
    lastHeard = performance.now();
    clock.allowFor(referee.moves[timedMap]);
    if (referee.map !== timedMap) clock.nextLap();
    if (!clock.timedOut) timedMap = referee.map;
  }
  const outputEnded = performance.now();
  if (referee.refusal) solution.stop();

  const result = { ...await solution.result(), transcript: talk.transcript };
  // A crash or a kill may cut the output short, and that is no fault of its own.
  const endedByChoice = result.verdict === "AC" ||
    result.verdict === "TLE" && clock.stoppedAt > outputEnded;
  if (endedByChoice) talk.hearEnd();
  // What came first outranks the crash or the time-out that followed.
  const refusal = endedByChoice ? referee.verdictAtEnd() : referee.refusal;
  if (refusal) return { ...result, ...refusal };
  if (result.verdict !== "TLE") return result;

  const silent = (clock.stoppedAt - lastHeard) / 1000 > options.timeLimit / 2;
  const hint = silent ? `. ${explainSilence(referee)}` : "";
  return { ...result, reason: `map ${timedMap + 1}: ${result.reason}${hint}` };
}

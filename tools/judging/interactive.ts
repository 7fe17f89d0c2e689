// One run of a solution that talks to a referee. Each map has the whole time limit.
import type { Referee } from "../../lib/station/referee.ts";
import { type Result, type RunOptions, Solution } from "./solution.ts";
import { Talk } from "./talk.ts";

export const FLUSH_HINT =
  "The judge was waiting for a line; the likely cause is output that is not flushed, or not ended by a newline";

export async function playInteractive(
  referee: Referee,
  options: RunOptions,
): Promise<Result & { transcript: string[] }> {
  const solution = new Solution(options);
  const talk = new Talk(referee, solution.input);
  let lastHeard = performance.now();
  for (let bytes; !referee.refusal && (bytes = await solution.read());) {
    const { map } = referee;
    talk.hear(bytes);
    lastHeard = performance.now();
    if (referee.map !== map) solution.restartClock();
  }
  const outputEnded = performance.now();
  if (referee.refusal) solution.stop();

  const result = { ...await solution.result(), transcript: talk.transcript };
  // A crash or a kill may cut a line short, and that is no fault of its own.
  const closedEarly = result.verdict === "TLE" &&
    performance.now() - outputEnded > 100;
  if (result.verdict === "AC" || closedEarly) talk.hearEnd();
  // What came first outranks the crash or the time-out that followed.
  const refusal = result.verdict === "AC" || closedEarly
    ? referee.verdictAtEnd()
    : referee.refusal;
  if (refusal) return { ...result, ...refusal };
  if (result.verdict !== "TLE") return result;

  const silent = outputEnded - lastHeard > options.timeLimit * 500;
  const hint = referee.finished
    ? `. All is answered, but it did not exit`
    : silent
    ? `. ${FLUSH_HINT}`
    : "";
  return {
    ...result,
    reason: `map ${referee.map + 1}: ${result.reason}${hint}`,
  };
}

// Reads a transcript by playing its solution's side to the referee again.
import { InputError } from "../../../lib/errors.ts";
import type { Direction } from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import type { Pair } from "../../../lib/station/room.ts";
import { show } from "../../../lib/text.ts";
import { counted } from "../../kit/wording.ts";
import { Referee } from "./referee.ts";

/** What a solution did on one map. */
export interface Attempt {
  readonly moves: Direction[];
  /** How it ended, as a sentence. */
  ending: string;
  /** Absent for a map that was not played, and for our own solver. */
  outcome?: "right" | "failed";
  /** The pairs that it gave. */
  answered?: readonly Pair[];
}

/**
 * Turns a solution's own output, or a file of answers, into the solution's side of a transcript. Most of
 * the lines tell which of these it is, as one line may be a debug line or a typo.
 */
function withMarks(lines: readonly string[]): readonly string[] {
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const PAIR = /^\d+\s+\d+$/;
  if (count(/^(?:MoveRobot|Answer)\b/) > count(/^>\s*(?:MoveRobot|Answer)\b/)) {
    return lines.map((line) => `>${line}`);
  }
  if (2 * count(PAIR) < count(/\S/)) return lines;
  return lines.map((line) => PAIR.test(line) ? `>Answer ${line}` : `>${line}`);
}

/** Throws an `InputError` at the first line that the judge of `stations` would not have said. */
export function readTranscript(text: string, stations: readonly Station[]): Attempt[] {
  const referee = new Referee(stations);
  const attempts = stations.map((): Attempt => ({
    moves: [],
    ending: "The transcript does not reach this map.",
  }));
  const due = referee.begin();
  let said = 0;
  let skipped = 0;
  let lastHeard = 0;
  if (text.trim() === "") {
    throw new InputError("found an empty file, wanted a transcript", { line: 1, column: 1 });
  }

  // A lone CR ends a line only in a file that has no other line ends: a solution may print one.
  const written = text.split(text.includes("\n") ? "\n" : "\r").map((line) => line.trim());
  const lines = withMarks(written);
  referee.needsMoves = lines === written || lines.some((line) => line.startsWith(">MoveRobot"));
  for (const [i, line] of lines.entries()) {
    const content = line.slice(1).trim();
    const refuse = (wanted: string): InputError =>
      new InputError(`found ${show(line)}, wanted ${wanted}`, { line: i + 1, column: 1 });
    if (line !== "" && !"<>".includes(line[0])) {
      throw refuse('a line that starts with "<" or ">"');
    }
    if (content === "") continue;
    if (line[0] === "<") {
      const wanted = due[said++];
      // They belong to the dialogue as it was before someone changed a line of the solution's.
      if (wanted === undefined && referee.refusal) {
        skipped++;
        continue;
      }
      if (wanted === undefined) throw refuse("a line from the solution");
      if (content !== wanted) {
        throw refuse(`${show(`<${wanted}`)}, which the judge says in this case`);
      }
    } else {
      const { map } = referee;
      if (!referee.refusal) lastHeard = i + 1;
      due.push(...referee.hear(content));
      const { moves } = attempts[map];
      if (referee.moves[map] > moves.length) {
        moves.push(content.at(-1) as Direction);
      }
    }
  }

  const refusal = referee.verdictAtEnd();
  const noMoves = referee.needsMoves
    ? ""
    : " This file has answers alone; a solution must also make a move.";
  for (const [map, attempt] of attempts.slice(0, referee.map + 1).entries()) {
    const ending = `Your answer is right.${noMoves}`;
    Object.assign(attempt, { outcome: "right", ending, answered: stations[map].pairs });
  }
  if (!refusal) return attempts;
  const failed = referee.map + 1;
  const unjudged = `This map is not judged: a judge stops at the failure on map ${failed}.`;
  if (!refusal.endedEarly) {
    for (const attempt of attempts.slice(failed)) attempt.ending = unjudged;
  }
  const verdict = refusal.endedEarly ? "Unfinished" : refusal.verdict;
  const note = skipped > 0
    ? ` Skipped: ${counted(skipped, "line")} from the judge after this verdict.`
    : "";
  const place = refusal.verdict === "PV" ? ` That is line ${lastHeard}.` : "";
  Object.assign(attempts[referee.map], {
    ending: `${verdict}, ${refusal.reason}.${place}${note}`,
    outcome: "failed",
    answered: referee.answered,
  });
  return attempts;
}

// This file reads a transcript. It sends the solution's lines to the referee again.
import { InputError } from "../../../lib/errors.ts";
import type { Direction } from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import type { Pair } from "../../../lib/station/room.ts";
import { show } from "../../../lib/text.ts";
import { counted } from "../../kit/wording.ts";
import { Referee } from "./referee.ts";

/** An attempt is what a solution did on one map. */
export interface Attempt {
  readonly moves: Direction[];
  /** This sentence says how the attempt ended. */
  ending: string;
  /** This is absent for a map that was not played, and for our own solver. */
  outcome?: "right" | "failed";
  /** The solution gave these pairs as its answer. */
  answered?: readonly Pair[];
}

/**
 * The text may be a transcript, a solution's own output, or a file of answers. This turns the last
 * two into the solution's side of a transcript. The majority of the lines decides which it is, as
 * any one line may be a debug line or a typo.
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

/**
 * This throws an `InputError` at the first line that the judge of `stations` would not have said.
 */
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

  // A solution may print a lone CR, so that ends a line only in a file that has no LF.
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
      // If someone has edited a solution's line, the judge's old lines may follow a refusal.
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

// Why a whole answer is wrong: it breaks the rules, the replies deny it, or the moves were too few.
import type { Direction } from "../../../lib/grid.ts";
import { Robot, type Station, teleportFault } from "../../../lib/station/robot.ts";
import type { Pair, Room } from "../../../lib/station/room.ts";

export function isAmong(pairs: readonly Pair[], [a, b]: Pair): boolean {
  return pairs.some((pair) => pair.includes(a) && pair.includes(b));
}

/** What is wrong, if the pairs could not be hidden in the room. */
function ruleBroken(room: Room, pairs: readonly Pair[]): string | undefined {
  const numbers = pairs.flat();
  for (const [i, number] of numbers.entries()) {
    const broken = teleportFault(room, { number, earlier: numbers.slice(0, i) });
    if (broken) return broken.fault;
  }
}

/** The first move, from 1, to which a legal layout of `answered` replies otherwise, and that reply. */
export function contradiction(
  station: Station,
  answered: readonly Pair[],
  moves: readonly Direction[],
): { move: number; reply: number } | undefined {
  if (ruleBroken(station.room, answered)) return undefined;
  const real = new Robot(station);
  const imagined = new Robot({ room: station.room, pairs: answered });
  for (const [i, direction] of moves.entries()) {
    const moved = imagined.move(direction);
    if (moved !== real.move(direction)) return { move: i + 1, reply: Number(moved) };
  }
}

export function explainWrongAnswer(
  station: Station,
  answered: readonly Pair[],
  moves: readonly Direction[],
): string {
  const broken = ruleBroken(station.room, answered);
  if (broken) return `Your layout breaks the statement's rules: ${broken}`;
  const first = contradiction(station, answered, moves);
  if (first) {
    return `The replies rule it out: move ${first.move} would have been answered ${first.reply} in your layout`;
  }
  if (moves.length === 0) return "Your layout keeps the rules, but it is not the hidden one";
  return "It fits every reply, but your moves cannot tell your layout from the hidden one";
}

// Why an answer is wrong: it breaks the rules, the replies deny it, or the moves were too few.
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

/** The first move, from 1, to which a layout replies otherwise than the hidden one. `Infinity` if none does. */
function firstOtherReply(
  station: Station,
  pairs: readonly Pair[],
  moves: readonly Direction[],
): { move: number; reply?: number } {
  const real = new Robot(station);
  const imagined = new Robot({ room: station.room, pairs });
  for (const [i, direction] of moves.entries()) {
    const moved = imagined.move(direction);
    if (moved !== real.move(direction)) return { move: i + 1, reply: Number(moved) };
  }
  return { move: Infinity };
}

/** The legal layouts that add some of the `spare` pairs to `pairs`, until there are as many as are hidden. */
function completions(room: Room, pairs: readonly Pair[], spare: readonly Pair[]): Pair[][] {
  if (ruleBroken(room, pairs)) return [];
  if (pairs.length === room.pairCount) return [[...pairs]];
  return spare.flatMap((pair, i) => completions(room, [...pairs, pair], spare.slice(i + 1)));
}

/** If pairs are missing, it gets the hidden ones that suit it best. `move` is the one that rules it out. */
export function explainWrongAnswer(
  station: Station,
  answered: readonly Pair[],
  moves: readonly Direction[],
): { why: string; move?: number } {
  const broken = ruleBroken(station.room, answered);
  if (broken) return { why: `Your layout breaks the statement's rules: ${broken}` };
  if (moves.length === 0) {
    return { why: "Your layout keeps the rules, but it is not the hidden one" };
  }

  const completed = completions(station.room, answered, station.pairs);
  const layouts = completed.length > 0 ? completed : [answered];
  const { move, reply } = layouts.map((pairs) => firstOtherReply(station, pairs, moves))
    .reduce((best, other) => other.move > best.move ? other : best);
  const rest = completed.length > 0 ? " (with the missing pairs right)" : " (with no more pairs)";
  const yours = `your layout${answered.length < station.pairs.length ? rest : ""}`;
  if (move === Infinity) {
    return { why: `It fits every reply, but your moves cannot tell ${yours} from the hidden one` };
  }
  return {
    why: `The replies rule it out: move ${move} would have been answered ${reply} in ${yours}`,
    move,
  };
}

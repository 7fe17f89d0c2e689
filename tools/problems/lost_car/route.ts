// Walking back from a final position needs the set before each command, last
// first. Keeping them all would take 256 MB at full size, so this halves the
// commands instead: log K sets in memory, and K log K commands driven.
import { offsetOf } from "../../../lib/grid.ts";
import { Positions } from "../../../lib/lost_car/solve.ts";
import type { Journey } from "../../../lib/lost_car/town.ts";

/** The start, and the cell after each command, of one route to `end`, which must be a final position. */
export function findRoute({ town, commands }: Journey, end: number): number[] {
  const positions = new Positions(town);
  const stops: number[] = Array(commands.length + 1).fill(end);

  /** Knowing stop `to`, and with the set as it is at `from`, finds the stops from there on. */
  function trace(from: number, to: number): void {
    if (to - from === 1) {
      // Some car came along this line, so the nearest one had a free road too.
      const step = offsetOf(commands[from], town);
      stops[from] = stops[to] - step;
      while (!positions.has(stops[from])) stops[from] -= step;
      return;
    }
    const middle = from + to >> 1;
    const restore = positions.save();
    for (let i = from; i < middle; i++) positions.drive(commands[i]);
    trace(middle, to);
    restore();
    trace(from, middle);
  }

  if (commands.length > 0) trace(0, commands.length);
  return stops;
}

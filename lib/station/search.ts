// Lists every layout that explains the trips. A trip that comes out wrong has
// a teleport among its suspects, so try each suspect with each twin. Counting
// keeps this short: wrong trips with no suspect in common need a teleport each.
import { around, type Room, touch } from "./room.ts";
import { type Layout, PLAIN, type Terrain, UNKNOWN, unknownCells } from "./terrain.ts";
import { TeleportCounter } from "./teleport_counter.ts";
import { tightestFirst, type Trip } from "./trip.ts";

/** The part of its budget that a search may spend before it must show progress. */
const TRIAL = 0.002;
/** What going down a branch costs, in pairs tried. */
const WORK_PER_BRANCH = 8;

/**
 * Gives every layout that fits, each once, and the work done: about the number
 * of pairs tried. Gives no layouts as soon as it is on course to pass `budget`.
 */
export function listLayouts(
  room: Room,
  facts: { terrain: Terrain; trips: readonly Trip[]; budget: number },
): { layouts: Layout[] | undefined; work: number } {
  const { map: { columns }, pairCount } = room;
  const trips = tightestFirst(facts.terrain, facts.trips);
  const unknown = unknownCells(facts.terrain);
  const neighbours = around(0, columns);
  // One for each number of pairs placed, so that the search allocates little.
  const counters = Array.from({ length: pairCount }, () => new TeleportCounter(trips));
  const layouts: Layout[] = [];
  const layout: number[] = [];
  let work = 0;

  /**
   * Tries each next pair; false if it gave up. This branch is about `share` of
   * the whole search, and about `done` of the search came before it.
   */
  function extend(parent: Terrain, done: number, share: number): boolean {
    work += WORK_PER_BRANCH;
    const left = 2 * pairCount - layout.length;
    if (left === 0) {
      layouts.push([...layout]);
      return true;
    }
    const counter = counters[layout.length / 2];
    const { terrain } = counter;
    terrain.set(parent);
    for (const cell of layout.slice(-2)) {
      for (const offset of neighbours) terrain[cell + offset] = PLAIN;
    }
    const spare = left - counter.recount();
    if (spare < 0) return true;
    // With none to spare, every teleport is among the suspects just counted.
    const twins = unknown.filter((cell) =>
      spare > 0 ? terrain[cell] === UNKNOWN : counter.wasCounted(cell)
    );
    const suspects = counter.fewestSuspects() ?? twins;
    // Each pair that could be tried here stands for an equal part of this branch.
    const part = share / suspects.length / twins.length;

    for (const cell of suspects) {
      for (const twin of twins) {
        done += part;
        if (terrain[cell] !== UNKNOWN || terrain[twin] !== UNKNOWN) continue;
        if (touch(cell, twin, columns)) continue;
        // At this pace the whole search would cost work / done. TRIAL excuses a slow start.
        if (++work > facts.budget * (done + TRIAL)) return false;
        terrain[cell] = twin;
        terrain[twin] = cell;
        if (counter.countWithPair(cell, left - 2) <= left - 2) {
          layout.push(cell, twin);
          const doneBeforePair = done - part;
          if (!extend(terrain, doneBeforePair, part)) return false;
          layout.pop();
          layout.pop();
        }
        terrain[cell] = terrain[twin] = UNKNOWN;
      }
      terrain[cell] = PLAIN; // Every layout with a teleport here is listed now.
    }
    return true;
  }

  return { layouts: extend(facts.terrain, 0, 1) ? layouts : undefined, work };
}

// A solution's time limit: for a whole run or, in a dialogue, for each map.
//
// A solution is charged for the CPU time that it uses and the time that it sleeps. It is not
// charged while it waits for a busy machine, or for our replies. Where the system does not tell
// these apart, it is charged wall-clock time.
import type { Activity } from "./activity.ts";
import type { Timeline } from "./timeline.ts";

/** In seconds. A move costs the solution a write and a read, however well it is written. */
const PER_MOVE = 0.0001;
/** On the wall clock, a move also costs our reply. */
const WALL_PER_MOVE = 0.0004;

/** Ends a run that is never charged enough: one that the system hides, say. */
function longestWait(limit: number): number {
  return 10 * limit + 10;
}

/** What is known of the map in play. */
interface Lap {
  readonly map: number;
  readonly cpuAtStart: number;
  slept: number;
  watched: number;
}

/** Tells from readings of a run whether it has passed its limit. It keeps no timer of its own. */
export class Clock {
  /** How often it wants a reading, in seconds. */
  readonly interval: number;
  /** The most seconds that any map has been charged, less what its moves are allowed. */
  mostCharged = 0;
  #limit: number;
  #timeline: Timeline;
  #lap: Lap = { map: 0, cpuAtStart: 0, slept: 0, watched: 0 };
  #last: { at: number; cpuSeconds: number; moves: number };

  constructor(limit: number, timeline: Timeline) {
    this.interval = Math.min(0.25, Math.max(0.02, limit / 10));
    this.#limit = limit;
    this.#timeline = timeline;
    this.#last = { at: timeline.now(), cpuSeconds: 0, moves: 0 };
    timeline.begin();
  }

  /** The seconds that it has slept on the map in play. */
  get slept(): number {
    return this.#lap.slept;
  }

  /** For a system that tells nothing of its processes. */
  isLateOnTheWall(): boolean {
    const { moves, onThisMap } = this.#timeline;
    return this.#charge(onThisMap - moves * WALL_PER_MOVE);
  }

  /** Takes a reading of a run under way. With none, it has just ended, or the system hides it. */
  isLateAfter(activity: Activity | undefined): boolean {
    if (activity) {
      this.#account(activity);
      return this.#isLateWith(activity.cpuSeconds);
    }
    const isHidden = this.#timeline.onThisMap > longestWait(this.#limit);
    return isHidden && this.isLateOnTheWall();
  }

  /** For a run that has ended by itself, with its CPU time if that is known. */
  wasLateAtEnd(cpuSeconds: number | undefined): boolean {
    if (cpuSeconds === undefined) return this.isLateOnTheWall();
    // A map that began since the last reading was too short to pass the limit.
    return this.#lap.map === this.#timeline.map && this.#isLateWith(cpuSeconds);
  }

  /** Tells whether that is over the limit. */
  #charge(seconds: number): boolean {
    this.mostCharged = Math.max(this.mostCharged, seconds);
    return seconds > this.#limit;
  }

  #account({ cpuSeconds, busy, refereeBusy }: Activity): void {
    const { map, moves } = this.#timeline;
    const at = this.#timeline.now();
    // A reading that comes late means that we were kept waiting, which says nothing of the solution.
    const passed = Math.min(at - this.#last.at, 2 * this.interval);
    const computed = cpuSeconds - this.#last.cpuSeconds;
    const moved = moves - this.#last.moves;
    const wasAsleep = !busy && (moved === 0 || !refereeBusy);
    if (map !== this.#lap.map) this.#lap = { map, cpuAtStart: cpuSeconds, slept: 0, watched: 0 };
    else if (wasAsleep) this.#lap.slept += Math.max(0, passed - computed - moved * WALL_PER_MOVE);
    this.#lap.watched += passed;
    this.#last = { at, cpuSeconds, moves };
  }

  #isLateWith(cpuSeconds: number): boolean {
    const { moves, onThisMap } = this.#timeline;
    const { cpuAtStart, slept, watched } = this.#lap;
    const forMoves = moves * PER_MOVE;
    // Several threads may use more CPU time than the wall clock shows.
    const used = Math.min(onThisMap, cpuSeconds - cpuAtStart + slept);
    return this.#charge(used - forMoves) || watched > longestWait(this.#limit + forMoves);
  }
}

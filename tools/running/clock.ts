// A solution's time limit: for a whole run or, in a dialogue, for each map.
//
// A solution is charged for the CPU time that it uses and the time that it sleeps. It is not
// charged while it waits for a busy machine, or for our replies. Where the system does not tell
// these apart, it is charged wall-clock time.
import type { Activity } from "./activity.ts";
import { now, type Timeline } from "./timeline.ts";

/** In seconds. A move costs the solution a write and a read, however well it is written. */
const PER_MOVE = 0.0001;
/** On the wall clock, a move also costs our reply. */
const WALL_PER_MOVE = 0.0004;

/** One that sleeps a little before every move looks like one that waits for us. This ends it. */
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

/** Looks at a run several times a second, and calls back once if it passes its limit. */
export class Clock {
  timedOut = false;
  #limit: number;
  #timeline: Timeline;
  #onTimeUp: () => void;
  #probe: (() => Promise<Activity | undefined>) | undefined;
  #interval: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;
  #lap: Lap = { map: 0, cpuAtStart: 0, slept: 0, watched: 0 };
  #last = { at: now(), cpuSeconds: 0, moves: 0 };

  constructor(
    limit: number,
    run: { timeline: Timeline; onTimeUp(): void; probe?(): Promise<Activity | undefined> },
  ) {
    this.#limit = limit;
    this.#timeline = run.timeline;
    this.#onTimeUp = run.onTimeUp;
    this.#probe = run.probe;
    this.#interval = Math.min(0.25, Math.max(0.02, limit / 10));
    run.timeline.begin();
    this.#wait();
  }

  /** Stops looking, with no verdict. */
  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /** Stops, and judges a run that has ended by itself, with its CPU time if that is known. */
  finish(cpuSeconds: number | undefined): void {
    if (this.#stopped) return;
    this.stop();
    // A map that began since the last look was too short to pass the limit.
    if (cpuSeconds !== undefined && this.#lap.map !== this.#timeline.map) return;
    this.timedOut = this.#isLate(cpuSeconds);
  }

  #wait(): void {
    this.#timer = setTimeout(() => this.#look(), this.#interval * 1000);
  }

  async #look(): Promise<void> {
    const activity = await this.#probe?.();
    if (this.#stopped) return;
    if (activity) this.#account(activity);
    // With a probe that finds nothing, the run has just ended, unless the system hides it from us.
    const justEnded = this.#probe && !activity &&
      this.#timeline.onThisMap < longestWait(this.#limit);
    if (justEnded || !this.#isLate(activity?.cpuSeconds)) return this.#wait();
    this.stop();
    this.timedOut = true;
    this.#onTimeUp();
  }

  #account({ cpuSeconds, busy }: Activity): void {
    const { map, moves } = this.#timeline;
    // A look that comes late means that we were kept waiting, which says nothing of the solution.
    const passed = Math.min(now() - this.#last.at, 2 * this.#interval);
    if (map !== this.#lap.map) {
      this.#lap = { map, cpuAtStart: cpuSeconds, slept: 0, watched: 0 };
    } else if (!busy && moves === this.#last.moves) {
      this.#lap.slept += Math.max(0, passed - (cpuSeconds - this.#last.cpuSeconds));
    }
    this.#lap.watched += passed;
    this.#last = { at: now(), cpuSeconds, moves };
  }

  #isLate(cpuSeconds: number | undefined): boolean {
    const { moves, onThisMap } = this.#timeline;
    if (cpuSeconds === undefined) return onThisMap > this.#limit + moves * WALL_PER_MOVE;
    const { cpuAtStart, slept, watched } = this.#lap;
    const allowed = this.#limit + moves * PER_MOVE;
    // Several threads may use more CPU time than the wall clock shows.
    const used = Math.min(onThisMap, cpuSeconds - cpuAtStart + slept);
    return used > allowed || watched > longestWait(allowed);
  }
}

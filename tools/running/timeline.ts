// How far a run has come, in memory that another thread can watch.

const [MAP, MOVES, MAP_BEGAN, SLOWEST] = [0, 1, 2, 3];

/** Seconds on a clock that all threads share. */
function wallClock(): number {
  return (performance.timeOrigin + performance.now()) / 1000;
}

/** The map in play and the moves made on it. A batch run is one map with no moves. */
export class Timeline {
  #values: Float64Array;

  constructor(
    readonly buffer: SharedArrayBuffer = new SharedArrayBuffer(4 * 8),
    readonly now: () => number = wallClock,
  ) {
    this.#values = new Float64Array(buffer);
  }

  begin(): void {
    this.#values[MAP_BEGAN] = this.now();
  }

  /** Notes that the solution has said something, and where that leaves it. */
  note(map: number, moves: number): void {
    const values = this.#values;

    if (map !== values[MAP]) {
      values[SLOWEST] = this.slowestMap;
      values[MAP_BEGAN] = this.now();
      values[MAP] = map;
    }
    values[MOVES] = moves;
  }

  get map(): number {
    return this.#values[MAP];
  }

  get moves(): number {
    return this.#values[MOVES];
  }

  /** The seconds since this map began. */
  get onThisMap(): number {
    return this.now() - this.#values[MAP_BEGAN];
  }

  /** The seconds that the slowest map has taken, this one included. */
  get slowestMap(): number {
    return Math.max(this.#values[SLOWEST], this.onThisMap);
  }
}

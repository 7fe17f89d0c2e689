// A robot's next row depends only on its row and the player's, and likewise its column. So whole
// rows move together: those above the player go down one, those below go up one, and only the
// three around the player meet. The robots therefore stay where they are stored, and each axis
// notes where its lines now stand. A move merges three rows and three columns at most.
import { checkGrid, type GridRules } from "../check_grid.ts";
import {
  checkedList,
  InputError,
  type OnProgress,
  progressOf,
  type ProgressOptions,
} from "../errors.ts";
import {
  add,
  cellOf,
  copyGrid,
  type Grid,
  type GridSize,
  isInside,
  type Point,
  pointOf,
} from "../grid.ts";
import { COLUMNS, MAX_STEPS, ROWS } from "../limits.ts";

/** An empty cell, `.` in text. */
export const EMPTY = 0x2e;
/** A cell with a robot, `R` in text. */
export const ROBOT = 0x52;
/** The player's cell, `I` in text. */
export const PLAYER = 0x49;

export const GRID_RULES: GridRules = {
  rows: ROWS,
  columns: COLUMNS,
  common: [EMPTY, ROBOT],
  startCell: PLAYER,
};

/** A board and the player's moves on it. */
export interface Game {
  /** Cells of {@linkcode EMPTY} and {@linkcode ROBOT}, and one {@linkcode PLAYER}. */
  readonly board: Grid;
  /** Digits as on a numeric keypad: 8 is up, 3 is down and right, 5 stays. */
  readonly moves: readonly number[];
}

/** The final board, or the number of the move that lost, counted from 1. */
export type Outcome = { readonly survived: true; readonly board: Grid } | {
  readonly survived: false;
  readonly fatalMove: number;
};

/** The step for each digit, from 1 to 9. */
const KEYPAD: readonly Point[] = [1, 0, -1].flatMap((row) =>
  [-1, 0, 1].map((column) => ({ row, column }))
);

/** Where a keypad digit leads from `point`, be that on the board or not. */
export function afterMove(point: Point, move: number): Point {
  return add(point, KEYPAD[move - 1]);
}

/** The sum of three cells that hold one robot. */
const ONE_ROBOT = ROBOT + 2 * EMPTY;

/** The rows of the board, or its columns, on their way to the player. */
class Axis {
  /** Where each line is stored, in the board's order: what it adds to the index of a cell. */
  readonly lines: number[] = [];
  /** Where the first line stands on the board. The others follow it with no gap. */
  first = 0;

  constructor(count: number, stride: number) {
    for (let i = 0; i < count; i++) this.lines.push(i * stride);
  }

  /** The lines that stand from `from` to `to`, both included. */
  between(from: number, to: number): number[] {
    return this.lines.slice(Math.max(0, from - this.first), Math.max(0, to + 1 - this.first));
  }

  /** The columns in runs that are stored side by side, which can be copied at once. */
  runs(): { from: number; length: number }[] {
    const runs: { from: number; length: number }[] = [];
    for (const line of this.lines) {
      const last = runs.at(-1);
      if (last && last.from + last.length === line) last.length++;
      else runs.push({ from: line, length: 1 });
    }
    return runs;
  }

  /** Moves every line one nearer to `target`. Gives those that meet there; the first of them stays. */
  closeIn(target: number): number[] {
    const meeting = this.between(target - 1, target + 1);
    this.lines.splice(Math.max(0, target - 1 - this.first) + 1, meeting.length - 1);
    this.first += Math.sign(target - this.first);
    return meeting;
  }
}

/** A game under way, which takes one move at a time. */
export class Chase {
  player: Point;
  /** How the game was lost, once it is. */
  lost: "walked-in" | "caught" | undefined;
  readonly size: GridSize;
  /** The robots, in the lines where they are stored. */
  #cells: Uint8Array;
  #rows: Axis;
  #columns: Axis;

  /** Takes over a board that is known to be sound. See `chaseOn`. */
  constructor(board: Grid) {
    const { rows, columns, cells } = board;
    const start = cells.indexOf(PLAYER);
    cells[start] = EMPTY;
    this.size = { rows, columns };
    this.player = pointOf(start, board);
    this.#cells = cells;
    this.#rows = new Axis(rows, columns);
    this.#columns = new Axis(columns, 1);
  }

  /** Plays a move that stays on the board, in O(rows + columns). `onCrash` hears where robots meet. */
  play(move: number, onCrash?: (point: Point) => void): void {
    this.player = afterMove(this.player, move);
    // Reaching the player comes before any explosion.
    if (this.hasRobot(this.player, 1)) {
      this.lost = this.hasRobot(this.player) ? "walked-in" : "caught";
    }
    if (this.lost === "walked-in") return;
    // The rows and the columns cross only at the player, so they can merge one after the other.
    const { row, column } = this.player;
    const rows = this.#rows;
    const columns = this.#columns;
    // The columns have yet to take their step when the rows meet.
    const inRow = onCrash && ((i: number): void => {
      const from = columns.first + i;
      onCrash({ row, column: from + Math.sign(column - from) });
    });
    const inColumn = onCrash && ((i: number): void => onCrash({ row: rows.first + i, column }));
    this.#merge(rows.closeIn(row), columns.lines, inRow);
    this.#merge(columns.closeIn(column), rows.lines, inColumn);
  }

  /** Merges up to three lines into the first of them. A robot survives where it is alone. */
  #merge(
    meeting: readonly number[],
    crossing: readonly number[],
    onCrash?: (i: number) => void,
  ): void {
    if (meeting.length < 2) return;
    const cells = this.#cells;
    const [a, b, c] = meeting;
    for (let i = 0; i < crossing.length; i++) {
      const at = crossing[i];
      const sum = cells[a + at] + cells[b + at] + (c === undefined ? EMPTY : cells[c + at]);
      cells[a + at] = sum === ONE_ROBOT ? ROBOT : EMPTY;
      if (onCrash && sum > ONE_ROBOT) onCrash(i);
    }
  }

  /** Whether a living robot is at a point, or at most `reach` steps from it. */
  hasRobot({ row, column }: Point, reach: number = 0): boolean {
    const columns = this.#columns.between(column - reach, column + reach);
    for (const storedRow of this.#rows.between(row - reach, row + reach)) {
      for (const storedColumn of columns) {
        if (this.#cells[storedRow + storedColumn] === ROBOT) return true;
      }
    }
    return false;
  }

  /** A copy of the board as it stands. */
  board(): Grid {
    const stored = this.#cells;
    const cells = new Uint8Array(stored.length).fill(EMPTY);
    const runs = this.#columns.runs();
    this.#rows.lines.forEach((storedRow, i) => {
      let to = cellOf({ row: this.#rows.first + i, column: this.#columns.first }, this.size);
      for (const { from, length } of runs) {
        cells.set(stored.subarray(storedRow + from, storedRow + from + length), to);
        to += length;
      }
    });
    cells[cellOf(this.player, this.size)] = PLAYER;
    return { ...this.size, cells };
  }
}

/** A game on a copy of a board that a program has built. */
export function chaseOn(board: Grid): Chase {
  checkGrid(board, GRID_RULES);
  return new Chase(copyGrid(board));
}

export function isMove(move: number): boolean {
  return Number.isInteger(move) && move >= 1 && move <= 9;
}

/**
 * Plays a game until its moves end or the player loses.
 *
 * Takes up to 5,000 cells a side and 100,000 moves, in O(area + moves).
 * Throws an `InputError` on bad data, or if a move off the board is played.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { roboti } from "@grid-problems/solvers";
 *
 * const cells = Uint8Array.of(roboti.PLAYER, roboti.EMPTY, roboti.ROBOT);
 * const board = { rows: 1, columns: 3, cells };
 * deepEqual(roboti.solve({ board, moves: [5, 5] }), {
 *   survived: false,
 *   fatalMove: 2,
 * });
 * ```
 */
export function solve(game: Game, options?: ProgressOptions): Outcome {
  const chase = chaseOn(game?.board);
  const onProgress = progressOf(options);
  const moves = checkedList(game.moves, {
    name: "moves",
    max: MAX_STEPS,
    valid: isMove,
    wanted: "a whole number from 1 to 9",
  });
  return playOut(chase, moves, onProgress);
}

/** `solve`, for data that is known to be sound. */
export function playOut(chase: Chase, moves: readonly number[], onProgress: OnProgress): Outcome {
  for (let i = 0; i < moves.length; i++) {
    if (!isInside(afterMove(chase.player, moves[i]), chase.size)) {
      throw new InputError(`moves[${i}]: found ${moves[i]}, wanted a move that stays on the board`);
    }
    chase.play(moves[i]);
    if (chase.lost) return { survived: false, fatalMove: i + 1 };
    onProgress(i + 1, moves.length);
  }
  return { survived: true, board: chase.board() };
}

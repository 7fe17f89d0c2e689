// The solver one move at a time, for a program that animates or plays.
import { check } from "../errors.ts";
import { cellOf, type Grid, isInside, type Point } from "../grid.ts";
import { afterMove, chaseOn, isMove } from "./solve.ts";

/** What one move did. */
export interface Turn {
  /** The cells where robots met and exploded, row by row. The player's cell is never one. */
  readonly explosions: Point[];
  /** Only if the move lost: the player stepped onto a robot, or a robot reached the player. */
  readonly lost?: "walked-in" | "caught";
}

/** A game under way. A call that is refused changes nothing. */
export interface Match {
  /** Plays a keypad digit, in O(rows + columns). Refuses a move off the board, or after the loss. */
  move(digit: number): Turn;
  /** A new copy of the board, in O(area). After a loss, the player is where it happened. */
  board(): Grid;
  /** Where the player is now. */
  readonly player: Point;
}

/**
 * Starts a game on a copy of a board, in O(area).
 *
 * Takes up to 5,000 cells a side. Throws an `InputError` on bad data.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { roboti } from "@grid-problems/solvers";
 *
 * const match = roboti.play(roboti.parse("1 3\nI.R\n").board);
 * deepEqual(match.move(6), { explosions: [], lost: "caught" });
 * deepEqual(match.player, { row: 0, column: 1 });
 * ```
 */
export function play(board: Grid): Match {
  const chase = chaseOn(board);

  function move(digit: number): Turn {
    const refuseUnless = (ok: boolean, wanted: string): void =>
      check(ok, { name: "move", found: digit, wanted });
    refuseUnless(isMove(digit), "a whole number from 1 to 9");
    refuseUnless(!chase.lost, "no move after the game is lost");
    refuseUnless(
      isInside(afterMove(chase.player, digit), chase.size),
      "a move that stays on the board",
    );

    const indexOf = (point: Point): number => cellOf(point, chase.size);
    const explosions: Point[] = [];
    chase.play(digit, (point) => {
      if (indexOf(point) !== indexOf(chase.player)) explosions.push(point);
    });
    explosions.sort((a, b) => indexOf(a) - indexOf(b));
    return chase.lost ? { explosions, lost: chase.lost } : { explosions };
  }

  return {
    move,
    board: (): Grid => chase.board(),
    get player(): Point {
      return { ...chase.player };
    },
  };
}

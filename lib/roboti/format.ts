// roboti as text: "rows columns", the board, then one line of keypad digits.
import { checkGrid } from "../check_grid.ts";
import { check, checkRange, type OnProgress, progressOf, type ProgressOptions } from "../errors.ts";
import { type Grid, gridToText, isInside, pointOf } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { readGrid } from "../read_grid.ts";
import { Reader, WORD } from "../reader.ts";
import { refuseOtherNumbers } from "./doubts.ts";
import { afterMove, type Game, GRID_RULES, type Outcome, PLAYER, solve } from "./solve.ts";

/**
 * Reads a game from text or from a file's bytes, in O(length).
 *
 * Throws an `InputError` with the line and column of the first fault. A move
 * off the board is a fault only if it is played, so on meeting one this plays
 * the game that far; `options` reports on that.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { roboti } from "@grid-problems/solvers";
 *
 * deepEqual(roboti.parse("1 4\nI..R\n56\n").moves, [5, 6]);
 * ```
 */
export function parse(
  input: string | Uint8Array,
  options?: ProgressOptions,
): Game {
  const onProgress = progressOf(options);
  const reader = new Reader(input);
  const board = readGrid(reader, GRID_RULES);

  const moves = readMoves(reader, board, onProgress);
  return { board, moves };
}

const NO_GAP =
  "the end of the input, as a blank line or a code fence ends the moves. If these are moves too, remove that line";

/** Reads to the end of the input, as the moves may be wrapped over lines. */
export function readMoves(reader: Reader, board: Grid, onProgress: OnProgress): number[] {
  refuseOtherNumbers(reader, board);
  const moves: number[] = [];
  let player = pointOf(board.cells.indexOf(PLAYER), board);
  let lost = false;
  while (true) {
    const lastLine = reader.lineNumber;
    if (!reader.next()) return moves;
    const move = "123456789".indexOf(reader.peek()) + 1;
    if (moves.length > 0 && reader.lineNumber > lastLine) {
      if (move === 0) reader.endInput();
      if (reader.lineNumber > lastLine + 1) reader.fail(NO_GAP);
    }
    if (move === 0) refuseMove(reader, { board, moves });
    if (moves.length === MAX_STEPS) reader.fail(`at most ${MAX_STEPS} moves`, "one more");
    player = afterMove(player, move);
    if (!lost && !isInside(player, board)) {
      lost = !solve({ board, moves }, { onProgress }).survived;
      if (!lost) reader.fail(`move ${moves.length + 1} not to leave the board`, reader.found());
    }
    moves.push(move);
    reader.skip();
  }
}

function refuseMove(reader: Reader, { board, moves }: Game): never {
  const looksLikeOutput = /^([.RI]+|KRAJ)$/.test(reader.peek(WORD));
  if (looksLikeOutput && moves.length > 0) reader.endInput();
  const hint = `. Are there more than ${board.rows} rows, or was the expected output pasted too?`;
  reader.fail(`a move, a digit from 1 to 9${looksLikeOutput ? hint : ""}`, reader.found());
}

/**
 * Writes an outcome as the statement asks: the board, or `kraj` and the move.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { roboti } from "@grid-problems/solvers";
 *
 * equal(roboti.format(roboti.solve(roboti.parse("1 2\nIR\n6\n"))), "kraj 1\n");
 * ```
 */
export function format(outcome: Outcome): string {
  const survived = outcome?.survived;
  check(typeof survived === "boolean", {
    name: "survived",
    found: survived,
    wanted: "true or false, as from solve",
  });
  if (survived) {
    checkGrid(outcome.board, GRID_RULES);
    return gridToText(outcome.board);
  }
  checkRange("fatalMove", {
    value: outcome.fatalMove,
    range: { name: "a move's number", min: 1, max: MAX_STEPS },
  });
  return `kraj ${outcome.fatalMove}\n`;
}

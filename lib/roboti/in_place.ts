// The script's way: the steps of parse, solve and format, without their copies and second checks.
// The input's bytes are ours, so they hold the board, and then the answer.
import type { OnProgress } from "../errors.ts";
import { gathered, gridToBytes, inBytes } from "../grid.ts";
import { findGrid } from "../read_grid.ts";
import { Reader } from "../reader.ts";
import type { Input } from "../text.ts";
import { format, readMoves } from "./format.ts";
import { Chase, GRID_RULES, playOut } from "./solve.ts";

/** Solves `input`, which it writes over, and gives what to print. */
export function solveInPlace(
  input: Uint8Array,
  { onProgress, onNoMoves }: { onProgress: OnProgress; onNoMoves(): void },
): Input {
  const reader = new Reader(input);
  const rows = findGrid(reader, GRID_RULES);
  const board = gathered(rows, rows.bytes);
  const moves = readMoves(reader, board, onProgress);
  if (moves.length === 0) onNoMoves();
  const outcome = playOut(new Chase(board), moves, onProgress);
  return outcome.survived ? gridToBytes(inBytes(outcome.board), input) : format(outcome);
}

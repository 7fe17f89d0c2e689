// The script's way, with no copy of the town. The reader finds where the rows are, the kernel checks
// and packs them from the very bytes that were read, and writes the stars back into them.
import type { OnProgress } from "../errors.ts";
import { gridToBytes } from "../grid.ts";
import { findGrid } from "../read_grid.ts";
import { Reader } from "../reader.ts";
import { readCommands } from "./format.ts";
import { GRID_RULES, type Kernel, MOST_COMMANDS_AT_ONCE } from "./town.ts";

/** Solves `input`, which is `kernel`'s bytes, and gives the bytes to print. */
export function solveInPlace(
  input: Uint8Array,
  kernel: Kernel,
  onProgress: OnProgress,
): Uint8Array {
  let isPacked = false;
  const reader = new Reader(input);
  // The reader asks whether the rows are good as they lie. The kernel tells by packing them: it gives
  // the number of starts, if all other cells are good. So a clean town is packed when this returns.
  let town = findGrid(reader, GRID_RULES, function packIfGood(rows): boolean {
    isPacked = rows.bytes.buffer === input.buffer && kernel.pack(rows) === 1;
    return isPacked;
  });
  const commands = readCommands(reader);
  if (!isPacked) {
    const bytes = kernel.resizeBytes(town.bytes.length);
    bytes.set(town.bytes);
    town = { ...town, bytes };
    kernel.pack(town);
  }
  for (let done = 0; done < commands.length; done += MOST_COMMANDS_AT_ONCE) {
    onProgress(done, commands.length);
    kernel.drive(commands.slice(done, done + MOST_COMMANDS_AT_ONCE));
  }
  kernel.unpack();
  return gridToBytes(town, isPacked ? town.bytes : undefined);
}

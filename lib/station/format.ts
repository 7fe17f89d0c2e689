// station as text: "rows columns k" and a map, answered by "Answer" lines.
import type { Place } from "../errors.ts";
import { gridToText } from "../grid.ts";
import { readRows } from "../read_grid.ts";
import { Reader, WORD } from "../reader.ts";
import {
  checkPairs,
  faultError,
  faultOf,
  GRID_RULES,
  type Pair,
  PAIRS,
  type Room,
} from "./room.ts";

/** The line that follows the last map. */
export const END_LINE = "0 0 0";

/** Reads the line `0 0 0`, if that is what comes next. */
export function readEnd(reader: Reader): boolean {
  if (!reader.next() || reader.peek(WORD) !== "0") return false;
  for (let zeros = 0; zeros < 3; zeros++, reader.skip(WORD)) {
    reader.nextInLine();
    if (reader.peek(WORD) !== "0") {
      reader.fail(`"${END_LINE}", or a map of 6 rows or more`);
    }
  }
  return true;
}

/** Reads a header and a map, and not a line more. */
export function readRoom(reader: Reader): Room {
  reader.next();
  const rows = reader.integer(GRID_RULES.rows);
  const columns = reader.integer(GRID_RULES.columns);
  const pairCount = reader.integer(PAIRS);
  reader.endLine();
  const places: Place[] = [];
  const map = readRows(reader, { rows, columns, rules: GRID_RULES, places });
  const fault = faultOf({ map, pairCount });
  if (fault) throw faultError(fault, places);
  return { map, pairCount };
}

/** A room as the judge sends it. */
export function formatRoom({ map, pairCount }: Room): string {
  return `${map.rows} ${map.columns} ${pairCount}\n${gridToText(map)}`;
}

/**
 * Reads one room, as the judge sends it, from text or from a file's bytes. The
 * line `0 0 0` may follow.
 *
 * Throws an `InputError` with the line and column of the first fault.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { station } from "@grid-problems/solvers";
 *
 * const rows = ["*******", "*S....*", "*.....*", "*.....*", "*.....*", "*******"];
 * equal(station.parse(["6 7 1", ...rows].join("\n")).map.columns, 7);
 * ```
 */
export function parse(input: string | Uint8Array): Room {
  const reader = new Reader(input);
  const room = readRoom(reader);
  readEnd(reader);
  if (reader.next()) reader.fail("the end of the input after one map");
  return room;
}

/**
 * Writes pairs as the statement's `Answer` commands.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { station } from "@grid-problems/solvers";
 *
 * equal(station.format([[10, 13]]), "Answer 10 13\n");
 * ```
 */
export function format(pairs: readonly Pair[]): string {
  checkPairs(pairs);
  return pairs.map(([a, b]) => `Answer ${a} ${b}\n`).join("");
}

// lost_car as text: "rows columns", the town, a count, then the commands.
import { checkSize } from "../check_grid.ts";
import { InputError } from "../errors.ts";
import { type Direction, type Grid, gridToText } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { readGrid } from "../read_grid.ts";
import { Reader } from "../reader.ts";
import type { Journey } from "./solve.ts";
import { CAR, GRID_RULES, OBSTACLE, ROAD } from "./town.ts";

/**
 * Reads a journey from text or from a file's bytes, in O(length). Commands may
 * be letters (`E S W`, `ESW`) or words (`EAST`).
 *
 * Throws an `InputError` with the line and column of the first fault.
 *
 * @example
 * ```ts
 * import { deepEqual } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * deepEqual(lostCar.parse("1 3\n*..\n2\nEAST WEST\n").commands, ["E", "W"]);
 * ```
 */
export function parse(input: string | Uint8Array): Journey {
  const reader = new Reader(input);
  const town = readGrid(reader, GRID_RULES);
  reader.next();
  const name = "the number of commands";
  const count = reader.integer({ name, min: 0, max: MAX_STEPS });
  const commands = readCommands(reader, count);
  if (reader.next() && peekCommand(reader)) {
    reader.fail(`no more commands than the ${count} announced`);
  }
  reader.endInput();
  return { town, commands };
}

/** The command that is next, as a word or as a letter, or else "". */
function peekCommand(reader: Reader): string {
  const word = reader.peekWord(6);
  if (["NORTH", "EAST", "SOUTH", "WEST"].includes(word)) return word;
  return /^[NESW]+$/.test(word) ? word[0] : "";
}

const WORDS = "NORTH, EAST, SOUTH or WEST";
const LETTERS = "N, E, S or W";

function readCommands(reader: Reader, count: number): Direction[] {
  const commands: Direction[] = [];
  let form: typeof WORDS | typeof LETTERS | undefined;
  while (commands.length < count) {
    const text = reader.next() ? peekCommand(reader) : "";
    const which = `command ${commands.length + 1} of ${count}`;
    if (!text) reader.fail(`${which}: ${form ?? LETTERS}`);
    // The first command sets the form. A letter among words is how a file looks that was cut off.
    const thisForm = text.length > 1 ? WORDS : LETTERS;
    form ??= thisForm;
    if (thisForm !== form) reader.fail(`${which}: ${form} (letters and words do not mix)`);
    commands.push(text[0] as Direction);
    reader.advance(text.length);
  }
  return commands;
}

const IS_KNOWN = new Uint8Array(256);
for (const cell of [ROAD, OBSTACLE, CAR]) IS_KNOWN[cell] = 1;

/**
 * Writes a town as the statement asks.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * const journey = lostCar.parse("1 4\n*...\n2\nE E\n");
 * equal(lostCar.format(lostCar.solve(journey)), "..**\n");
 * ```
 */
export function format(town: Grid): string {
  checkSize(town, GRID_RULES);
  const { cells } = town;
  let known = 0;
  // With no branch on the kind of cell, which a processor could not predict.
  for (let i = 0; i < cells.length; i++) known += IS_KNOWN[cells[i]];
  if (known < cells.length) {
    const bad = cells.findIndex((cell) => !IS_KNOWN[cell]);
    throw new InputError(
      `cells[${bad}]: found ${cells[bad]}, wanted ROAD, OBSTACLE or CAR`,
    );
  }
  return gridToText(town);
}

// lost_car as text: "rows columns", the town, a count, then the commands.
import { type Direction, type Grid, gridToText } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { readGrid } from "../read_grid.ts";
import { Reader } from "../reader.ts";
import { checkTown, GRID_RULES, type Journey } from "./town.ts";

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
  return { town, commands: [...readCommands(reader)] as Direction[] };
}

/** The command that is next, as a word or as a letter, or else "". */
function peekCommand(reader: Reader): string {
  const word = reader.peekWord(6);
  if (["NORTH", "EAST", "SOUTH", "WEST"].includes(word)) return word;
  return /^[NESW]+$/.test(word) ? word[0] : "";
}

const WORDS = "NORTH, EAST, SOUTH or WEST";
const LETTERS = "N, E, S or W";

/** Reads the count and the commands, to the end of the input. Gives their letters, as in "ESW". */
export function readCommands(reader: Reader): string {
  reader.next();
  const count = reader.integer({ name: "the number of commands", min: 0, max: MAX_STEPS });
  let commands = "";
  let form: typeof WORDS | typeof LETTERS | undefined;
  while (commands.length < count) {
    const text = reader.next() ? peekCommand(reader) : "";
    const which = `command ${commands.length + 1} of ${count}`;
    if (!text) reader.fail(`${which}: ${form ?? LETTERS}`);
    // The first command sets the form. A letter among words is how a file looks that was cut off.
    const thisForm = text.length > 1 ? WORDS : LETTERS;
    form ??= thisForm;
    if (thisForm !== form) reader.fail(`${which}: ${form} (letters and words do not mix)`);
    // The statement's "E S W " is taken at once, as a hot loop would start V8's compilers.
    const spaced = reader.peekRun(/^(?:[NESW] )+/, 2 * (count - commands.length));
    commands += spaced ? spaced.replaceAll(" ", "") : text[0];
    reader.advance((spaced || text).length);
  }
  if (reader.next() && peekCommand(reader)) {
    reader.fail(`no more commands than the ${count} announced`);
  }
  reader.endInput();
  return commands;
}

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
  checkTown(town);
  return gridToText(town);
}

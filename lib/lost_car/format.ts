// lost_car as text: "rows columns", the town, a count, then the commands.
import { type Direction, type Grid, gridToText } from "../grid.ts";
import { MAX_STEPS } from "../limits.ts";
import { readGrid } from "../read_grid.ts";
import { Reader, WORD } from "../reader.ts";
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

const WORDS = "NORTH, EAST, SOUTH or WEST";
const LETTERS = "N, E, S or W";
/** Many of the statement's commands. They are taken at once, as a hot loop would start V8's compilers. */
const SPACED_LETTERS = /^(?:[NESW] ){1,1000}/;

/** The commands in the next word, such as "EAST" or "ESW", and their form. */
function peekCommands(reader: Reader): { letters: string; form: string } | undefined {
  const word = reader.next() ? reader.peek(WORD) : "";
  if (["NORTH", "EAST", "SOUTH", "WEST"].includes(word)) return { letters: word[0], form: WORDS };
  return /^[NESW]+$/.test(word) ? { letters: word, form: LETTERS } : undefined;
}

/** Moves to the fault in a run of letters, and gives how many it has passed. A mistyped "WEST" is no run. */
function skipGoodLetters(reader: Reader, most: number): number {
  const [letters = ""] = /^[NESW]{4,}/.exec(reader.peek(WORD)) ?? [];
  const good = Math.min(letters.length, most);
  for (let i = 0; i < good; i++) reader.skip();
  return good;
}

/** Reads the count and the commands, to the end of the input. Gives their letters, as in "ESW". */
export function readCommands(reader: Reader): string {
  reader.next();
  const count = reader.integer({ name: "the number of commands", min: 0, max: MAX_STEPS });
  // The first command sets the form. A letter among words is how a file looks that was cut off.
  const form = peekCommands(reader)?.form ?? LETTERS;
  const noMore = `no more commands than the ${count} announced`;
  let commands = "";
  while (commands.length < count) {
    const next = peekCommands(reader);
    const left = count - commands.length;
    if (next?.form !== form || next.letters.length > left) {
      const good = form === LETTERS ? skipGoodLetters(reader, left) : 0;
      if (good === left || next?.form === form) reader.fail(noMore);
      const hint = next ? " (letters and words do not mix)" : "";
      reader.fail(`command ${commands.length + good + 1} of ${count}: ${form}${hint}`);
    }
    const spaced = reader.peek(SPACED_LETTERS).replaceAll(" ", "");
    const takesMany = spaced.length > 0 && spaced.length <= left;
    commands += takesMany ? spaced : next.letters;
    reader.skip(takesMany ? SPACED_LETTERS : WORD);
  }
  if (peekCommands(reader)) reader.fail(noMore);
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

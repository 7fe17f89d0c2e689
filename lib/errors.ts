// The one error of the library, and the checks of what a program gives it.
import { show } from "./text.ts";

/** A place in a text. Lines and columns count from 1. */
export interface Place {
  /** The line, from 1. */
  readonly line: number;
  /** The column, in characters, from 1. */
  readonly column: number;
}

/**
 * The one error that bad input raises, be it text, data or a robot's replies.
 *
 * @example
 * ```ts
 * import { throws } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * throws(() => lostCar.parse("1 2\n*?\n1\nE\n"), {
 *   name: "InputError",
 *   line: 2,
 *   column: 2,
 * });
 * ```
 */
export class InputError extends Error {
  /** The line of the fault, from 1, if the input was text. */
  readonly line: number | undefined;
  /** The column of the fault, from 1, if the input was text. */
  readonly column: number | undefined;

  /** Puts the place, if there is one, in front of the message. */
  constructor(message: string, place?: Place) {
    super(
      place ? `line ${place.line}, column ${place.column}: ${message}` : message,
    );
    this.name = "InputError";
    this.line = place?.line;
    this.column = place?.column;
  }
}

/** Throws unless `ok`. For data from a program, where `name` is the place. */
export function check(
  ok: boolean,
  fault: { name: string; found: unknown; wanted: string },
): asserts ok {
  if (ok) return;
  const { name, found, wanted } = fault;
  throw new InputError(`${name}: found ${show(found)}, wanted ${wanted}`);
}

/** A named whole number and its bounds, both included. */
export interface Range {
  readonly name: string;
  readonly min: number;
  readonly max: number;
}

/** Whether `value` is a whole number within `range`. */
export function isWithin(value: number, range: Range): boolean {
  return Number.isInteger(value) && value >= range.min && value <= range.max;
}

/** What a range asks for, as the end of a "wanted …" sentence. */
export function describeRange({ name, min, max }: Range): string {
  return `${name}, from ${min} to ${max}`;
}

/** Throws unless the value that a program gave as `name` is within its range. */
export function checkRange(
  name: string,
  { value, range }: { value: number; range: Range },
): void {
  check(isWithin(value, range), {
    name,
    found: value,
    wanted: describeRange(range),
  });
}

/** A copy of `list`, which must be an array of at most `max` items that are all `valid`. */
export function checkedList<T>(
  list: readonly T[],
  rule: {
    name: string;
    max: number;
    valid: (item: T) => boolean;
    wanted: string;
  },
): T[] {
  const { name, max, valid, wanted } = rule;
  check(Array.isArray(list) && list.length <= max, {
    name,
    found: list,
    wanted: `an array of at most ${max}`,
  });
  const bad = list.findIndex((item: T): boolean => !valid(item));
  check(bad < 0, { name: `${name}[${bad}]`, found: list[bad], wanted });
  return [...list];
}

/** Options for work that may take long. */
export interface ProgressOptions {
  /** Called after each move or command, with the number done and the total. */
  readonly onProgress?: (done: number, total: number) => void;
}

export type OnProgress = (done: number, total: number) => void;

/** Checks the options that a program gave, and gives the function to call. */
export function progressOf(options: ProgressOptions | undefined): OnProgress {
  const onProgress = options?.onProgress ?? ((): void => {});
  check(typeof onProgress === "function", {
    name: "onProgress",
    found: onProgress,
    wanted: "a function",
  });
  return onProgress.bind(options);
}

import { show } from "../../../lib/text.ts";
import { describeExtraOutput, describeGridDifference, linesOf } from "../../kit/compare.ts";
import type { OutputRules } from "../../kit/comparison.ts";

const NAMES = { ".": "an empty cell", "R": "a robot", "I": "the player" };

/** The move of an output that says that the game is lost. */
export function lostAt(output: string): string | undefined {
  return /^kraj (-?\d+)\s*$/.exec(output)?.[1];
}

function describeDifference(given: string, wanted: string, wasStopped?: boolean): string {
  const wantedLoss = lostAt(wanted);
  const givenLoss = lostAt(given);
  if (!wantedLoss) {
    if (givenLoss) return `wanted the player to survive, found the game lost at move ${givenLoss}`;
    return describeGridDifference({ given, wanted, wasStopped }, NAMES);
  }
  const start = `wanted the game lost at move ${wantedLoss}`;
  if (givenLoss) return `${start}, found it lost at move ${givenLoss}`;
  if (given.trim() === "") {
    const found = wasStopped ? "white space" : "no output";
    return `${start}, as "${wanted.trim()}", found ${found}`;
  }
  if (/^[.RI\s]+$/.test(given)) return `${start}, found a board`;
  return describeExtraOutput(given, wanted) ??
    `${start}, as "${wanted.trim()}", found ${show(linesOf(given)[0])}`;
}

export const OUTPUTS: OutputRules = { things: "RI", blank: ".", describeDifference };

import { describeGridDifference } from "../../kit/compare.ts";

const NAMES = { ".": "a road with no star", "*": "a star", "X": "an obstacle" };

/** How a wrong output differs from the wanted one. */
export function describeDifference(given: string, wanted: string): string {
  return describeGridDifference(given, wanted, NAMES);
}

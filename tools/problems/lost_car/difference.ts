import { describeGridDifference } from "../../kit/compare.ts";
import type { OutputRules } from "../../kit/comparison.ts";

const NAMES = { ".": "a road with no star", "*": "a star", "X": "an obstacle" };

export const OUTPUTS: OutputRules = {
  things: "*",
  blank: ".",
  describeDifference: (given, wanted, wasStopped) =>
    describeGridDifference({ given, wanted, wasStopped }, NAMES),
};

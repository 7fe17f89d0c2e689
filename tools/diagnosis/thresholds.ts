// This file finds a size at which a solution begins to fail, if the shrunk case is still large. An
// example is "It fails with 51 columns; passed with 50".
//
// A case may need many columns only to hold many robots. So we test each large measure. It matters
// only if the solution passes with a little less of it, and more of the others.
import type { Trial } from "../judging/trial.ts";
import { Random } from "../kit/random.ts";
import { ImpossibleCase } from "../kit/shapes.ts";
import type { StaysLarge, Threshold } from "../report/findings.ts";
import type { Changes, Lab } from "./lab.ts";
import { LONGEST_INPUT } from "./pattern.ts";

export type Measures = Record<string, number>;

/** A measure up to this value is too small to report. */
const SMALL = 10;
const SMALL_AREA = 100;
/** A passed case shows a threshold only if it has at least this share of the failing measure. */
const NEAR = 0.9;
const TESTS_OF_A_MEASURE = 6;

function largeOf(measures: Measures): Measures {
  const large = Object.entries(measures).filter(([name, value]) =>
    value > (name === "cells" ? SMALL_AREA : SMALL)
  );
  return Object.fromEntries(large);
}

/** This note is for a fully shrunk case that has no threshold, and is too large for a pattern. */
export function staysLarge({ input }: Trial, passed: number, lab: Lab): StaysLarge[] {
  if (lab.wasCutShort("shrinking") || passed === 0 || input.length <= LONGEST_INPUT) return [];
  return [{ kind: "stays-large", measures: largeOf(lab.problem.measure(input)), passed }];
}

/** This makes cases of several shapes, with one less of `size`, and more of each other size. */
function* rivalsOf(size: string, failing: Measures, { problem }: Lab): Generator<string> {
  const sizes = Object.entries(problem.sizes).map(([name, { max }]) => [
    name,
    name === size ? failing[name] - 1 : Math.min(max, 2 * failing[name] + 3),
  ]);
  const random = new Random(1);
  for (const shape of Object.keys(problem.shapes).toReversed()) {
    try {
      yield problem.generate(random, { shape, size: Object.fromEntries(sizes) });
    } catch (error) {
      if (!(error instanceof ImpossibleCase)) throw error;
    }
  }
}

/** `passed` has the measures of the cases that passed during shrinking. */
export async function findThresholds(
  failure: Trial,
  lab: Lab,
  { passed, changes }: { passed: readonly Measures[]; changes?: Changes },
): Promise<Threshold[]> {
  // If shrinking did not finish, a smaller case may fail too.
  if (lab.wasCutShort("shrinking")) return [];
  const { measure, sizes } = lab.problem;
  const failing = measure(failure.input);
  const isFair = lab.fairBeside(failure);
  const passes = [...passed];
  const large = new Set(Object.keys(largeOf(failing)));
  // A case may need its cells only to have enough columns, or to put a thing far from the corner.
  large.delete("cells");

  const needsBothSides = large.has("rows") && large.has("columns");

  for (const size of large.intersection(new Set(Object.keys(sizes)))) {
    for (const input of rivalsOf(size, failing, lab).filter(isFair).take(TESTS_OF_A_MEASURE)) {
      const trial = await lab.run(input, changes);
      if (!trial) return [];
      if (trial.verdict === "AC") passes.push(measure(input));
      if (trial.verdict !== failure.verdict) continue;
      large.delete(size);
      break;
    }
  }

  /**
   * The threshold comes from the nearest passed case that has less of this measure. That case must
   * have no less of any other measure that may matter.
   */
  function thresholdOf(name: string): Threshold[] {
    const others = [...large].filter((other) => other !== name);
    const nearest = passes
      .filter((pass) => others.every((other) => pass[other] >= failing[other]))
      .map((pass) => pass[name])
      .reduce((most, value) => value < failing[name] ? Math.max(most, value) : most, 0);
    if (nearest < NEAR * failing[name]) return [];
    return [{ kind: "threshold", measure: name, fails: failing[name], passes: nearest }];
  }

  // Perhaps more rows can replace some columns, but more columns cannot replace rows, or the
  // reverse. Then we cannot tell which side matters.
  if (needsBothSides && large.has("rows") !== large.has("columns")) {
    for (const name of ["rows", "columns"]) large.delete(name);
  }
  return [...large].flatMap(thresholdOf);
}

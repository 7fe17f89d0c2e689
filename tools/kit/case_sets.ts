// The cases that a tool runs or writes: the edge cases, and random ones from a seed.
import type { Range } from "../../lib/errors.ts";
import type { Edge } from "./edges.ts";
import type { Problem } from "./problem.ts";
import { Random } from "./random.ts";
import { type CaseOptions, FULL_SCALE, usualShapes } from "./shapes.ts";

export const SEED: Range = { name: "a whole number", min: 0, max: 2 ** 32 - 1 };
export const COUNT: Range = { name: "the number of cases", min: 1, max: 1_000_000 };

export const USUAL_COUNT = 40;

/** Short enough to type again. */
export function anySeed(): number {
  return Math.floor(Math.random() * 1_000_000);
}

/** The edge cases that are no larger than any size in `most`. */
export function edgeCasesWithin(problem: Problem, most: CaseOptions["size"] = {}): Edge[] {
  const limits = Object.entries(most);
  if (limits.length === 0) return problem.edgeCases();
  return problem.edgeCases().filter(({ make }) => {
    const measures = problem.measure(make());
    return limits.every(([name, limit]) => measures[name] <= limit);
  });
}

/** Every shape in turn, small ones first and full size last. */
export function* randomCases(
  problem: Problem,
  { seed, count, options = {} }: { seed: number; count: number; options?: CaseOptions },
): Generator<{ input: string; shape: string | undefined }> {
  const random = new Random(seed);
  const usual = usualShapes(problem.shapes);
  const worst = Object.keys(problem.shapes).find((name) => problem.shapes[name].fullSize);
  // A fixed size may not suit the shape whose turn it is, so then chance picks one that it does.
  const inTurn = !options.shape && Object.keys(options.size ?? {}).length === 0;
  const ramp = count - Math.ceil(count / 20);
  for (let i = 0; i < count; i++) {
    const scale = i < ramp ? Math.floor(FULL_SCALE * i / ramp) : FULL_SCALE;
    const shape = !inTurn ? options.shape : i < ramp ? usual[i % usual.length] : worst;
    yield { input: problem.generate(random, { ...options, shape, scale }), shape };
  }
}

/** The number of the case with this index, as wide as the last one's, so that names sort in order. */
export function numbered(index: number, count: number): string {
  return String(index + 1).padStart(String(count).length, "0");
}

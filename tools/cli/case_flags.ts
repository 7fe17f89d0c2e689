// The words and flags that say which problem, and what kind of case.
import type { Problem } from "../kit/problem.ts";
import type { CaseOptions } from "../kit/shapes.ts";
import { PROBLEMS } from "../problems/mod.ts";
import { type Args, choose } from "./args.ts";
import { UsageError } from "./usage.ts";

const SIZE_FLAGS: string[] = [
  ...new Set(Object.values(PROBLEMS).flatMap(({ sizes }) => Object.keys(sizes))),
];

/** The flags that `readCaseOptions` reads. */
export const CASE_FLAGS: readonly string[] = ["shape", ...SIZE_FLAGS];

/** For a tool's help, as in "luogu (lost_car)". */
export const VARIANT_NAMES: string = Object.values(PROBLEMS)
  .flatMap(({ name, variants }) => Object.keys(variants).map((variant) => `${variant} (${name})`))
  .join(" or ");

/** The problem that the first word names, in the form that --variant names. */
export function chooseProblem(args: Args): Problem {
  const problem = choose(PROBLEMS, { name: args.words[0], what: "PROBLEM" });
  const name = args.text("variant");
  if (name === undefined) return problem;
  if (Object.keys(problem.variants).length === 0) {
    throw new UsageError(`--variant: ${problem.name} has one form only`);
  }
  return choose(problem.variants, { name, what: "--variant" });
}

export function readCaseOptions(args: Args, problem: Problem): CaseOptions {
  const shape = args.text("shape");
  if (shape) choose(problem.shapes, { name: shape, what: "--shape" });
  const size = SIZE_FLAGS.filter((flag) => args.has(flag)).map((flag) => {
    const range = choose(problem.sizes, { name: flag, what: `a size flag of ${args.words[0]}` });
    return [flag, args.integer(flag, range)];
  });
  return { shape, size: Object.fromEntries(size) };
}

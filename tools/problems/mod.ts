import type { Problem } from "../kit/problem.ts";
import { lostCar } from "./lost_car/mod.ts";
import { roboti } from "./roboti/mod.ts";
import { station } from "./station/mod.ts";

/** The problems, by the names that the tools take. */
export const PROBLEMS: Record<string, Problem> = { roboti, lost_car: lostCar, station };

/** For another thread, to which only the names can be sent. */
export function problemNamed(name: string, variant: string | undefined): Problem {
  return variant ? PROBLEMS[name].variants[variant] : PROBLEMS[name];
}

/**
 * Solvers for three grid problems from programming contests. Each namespace has
 * `parse`, `solve` and `format`, and throws only {@linkcode InputError} on bad
 * input. No function changes its arguments. Four functions return
 * something that remembers its earlier calls: `roboti.play`, `lostCar.track`,
 * `station.solve` and `station.simulate`.
 *
 * @example
 * ```ts
 * import { equal } from "node:assert/strict";
 * import { lostCar } from "@grid-problems/solvers";
 *
 * const journey = lostCar.parse("2 3\n*..\n.X.\n2\nE S\n");
 * equal(lostCar.format(lostCar.solve(journey)), "...\n.X*\n");
 * ```
 *
 * @module
 */

/** Robots chase a player: replay the game. */
export * as roboti from "./lib/roboti/mod.ts";

/** From compass directions alone, find every cell where a car may be. */
export * as lostCar from "./lib/lost_car/mod.ts";

/** Find hidden teleport pairs with a blind robot, in few moves. */
export * as station from "./lib/station/mod.ts";

export { InputError } from "./lib/errors.ts";
export type { Place } from "./lib/errors.ts";
export type { Direction, Grid, Point } from "./lib/grid.ts";
export type { ProgressOptions } from "./lib/errors.ts";

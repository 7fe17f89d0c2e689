/** From compass directions alone, find every cell where a car may be. @module */
export { format, parse } from "./format.ts";
export { CAR, OBSTACLE, ROAD, solve } from "./solve.ts";
export type { Journey } from "./solve.ts";

export { format, parse } from "./format.ts";
export { CAR, OBSTACLE, ROAD, solve } from "./solve.ts";
export type { Journey } from "./solve.ts";

export { format, parse } from "./format.ts";
export { solve } from "./solve.ts";
export type { Journey } from "./town.ts";
export { CAR, OBSTACLE, ROAD } from "./town.ts";
export { track } from "./track.ts";
export type { Tracker } from "./track.ts";

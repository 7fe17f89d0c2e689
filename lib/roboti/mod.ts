export { format, parse } from "./format.ts";
export { EMPTY, PLAYER, ROBOT, solve } from "./solve.ts";
export type { Game, Outcome } from "./solve.ts";

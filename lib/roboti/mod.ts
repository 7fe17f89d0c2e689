export { format, parse } from "./format.ts";
export { play } from "./play.ts";
export type { Match, Turn } from "./play.ts";
export { EMPTY, PLAYER, ROBOT, solve } from "./solve.ts";
export type { Game, Outcome } from "./solve.ts";

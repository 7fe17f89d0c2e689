export { format, parse } from "./format.ts";
export { simulate } from "./robot.ts";
export type { Move, SimulateOptions } from "./robot.ts";
export { EMPTY, OBSTACLE, START } from "./room.ts";
export type { Pair, Room } from "./room.ts";
export { solve, solveWith } from "./solve.ts";

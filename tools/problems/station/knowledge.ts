// This file records what our solver has proved after each of its moves.
import type { Direction } from "../../../lib/grid.ts";
import { Explorer } from "../../../lib/station/explorer.ts";
import { Robot, type Station } from "../../../lib/station/robot.ts";
import { UNKNOWN, WALL } from "../../../lib/station/terrain.ts";
import { cellFor, type Look } from "../../kit/film/film.ts";
import { counted } from "../../kit/wording.ts";
import type { Attempt } from "./transcript.ts";

export const OBSTACLE_LOOK: Look = { symbol: "*", name: "obstacle", ground: "wall" };
export const EMPTY_LOOK: Look = { symbol: ".", name: "empty", ground: "floor" };
export const PLAIN_LOOK: Look = { ...EMPTY_LOOK, name: "proved plain" };
export const UNKNOWN_LOOK: Look = {
  symbol: "?",
  name: "unknown",
  ground: "fog",
  ink: "grey",
  figure: "hatch",
};
export const SUSPECT: Look = {
  symbol: "!",
  name: "suspect",
  ground: "glow",
  ink: "amber",
  figure: "corners",
};
export const PROVED: Look = {
  symbol: "O",
  name: "proved teleport",
  ground: "floor",
  ink: "violet",
  figure: "ring",
};

export interface Knowledge {
  readonly cells: Uint8Array;
  /** These are the proved teleports whose twins are proved too. */
  readonly paired: readonly number[];
  readonly summary: string;
}

export function ourAttempt(station: Station): Attempt & { knowledge: Knowledge[] } {
  const [robot, explorer] = [new Robot(station), new Explorer(station.room)];
  const moves: Direction[] = [];
  const solver = explorer.explore();
  let turn = solver.next();
  const knowledge = [knowledgeOf(explorer)];
  while (!turn.done) {
    moves.push(turn.value);
    turn = solver.next(robot.move(turn.value));
    knowledge.push(knowledgeOf(explorer));
  }
  return {
    moves,
    knowledge,
    ending: `It answers ${turn.value.map((pair) => pair.join("–")).join(", ")}.`,
  };
}

function knowledgeOf(explorer: Explorer): Knowledge {
  const { terrain, hypotheses } = explorer;
  const sets = explorer.suspects();
  // Once the solver has listed the possible layouts, a suspect is a teleport in any of them.
  const suspects = new Set(hypotheses?.flatMap(({ layout }) => layout) ?? sets.flat());
  const teleports = hypotheses
    ? [...suspects].filter((cell) => hypotheses.every(({ layout }) => layout.includes(cell)))
    : sets.filter((set) => set.length === 1).flat();
  const paired = teleports.filter((cell) =>
    hypotheses?.every((other) => other.terrain[cell] === hypotheses[0].terrain[cell])
  );
  const lookOf = (cell: number): Look => {
    if (terrain[cell] === WALL) return OBSTACLE_LOOK;
    if (teleports.includes(cell)) return PROVED;
    if (suspects.has(cell)) return SUSPECT;
    return terrain[cell] === UNKNOWN && !hypotheses ? UNKNOWN_LOOK : PLAIN_LOOK;
  };
  const looks = Array.from(terrain, (_, cell) => lookOf(cell));
  const undecided = looks.filter((look) => look === UNKNOWN_LOOK || look === SUSPECT).length;
  const summary = hypotheses
    ? `The replies leave ${counted(hypotheses.length, "layout")}.`
    : `Probing: ${counted(undecided, "cell")} undecided.`;
  return { cells: Uint8Array.from(looks, cellFor), paired, summary };
}

// The method of plain.ts, with a place for each of the classic mistakes.
import { DIRECTIONS, type Grid, pointOf } from "../../../lib/grid.ts";
import { END_LINE, parse } from "../../../lib/station/format.ts";
import { plainWalks } from "../../../lib/station/probe.ts";
import { around, emptyCells, type Room, START, touch } from "../../../lib/station/room.ts";
import {
  canMove,
  compassOf,
  PLAIN,
  terrainOf,
  UNKNOWN,
  unknownCells,
} from "../../../lib/station/terrain.ts";
import type { InteractiveMistake, Lines } from "../../kit/mistake.ts";
import { type MistakeName, TABLE } from "./mistakes.ts";

/** A step, and whether the robot should move. */
type Try = readonly [step: number, moves: boolean];

/** Finds the teleports of one map, as twins side by side. */
function findLayout(
  { map, pairCount }: Room,
  mistake: MistakeName,
  move: (step: number) => boolean,
): number[] {
  const compass = compassOf(map);
  const [north, east, south, west] = compass;
  const terrain = terrainOf(map);
  const start = map.cells.indexOf(START);
  const unknown = unknownCells(terrain);
  const apart = unknown.filter((cell) => unknown.some((other) => !touch(cell, other, map.columns)));
  if (mistake === "no-move-first" && apart.length === 2) return apart;
  const home = mistake === "lap-closes-early" ? start : emptyCells(map)[0];
  const path = (from: number, to: number): number[] =>
    plainWalks(terrain, compass, [from]).get(to) ?? [];

  const lap: Try[] = [];
  const firstWay = Math.max(0, compass.findIndex((step) => !canMove(terrain, home, step)));
  let cell = home;
  let way = firstWay;
  do {
    const moves = canMove(terrain, cell, compass[way]);
    lap.push([compass[way], moves]);
    if (moves) cell += compass[way];
    way = (way + (moves ? 3 : 1)) % 4;
    if (mistake === "lap-closes-early" && moves && cell === home) break;
  } while (cell !== home || way !== firstWay);

  function placeCheck(): readonly Try[] {
    if (mistake === "trusts-one-corner") return [[north, false], [west, false]];
    if (mistake === "lap-without-bumps") return lap.filter(([, moves]) => moves);
    return mistake === "too-many-laps" ? [...lap, ...lap, ...lap] : lap;
  }

  /** Whether `walk` leads from `from` to `to`. Starts and ends at home, if the check is sound. */
  function leads(from: number, walk: readonly number[], to: number): boolean {
    const steps = [...path(home, from), ...walk, ...path(to, home)];
    const taken: number[] = [];
    for (const [step, expected] of [...steps.map((step): Try => [step, true]), ...placeCheck()]) {
      const moved = move(step);
      if (moved) taken.push(step);
      if (moved === expected) continue;
      for (const step of taken.reverse()) move(-step);
      return false;
    }
    return true;
  }

  /** Walks through a whole row of unknown cells, and believes that they are all plain if it ends well. */
  function trustRow(first: number): void {
    let end = first;
    while (terrain[end] === UNKNOWN) end += east;
    if (leads(first + west, Array(end - first + 1).fill(east), end)) {
      terrain.fill(PLAIN, first, end);
    }
  }

  for (const step of path(start, home)) move(step);
  const teleports: number[] = [];
  for (const cell of unknown) {
    if (mistake === "jumps-cancel" && terrain[cell] === UNKNOWN && !unknown.includes(cell + west)) {
      trustRow(cell);
    }
    if (terrain[cell] !== UNKNOWN) continue;
    if (teleports.length === 2 * pairCount || leads(cell + north, [south, west], cell + west)) {
      terrain[cell] = PLAIN;
    } else {
      teleports.push(cell);
      for (const next of around(cell, map.columns)) terrain[next] = PLAIN;
    }
  }

  const layout: number[] = [];
  while (teleports.length > 1) {
    const cell = teleports.pop()!;
    const index = teleports.findIndex((twin) => {
      if (mistake === "moved-means-new-cell" && twin + south === cell + north) return false;
      return leads(cell + north, [south], twin + south);
    });
    layout.push(cell, ...teleports.splice(Math.max(0, index), 1));
  }
  // Having missed some teleports, it still owes its pairs.
  const others = emptyCells(map).filter((cell) => !layout.includes(cell));
  return [...layout, ...others].slice(0, 2 * pairCount);
}

function numberOf(cell: number, map: Grid, mistake: MistakeName): number {
  const cells = emptyCells(map).filter((other) =>
    mistake !== "start-not-numbered" || map.cells[other] !== START
  );
  if (mistake === "numbered-by-columns") {
    cells.sort((a, b) => pointOf(a, map).column - pointOf(b, map).column);
  }
  return cells.indexOf(cell) + (mistake === "numbered-from-zero" ? 0 : 1);
}

function playWithMistake(mistake: MistakeName, judge: Lines): void {
  const answers: string[] = [];
  while (true) {
    const header = judge.read();
    if (
      header === END_LINE && mistake === "end-line-as-a-map" ||
      header === undefined && mistake === "needs-the-end-line"
    ) judge.write("MoveRobot N");
    if (header === undefined || header === END_LINE) return;
    const rows = Array.from({ length: parseInt(header) }, () => judge.read());
    const room = parse([header, ...rows].join("\n"));

    const layout = findLayout(room, mistake, (step) => {
      if (mistake !== "no-flush") {
        judge.write(`MoveRobot ${DIRECTIONS[compassOf(room.map).indexOf(step)]}`);
      }
      return judge.read() === "1";
    });
    const numbers = layout.map((cell) => numberOf(cell, room.map, mistake));
    if (mistake !== "answers-not-reset") answers.length = 0;
    for (let i = 0; i < numbers.length; i += 2) {
      answers.push(`Answer ${numbers[i]} ${numbers[i + 1]}`);
    }
    for (const answer of answers.slice(0, room.pairCount)) judge.write(answer);
    if (mistake === "first-map-only") return;
  }
}

export const MISTAKES: readonly InteractiveMistake[] = Object.entries(TABLE).map((
  [name, facts],
) => ({ name, ...facts, play: (judge) => playWithMistake(name as MistakeName, judge) }));

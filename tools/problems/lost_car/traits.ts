// What can be said of a journey: one trait for each rule, each direction and each kind of size.
import {
  add,
  cellOf,
  type Direction,
  type Grid,
  isInside,
  opposite,
  type Point,
  pointOf,
  STEP,
} from "../../../lib/grid.ts";
import { CAR, type Journey, OBSTACLE } from "../../../lib/lost_car/town.ts";
import { track } from "../../../lib/lost_car/track.ts";
import { edgesAt, holding, sizeTraits, startTraits } from "../../kit/study.ts";
import { COMPASS } from "../../kit/wording.ts";

/** The traits of one command, from the cars before it. Each car drives by itself, as the town is small. */
function* traitsOfCommand(before: Grid, command: Direction, start: number): Generator<string> {
  const way = COMPASS[command];
  const cellAt = (point: Point): number | undefined =>
    isInside(point, before) ? before.cells[cellOf(point, before)] : undefined;
  const cars = [...before.cells.keys()].filter((cell) => before.cells[cell] === CAR);
  for (const car of cars) {
    const road: Point[] = [];
    let end = add(pointOf(car, before), STEP[command]);
    for (; (cellAt(end) ?? OBSTACLE) !== OBSTACLE; end = add(end, STEP[command])) road.push(end);
    const isBlocked = cellAt(end) === OBSTACLE;
    yield* holding({
      "the car can move": road.length > 0,
      [`the car can drive ${way}`]: road.length > 0,
      "the car can drive north or south": road.length > 0 && STEP[command].row !== 0,
      "the car can drive east or west": road.length > 0 && STEP[command].column !== 0,
      "the car can drive north or west": road.length > 0 && "NW".includes(command),
      "the car can drive south or east": road.length > 0 && "SE".includes(command),
      "the car can drive two cells or more at once": road.length > 1,
      "the car can drive three cells or more at once": road.length > 2,
      "the car cannot move from one of its positions": road.length === 0,
      "an obstacle stops the car": isBlocked,
      [`an obstacle stops the car going ${way}`]: isBlocked,
      "an obstacle is right in front of a position": isBlocked && road.length === 0,
      "there is a road behind an obstacle that stops the car": isBlocked &&
        (cellAt(add(end, STEP[command])) ?? OBSTACLE) !== OBSTACLE,
      "the edge stops the car": !isBlocked,
      [`the ${way} edge stops the car`]: !isBlocked,
      "the car can drive onto its start": road.some((point) => cellOf(point, before) === start),
      "the car can drive onto another of its positions": road.some((point) =>
        cellAt(point) === CAR
      ),
      "a command starts from two positions or more": cars.length > 1,
    });
    yield* road.flatMap((point) => edgesAt(point, before)).map((edge) =>
      `the car can stop in ${edge}`
    );
  }
}

export function traitsOf({ town, commands }: Journey): Set<string> {
  const start = town.cells.indexOf(CAR);
  const tracker = track(town);
  const traits: string[] = [];
  const reached = new Set<number>();
  for (const [i, command] of commands.entries()) {
    const ofCommand = new Set(traitsOfCommand(tracker.town(), command, start));
    tracker.drive(command);
    const { cells } = tracker.town();
    const cars = [...cells.keys()].filter((cell) => cells[cell] === CAR);
    traits.push(
      ...holding({
        "a command is repeated": command === commands[i - 1],
        "a command is followed by its opposite": opposite(command) === commands[i - 1],
        "a direction is used twice": commands.indexOf(command) < i,
        [`a command is ${COMPASS[command]}`]: true,
        "the car can stop in the same cell after two different commands": cars.some((cell) =>
          reached.has(cell)
        ),
      }),
      ...ofCommand,
    );
    for (const cell of cars) reached.add(cell);
  }
  const endsAtStart = tracker.has(pointOf(start, town));
  return new Set([
    ...holding({
      "no route fits": tracker.count() === 0,
      "a route fits": tracker.count() > 0,
      "the car can end at its start": endsAtStart,
      "the car cannot end at its start": !endsAtStart,
      "the answer has two stars or more": tracker.count() > 1,
      "the town has an obstacle": town.cells.includes(OBSTACLE),
      "there is just one command": commands.length === 1,
      "there are two commands or more": commands.length > 1,
      "there are three commands or more": commands.length > 2,
      "there are 10 commands or more": commands.length >= 10,
      "the number of commands is odd": commands.length % 2 === 1,
      "the number of commands is even": commands.length % 2 === 0,
    }),
    ...sizeTraits(town),
    ...traits,
    ...commands.slice(-1).map((command) => `the last command is ${COMPASS[command]}`),
    ...startTraits(pointOf(start, town), town).map((where) => `the car starts ${where}`),
  ]);
}

import { gridToText } from "../../../lib/grid.ts";
import { parse } from "../../../lib/lost_car/format.ts";
import { Positions, solve } from "../../../lib/lost_car/solve.ts";
import { CAR, type Journey } from "../../../lib/lost_car/town.ts";
import { toText } from "../../../lib/reader.ts";
import type { Explanation, Film, Films, Frame, Look } from "../../kit/film/film.ts";
import { planOf } from "../../kit/film/with_output.ts";
import { COMPASS, counted, nameCell } from "../../kit/wording.ts";
import { OUTPUTS } from "./difference.ts";
import { explainNoStar, explainStar, STROKES } from "./explain.ts";
import { MISTAKES } from "./mistakes.ts";

const STAR: Look = {
  symbol: "*",
  name: "the car may be here",
  ground: "glow",
  ink: "amber",
  figure: "star",
};
const LOOKS: Look[] = [{ symbol: ".", name: "road", ground: "floor" }, {
  symbol: "X",
  name: "obstacle",
  ground: "wall",
}, STAR];

export const lostCarFilms: Films = (input, attempt) => {
  const journey = parse(input);
  return planOf(journey.town, {
    steps: journey.commands.length,
    play: () => filmJourney(journey),
    attempt,
    marking: () => ({
      input: toText(input),
      wanted: gridToText(solve(journey)),
      things: [{ look: STAR, name: "a star" }],
      rules: OUTPUTS,
      mistakes: MISTAKES,
    }),
  });
};

function filmJourney({ town, commands }: Journey): Film {
  const positions = new Positions(town);
  // Ways back to evenly spaced steps, kept as those are passed.
  const spacing = Math.ceil(commands.length / 16) || 1;
  const checkpoints = [positions.save()];
  const start = town.cells.indexOf(CAR);
  let driven = 0;

  function seek(step: number): void {
    const nearest = Math.min(Math.floor(step / spacing), checkpoints.length - 1);
    if (driven > step || driven < nearest * spacing) {
      checkpoints[nearest]();
      driven = nearest * spacing;
    }
    while (driven < step) {
      positions.drive(commands[driven++]);
      if (driven === checkpoints.length * spacing) {
        checkpoints.push(positions.save());
      }
    }
  }

  let lastGoesAt: number | undefined;

  /** The command after which no position is left, given a later one. None ever comes back. */
  function findLastGoing(empty: number): number {
    for (let full = 0; empty - full > 1;) {
      const middle = full + empty >> 1;
      seek(middle);
      if (positions.count() > 0) full = middle;
      else empty = middle;
    }
    return empty;
  }

  function frame(step: number): Frame {
    seek(step);
    const bare = { grid: positions.town(), pieces: [], lines: [] };
    if (step === 0) {
      return { ...bare, caption: `The start: the car is at ${nameCell(start, town)}.` };
    }
    const command = `Command ${step} is ${COMPASS[commands[step - 1]]}.`;
    const count = positions.count();
    if (count > 0) {
      return { ...bare, caption: `${command} The car may be in ${counted(count, "cell")}.` };
    }
    lastGoesAt ??= findLastGoing(step);
    if (step === lastGoesAt) {
      return { ...bare, caption: `${command} No route fits: no position can follow this command.` };
    }
    return {
      ...bare,
      caption: `${command} No route fits: the last position was lost at command ${lastGoesAt}.`,
      link: { label: `Go to command ${lastGoesAt}`, step: lastGoesAt },
    };
  }

  function explain(step: number, cell: number): Explanation {
    seek(step);
    const soFar = { town, commands: commands.slice(0, step) };
    return positions.has(cell) ? explainStar(soFar, cell) : explainNoStar(soFar, cell);
  }

  return {
    steps: commands.length,
    looks: LOOKS,
    strokes: STROKES,
    hint: "Pick a cell to see why it is a star, or why not.",
    asksEarlier: true,
    labels: { [start]: "start" },
    frame,
    explain,
  };
}

/** Lines that tell a faulty input of this problem from one of another. */
export const LOST_CAR_SIGNS: readonly RegExp[] = [
  /^[.*]*X[.*X]*$/,
  /^\.*\*\.*$/,
  /^([NESW ]+|NORTH|EAST|SOUTH|WEST)$/,
];

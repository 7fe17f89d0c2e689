// Why a cell is a star after the last of some commands, or why it is not.
import { add, cellOf, isInside, offsetOf, opposite, pointOf, STEP } from "../../../lib/grid.ts";
import { CAR, type Journey, OBSTACLE } from "../../../lib/lost_car/town.ts";
import type { Explanation, Insight, Line, Stroke } from "../../kit/film/film.ts";
import { COMPASS, nameCell } from "../../kit/wording.ts";
import { findRoute } from "./route.ts";

const ROUTE: Stroke = { name: "one route", ink: "blue", form: "trail" };
const THIS_LEG: Stroke = { name: "this command's leg", ink: "violet", form: "arrow" };
const STRETCH: Stroke = { name: "no position was here", ink: "red", form: "trail" };
export const STROKES: readonly Stroke[] = [ROUTE, THIS_LEG, STRETCH];

/** A longer route is told by its last legs. */
const MOST_LEGS_TOLD = 12;

/** One route to the star, which grows leg by leg up to the step at which it was asked for. */
export function explainStar(journey: Journey, cell: number): Explanation {
  const { town, commands } = journey;
  const stops = findRoute(journey, cell);
  const legs = commands.map((command, i) =>
    `${command} ${(stops[i + 1] - stops[i]) / offsetOf(command, town)}`
  );
  const route = `One route from ${nameCell(stops[0], town)} to ${nameCell(cell, town)}`;

  function textAt(step: number): string {
    if (step === commands.length) {
      const skipped = legs.length > MOST_LEGS_TOLD ? "…, " : "";
      return `${route}: ${skipped}${legs.slice(-MOST_LEGS_TOLD).join(", ") || "none is needed"}.`;
    }
    if (step === 0) return `${route} begins here.`;
    const stop = nameCell(stops[step], town);
    return `${route}. Leg ${step} of ${legs.length} is ${legs[step - 1]}, to ${stop}.`;
  }

  return (step) => {
    if (step > commands.length) return undefined;
    const lines = legs.slice(0, step).map((_, i): Line => ({
      from: stops[i],
      to: stops[i + 1],
      stroke: i === step - 1 ? THIS_LEG : ROUTE,
      faint: i < step - MOST_LEGS_TOLD,
    }));
    return { text: textAt(step), lines, follow: stops[step] };
  };
}

function whyNoStar({ town, commands }: Journey, cell: number): Insight {
  if (town.cells[cell] === OBSTACLE) return { text: "it is an obstacle" };
  const command = commands.at(-1);
  if (!command) return { text: `the car starts at ${nameCell(town.cells.indexOf(CAR), town)}` };

  // A car could have come only from the stretch of road behind this cell.
  const behind = opposite(command);
  const stretch: number[] = [];
  let end = add(pointOf(cell, town), STEP[behind]);
  while (isInside(end, town) && town.cells[cellOf(end, town)] !== OBSTACLE) {
    stretch.push(cellOf(end, town));
    end = add(end, STEP[behind]);
  }
  const line = STEP[behind].row === 0 ? `column ${end.column + 1}` : `row ${end.row + 1}`;
  const stop = isInside(end, town) ? `the obstacle at ${line}` : "the edge of the town";
  const last = `command ${commands.length} is ${COMPASS[command]}`;
  if (stretch.length === 0) {
    return { text: `${last}, and directly ${COMPASS[behind]} of this cell is ${stop}` };
  }
  const where = `${COMPASS[behind]} of this cell, up to ${stop}`;
  return {
    text: `${last}, and just before it the car could not be ${where}`,
    lines: [{ from: stretch.at(-1)!, to: cell, stroke: STRETCH }],
    earlier: stretch,
  };
}

export function explainNoStar(journey: Journey, cell: number): Explanation {
  const why = whyNoStar(journey, cell);
  const insight = { ...why, text: `No star at ${nameCell(cell, journey.town)}: ${why.text}.` };
  return (step) => step === journey.commands.length ? insight : undefined;
}

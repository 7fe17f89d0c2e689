import { gridToText } from "../../../lib/grid.ts";
import type { Journey } from "../../../lib/lost_car/town.ts";
import { COMPASS } from "../../kit/wording.ts";

/** A journey in the statement's exact layout. */
export function formatJourney({ town, commands }: Journey): string {
  const size = `${town.rows} ${town.columns}`;
  return `${size}\n${gridToText(town)}${commands.length}\n${commands.join(" ")}\n`;
}

/** A journey as Luogu has it: each command is a word on a line of its own. */
export function formatJourneyInWords({ town, commands }: Journey): string {
  const words = commands.map((command) => `${COMPASS[command].toUpperCase()}\n`).join("");
  return `${town.rows} ${town.columns}\n${gridToText(town)}${commands.length}\n${words}`;
}

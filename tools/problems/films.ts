// Apart from mod.ts, so that the page's script holds no generator or shrinker.
import type { Films } from "../kit/film/film.ts";
import { LOST_CAR_SIGNS, lostCarFilms } from "./lost_car/film.ts";
import { ROBOTI_SIGNS, robotiFilms } from "./roboti/film.ts";
import { STATION_SIGNS, stationFilms } from "./station/film.ts";

/** The films of each problem, by the names that the tools take. */
export const FILMS: Record<string, Films> = {
  roboti: robotiFilms,
  lost_car: lostCarFilms,
  station: stationFilms,
};

const SIGNS = { roboti: ROBOTI_SIGNS, lost_car: LOST_CAR_SIGNS, station: STATION_SIGNS };

/** The problem of which an input shows the most signs, good or not. Nothing, if that is unclear. */
export function problemLike(input: string): string | undefined {
  const text = input.toUpperCase().split(/[\r\n]+/).map((line) =>
    line.trim().replace(/(?<=[.*XRIS]) (?=[.*XRIS])/g, "")
  ).join("\n").trim();
  const [first, second] = Object.entries(SIGNS)
    .map(([name, signs]) => ({
      name,
      count: signs.filter((sign) => new RegExp(sign, "m").test(text)).length,
    }))
    .sort((a, b) => b.count - a.count);
  return first.count > second.count ? first.name : undefined;
}

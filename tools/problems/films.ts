// Apart from mod.ts, so that the page's script holds no generator or shrinker.
import type { Films } from "../kit/film.ts";
import { lostCarFilms } from "./lost_car/film.ts";
import { robotiFilms } from "./roboti/film.ts";
import { stationFilms } from "./station/film.ts";

/** The films of each problem, by the names that the tools take. */
export const FILMS: Record<string, Films> = {
  roboti: robotiFilms,
  lost_car: lostCarFilms,
  station: stationFilms,
};

// The maps that every judging of station begins with. In a picture, twins share a letter.
import type { Station } from "../../../lib/station/robot.ts";
import { EMPTY, MAX_MAPS, pairsOf } from "../../../lib/station/room.ts";
import { encode } from "../../../lib/text.ts";
import { drawn, type Edge } from "../../kit/edges.ts";
import { Random } from "../../kit/random.ts";
import { ALL_SYMMETRIES, FOUR_CORNERS, type Symmetry, turnGrid } from "../../kit/symmetry.ts";
import { makeStation, type Size } from "./generate.ts";

/** Each is played in all eight symmetries, as solutions scan the room and follow the wall in different orders. */
const SMALL_ROOMS: Record<string, string> = {
  "one-possible-layout": `
    *******
    *S...**
    *.a...*
    *...a.*
    **....*
    *******
  `,
  "smallest-room": `
    *******
    *S....*
    *.a.a.*
    *.....*
    *.....*
    *******
  `,
  "twins-two-apart-on-a-diagonal": `
    *******
    *..S..*
    *.a...*
    *.....*
    *...a.*
    *.....*
    *******
  `,
  "crossed-pairs": `
    *******
    *.....*
    *.a.b.*
    *S....*
    *.b.a.*
    *.....*
    *******
  `,
  "jumps-that-cancel": `
    *********
    *S......*
    *.a...b.*
    *.......*
    *..a.b..*
    *.......*
    *********
  `,
  "same-offset-jumps-that-cancel": `
    ***********
    *S........*
    *.a...b...*
    *.........*
    *..a...b..*
    *.........*
    ***********
  `,
  "look-alike-corners": `
    ********
    ***...**
    *.....**
    *.....**
    *Sa.a.**
    *......*
    *......*
    ********
  `,
  "start-in-a-neck": `
    ********
    *......*
    *.a....*
    *...a.**
    **....**
    *.S**..*
    *..**..*
    ********
  `,
  "lap-that-passes-a-cell-twice": `
    ***************
    *.............*
    *.........a...*
    *....a........*
    *.............*
    **...**.......*
    *.S***..***...*
    *..***..***...*
    ***************
  `,
  "lap-away-from-the-wall": `
    *********
    *.......*
    *.a...a.*
    *...b...*
    *.c...d.*
    *...b...*
    *Sd...c.*
    *.......*
    *********
  `,
  "crossed-laps-away-from-the-wall": `
    *********
    *.......*
    *.a...b.*
    *...c...*
    *.d...d.*
    *...c...*
    *Sa...b.*
    *.......*
    *********
  `,
  "fullest-small-room": `
    *************
    *S..........*
    *.a.b.c.d.e.*
    *...........*
    *.e.d.c.b.a.*
    *...........*
    *************
  `,
  "narrowest-room": `
    ***************
    *............S*
    *.a.b.c.......*
    *.......a.b.c.*
    *.............*
    ***************
  `,
  "thin-wall": `
    ***********
    *....*....*
    *.a..*..a.*
    *....*....*
    *...S*....*
    *.........*
    *.........*
    ***********
  `,
  "thick-border": `
    **********
    **********
    ***.....**
    ***.a...**
    ***.....**
    ***...a.**
    ***S....**
    **********
    **********
  `,
};

/** These take a simple solution over 10,000 moves, so each is played only as it is and turned round. */
const LARGEST_ROOMS: Record<string, string> = {
  "pair-late-in-row-order": `
    ***************
    *.....*.......*
    *.....*.......*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *.....a.......*
    *............S*
    *......**.....*
    *......**...a.*
    *.....***.....*
    ***************
  `,
  "pairs-in-opposite-corners": `
    ***************
    *S............*
    *.a....c....b.*
    *.............*
    *.............*
    *.............*
    *.............*
    *.d....c....e.*
    *.............*
    *.............*
    *.............*
    *.............*
    *.b....d..e.a.*
    *.............*
    ***************
  `,
  "five-pairs-in-the-last-cells": `
    ***************
    *............S*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *.............*
    *...a.b.c.d.e.*
    *.............*
    *...a.b.c.d.e.*
    *.............*
    ***************
  `,
  "longest-wall": `
    ***************
    *S............*
    *...........a.*
    ***********...*
    *.............*
    *.............*
    *..************
    *.............*
    *.............*
    ***********...*
    *.............*
    *.............*
    *..*..*..*..a.*
    *..*..*..*....*
    ***************
  `,
};

const HALF_TURNS = [FOUR_CORNERS[0], FOUR_CORNERS[3]];

function stationOf(picture: string, symmetry: Symmetry = FOUR_CORNERS[0]): Station {
  const map = turnGrid(drawn(picture), symmetry);
  const layout = [...encode("abcde")].filter((letter) => map.cells.includes(letter)).flatMap((
    letter,
  ) => [map.cells.indexOf(letter), map.cells.lastIndexOf(letter)]);
  for (const cell of layout) map.cells[cell] = EMPTY;
  return { room: { map, pairCount: layout.length / 2 }, pairs: pairsOf(layout, map) };
}

function drawnRooms(
  pictures: Record<string, string>,
  symmetries: readonly Symmetry[],
): Edge<Station[]>[] {
  return Object.entries(pictures).map(([name, picture]) => ({
    name,
    make: () => symmetries.map((symmetry) => stationOf(picture, symmetry)),
  }));
}

/** The most maps in one run, of one shape, with a size that shows its trouble in few moves. */
function manyRooms(shape: string, size: Size): Edge<Station[]> {
  const make = (): Station[] => {
    const random = new Random(size.rows * size.columns + size.pairs);
    return Array.from({ length: MAX_MAPS }, () => makeStation(random, { shape, size }));
  };
  return { name: `${MAX_MAPS}-maps-${shape}-${size.rows}x${size.columns}-k${size.pairs}`, make };
}

export function edgeRuns(): Edge<Station[]>[] {
  const smallest = SMALL_ROOMS["smallest-room"];
  return [
    { name: "one-map-of-fewest-rows", make: () => [stationOf(smallest)] },
    {
      name: "one-map-of-fewest-columns",
      make: () => [stationOf(smallest, { name: "turned", transpose: true })],
    },
    ...drawnRooms(SMALL_ROOMS, ALL_SYMMETRIES),
    manyRooms("bites", { rows: 9, columns: 9, pairs: 2 }),
    manyRooms("bays", { rows: 8, columns: 12, pairs: 2 }),
    manyRooms("symmetric", { rows: 11, columns: 9, pairs: 2 }),
    manyRooms("packed", { rows: 9, columns: 9, pairs: 4 }),
    ...drawnRooms(LARGEST_ROOMS, HALF_TURNS),
    {
      name: "small-room-after-a-large-one",
      make: () =>
        [SMALL_ROOMS["fullest-small-room"], smallest, SMALL_ROOMS["thick-border"]].map((picture) =>
          stationOf(picture)
        ),
    },
  ];
}

/** For a judge that sends one map a run: the first maps of each edge case, each by itself. */
export function edgeMaps(): Edge<Station[]>[] {
  return edgeRuns().flatMap(({ name, make }) =>
    make().slice(0, ALL_SYMMETRIES.length).map((station, i) => ({
      name: `${name.replace(`${MAX_MAPS}-maps-`, "")}-${i + 1}`,
      make: () => [station],
    }))
  );
}

// A judge's input: the statement's input, with k lines "pos1 pos2" after each map.
import { Reader, WORD } from "../../../lib/reader.ts";
import { END_LINE, formatRoom, readEnd, readRoom } from "../../../lib/station/format.ts";
import { type Station, teleportFault } from "../../../lib/station/robot.ts";
import { emptyCells, MAX_MAPS, type Pair, type Room } from "../../../lib/station/room.ts";
import type { Input } from "../../../lib/text.ts";

/** A run of up to 20 maps that ends with `0 0 0` or, as on UOJ, one map with no such line. */
export type Form = "run" | "single";

/** In the form "single" the end line is not needed; with no form, one map may lack it too. */
export function parseCaseFile(input: Input, form?: Form): Station[] {
  const reader = new Reader(input);
  const stations: Station[] = [];
  while (true) {
    const room = readRoom(reader);
    stations.push({ room, pairs: readPairs(reader, room) });
    if (readEnd(reader)) break;
    const mayEnd = stations.length === 1 && form !== "run";
    if (!reader.next() && mayEnd) break;
    if (!reader.next()) reader.fail(`a map, or "${END_LINE}"`);
    if (form === "single") reader.fail("the end of the input after one map");
    if (stations.length === MAX_MAPS) reader.fail(`"${END_LINE}" after ${MAX_MAPS} maps`);
  }
  reader.endInput();
  return stations;
}

function readPairs(reader: Reader, room: Room): Pair[] {
  const earlier: number[] = [];
  const max = emptyCells(room.map).length;

  function readTeleport(pair: number): number {
    reader.nextInLine();
    const number = Number(reader.peek(WORD));
    const wanted = number >= 1 && teleportFault(room, { number, earlier })?.wanted;
    if (wanted) reader.fail(wanted);
    const name = `a cell of hidden pair ${pair} (a case file lists the pairs after each map)`;
    earlier.push(reader.integer({ name, min: 1, max }));
    return number;
  }

  return Array.from({ length: room.pairCount }, (_, i): Pair => {
    reader.next();
    const pair: Pair = [readTeleport(i + 1), readTeleport(i + 1)];
    reader.endLine();
    return pair;
  });
}

export function formatCaseFile(stations: readonly Station[], form: Form = "run"): string {
  const texts = stations.map(({ room, pairs }) =>
    formatRoom(room) + pairs.map((pair) => `${pair.join(" ")}\n`).join("")
  );
  return texts.join("") + (form === "run" ? `${END_LINE}\n` : "");
}

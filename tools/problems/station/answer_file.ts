// An answer file holds the Answer lines of each map. Hosts ask for one, so it may also be empty.
import { Reader, WORD } from "../../../lib/reader.ts";
import { format } from "../../../lib/station/format.ts";
import type { Station } from "../../../lib/station/robot.ts";
import { GRID_RULES, type Pair } from "../../../lib/station/room.ts";

/** Each map's pairs in rising order. */
export function formatAnswer(maps: readonly (readonly Pair[])[]): string {
  const inOrder = (pairs: readonly Pair[]): Pair[] =>
    pairs.map(([a, b]): Pair => a < b ? [a, b] : [b, a]).sort(([a], [b]) => a - b);
  return maps.flatMap(inOrder).map((pair) => format([pair])).join("");
}

/** The text as `formatAnswer` would write it. An empty one counts as right. */
export function tidyAnswer(text: string, stations: readonly Station[]): string {
  const reader = new Reader(text);
  if (!reader.next()) return formatAnswer(stations.map(({ pairs }) => pairs));
  const cell = {
    name: 'a cell\'s number, as in "Answer 10 13"',
    min: 1,
    max: GRID_RULES.rows.max * GRID_RULES.columns.max,
  };
  const pairs: Pair[] = [];
  while (reader.next()) {
    if (reader.peek(WORD) === "ANSWER") reader.skip(WORD);
    pairs.push([reader.integer(cell), reader.integer(cell)]);
    reader.endLine();
  }
  const maps = stations.map(({ room }) => pairs.splice(0, room.pairCount));
  return formatAnswer([...maps, pairs]);
}

/** The answers in a transcript, map by map, whatever their order and the moves before them. */
export function answersIn(transcript: readonly string[]): string {
  const maps: Pair[][] = [];
  for (const line of transcript) {
    if (/^<[1-9]\d* \d+ \d+$/.test(line)) maps.push([]);
    const answer = /^>Answer (-?\d+) (-?\d+)$/.exec(line);
    if (answer) maps.at(-1)!.push([Number(answer[1]), Number(answer[2])]);
  }
  return formatAnswer(maps);
}

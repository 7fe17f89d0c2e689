// The solver's side of the dialogue with a judge.
import { InputError } from "../errors.ts";
import type { Direction } from "../grid.ts";
import { type Reader, REST } from "../reader.ts";
import { format, readEnd, readRoom } from "./format.ts";
import type { Pair, Room } from "./room.ts";
import { solveWith } from "./solve.ts";

const HOW_TO_PLAY =
  `. This problem is interactive: a judge must answer each MoveRobot as it comes, so a file cannot be its input. ` +
  `Run it with no "<" and type the map and the replies, or let our judge play, in the project's folder: deno task judge station station.ts`;

/** Solves each map that the judge sends. `onMap` hears of each, by its number. */
export function playSession(
  reader: Reader,
  output: { write(text: string): void; onMap(number: number): void },
): void {
  let replies = 0;
  let place = reader.place();

  function move(direction: Direction): boolean {
    output.write(`MoveRobot ${direction}\n`);
    const reply = reader.next() ? reader.peek(REST).trimEnd() : "";
    if (reply !== "0" && reply !== "1") {
      const wanted = `the reply to MoveRobot ${direction}, 0 or 1`;
      // A lone word is a mistyped reply; anything else there is the rest of a file.
      const isFile = replies === 0 && !/^\S+$/.test(reply);
      reader.fail(isFile ? wanted + HOW_TO_PLAY : wanted, reader.found(REST));
    }
    replies++;
    place = reader.place();
    reader.skip();
    return reply === "1";
  }

  function solve(room: Room): Pair[] {
    try {
      return solveWith(room, move);
    } catch (error) {
      const needsPlace = error instanceof InputError && !error.line;
      throw needsPlace ? new InputError(error.message, place) : error;
    }
  }

  // Some judges send one map and no "0 0 0", so the input may also just end.
  for (let map = 1; !readEnd(reader) && (map === 1 || reader.next()); map++) {
    const room = readRoom(reader);
    output.onMap(map);
    output.write(format(solve(room)));
  }
}

// This file plays the solver's side of the dialogue with a judge.
import { InputError } from "../errors.ts";
import type { Direction } from "../grid.ts";
import { type Reader, REST } from "../reader.ts";
import { format, readEnd, readRoom } from "./format.ts";
import type { Pair, Room } from "./room.ts";
import { solveWith } from "./solve.ts";

const HOW_TO_PLAY =
  `. This problem is interactive: a judge must answer each MoveRobot as it comes, so a file cannot be its input. ` +
  `Run it with no "<" and type the map and the replies, or let our judge play, in the project's folder: deno task judge station station.ts`;

/** Our solver's games on 20 maps take about 30 KiB of text, so no judge needs more than this. */
export const MOST_MEBIBYTES = 2;

interface Player {
  write(text: string): void;
  /** This is called before each map, with its number. */
  onMap(number: number): void;
  /** This tells a person of a mistyped reply, which they may then type again. */
  readonly askAgain?: (fault: string) => void;
}

/** This solves each map that the judge sends. */
export function playSession(reader: Reader, player: Player): void {
  let replies = 0;
  let place = reader.place();

  function nextLine(): string {
    return reader.next() ? reader.peek(REST).trimEnd() : "";
  }

  function move(direction: Direction): boolean {
    player.write(`MoveRobot ${direction}\n`);
    let reply = nextLine();
    while (reply !== "0" && reply !== "1") {
      const wanted = `the reply to MoveRobot ${direction}, 0 or 1`;
      // One word is a mistyped reply. Anything else suggests that the input is a file.
      const isFile = !player.askAgain && replies === 0 && !/^\S+$/.test(reply);
      if (!player.askAgain || reply === "") {
        reader.fail(isFile ? wanted + HOW_TO_PLAY : wanted, reader.found(REST));
      }
      player.askAgain(`that is not ${wanted}`);
      reader.skipLine();
      reply = nextLine();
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
    player.onMap(map);
    player.write(format(solve(room)));
  }
}

import { DIRECTIONS } from "../../../lib/grid.ts";
import type { Station } from "../../../lib/station/robot.ts";
import type { Dialogue } from "../../kit/dialogue.ts";
import type { Form } from "./case_file.ts";
import { Referee } from "./referee.ts";

/** Far longer than any command. A line is refused here, rather than waited out. */
const LONGEST_LINE = 200;

/** Each move as it is sent, and without its line feed. */
const MOVES = new Map(DIRECTIONS.map((way) => [`MoveRobot ${way}\n`, `MoveRobot ${way}`]));
const MOVE_LENGTH = "MoveRobot N\n".length;

const MOVE_LINE = /^>MoveRobot [NESW]$/;
/** How many moves are shown before the one of which a refusal speaks. */
const MOVES_BEFORE = 4;

/** Cuts a solution's bytes into lines for the referee, and records both sides. */
export class StationDialogue implements Dialogue {
  readonly referee: Referee;
  readonly transcript: string[] = [];
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #unfinished = "";

  constructor(stations: readonly Station[], form: Form) {
    this.referee = new Referee(stations, form);
  }

  begin(): string {
    return this.#say(this.referee.begin());
  }

  hear(bytes: Uint8Array): string {
    // Nearly all that is heard is one whole move, which needs no decoding or cutting.
    const line = bytes.length === MOVE_LENGTH && this.#unfinished === "" &&
      MOVES.get(String.fromCharCode.apply(null, bytes as unknown as number[]));
    if (line && !this.referee.refusal) return this.#answer(line);

    const text = this.#unfinished + this.#decoder.decode(bytes, { stream: true });
    const lines = text.replace(/[ \t]+/g, " ").split("\n");
    this.#unfinished = lines.at(-1)!.length > LONGEST_LINE ? "" : lines.pop()!;
    return lines.map((line) => this.#answer(line)).join("");
  }

  linesToRefusedMove(): string | undefined {
    const { refusal, moves, map } = this.referee;
    if (!refusal?.move) return undefined;
    const moveLines = [...this.transcript.keys()].filter((i) => MOVE_LINE.test(this.transcript[i]));
    const first = Math.max(1, refusal.move - MOVES_BEFORE);
    const lines = moveLines.slice(-moves[map]).slice(first - 1, refusal.move);
    return lines.map((at, i) =>
      `move ${first + i}: ${this.transcript[at]}  ${this.transcript[at + 1]}`
    )
      .join("\n");
  }

  #answer(line: string): string {
    if (this.referee.refusal || line.trim() === "") return "";
    this.transcript.push(`>${line.trim().slice(0, LONGEST_LINE)}`);
    return this.#say(this.referee.hear(line));
  }

  #say(lines: readonly string[]): string {
    let text = "";
    for (const line of lines) {
      this.transcript.push(`<${line}`);
      text += `${line}\n`;
    }
    return text;
  }
}

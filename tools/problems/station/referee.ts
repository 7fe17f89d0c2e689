// The judge's side of the dialogue, with no I/O: a line in, lines or a verdict out.
import type { Direction } from "../../../lib/grid.ts";
import { END_LINE, formatRoom } from "../../../lib/station/format.ts";
import { Robot, type Station } from "../../../lib/station/robot.ts";
import { emptyCells, MAX_MOVES, type Pair } from "../../../lib/station/room.ts";
import { show } from "../../../lib/text.ts";
import type { Progress, RefereeState, Refusal } from "../../kit/dialogue.ts";
import type { Form } from "./case_file.ts";
import { explainWrongAnswer, isAmong } from "./wrong_answer.ts";

/** Keeps the rules of station for one case file. */
export class Referee implements RefereeState {
  readonly moves: number[] = [];
  refusal: Refusal | undefined;
  finished = false;
  #stations: readonly Station[];
  #robot!: Robot;
  /** What the solution has done on the map in play. */
  #directions: Direction[] = [];
  answered: Pair[] = [];

  #form: Form;
  /** False for a file of answers alone. */
  needsMoves = true;

  constructor(stations: readonly Station[], form: Form = "run") {
    this.#form = form;
    this.#stations = stations;
  }

  get map(): number {
    return this.moves.length - 1;
  }

  /** The lines that open the dialogue. */
  begin(): string[] {
    return this.#nextMap();
  }

  /** Takes a line from the solution, and gives the lines to send back. */
  hear(line: string): string[] {
    const text = line.trim();
    if (this.refusal || text === "") return [];
    if (this.finished) return this.#refuse(`${show(text)} after the last answer`, "no more output");
    const move = /^MoveRobot[ \t]+([NESW])$/.exec(text);
    if (move) return this.#move(move[1] as Direction);
    const answer = /^Answer[ \t]+(-?\d+)[ \t]+(-?\d+)$/.exec(text);
    if (answer) return this.#answer([Number(answer[1]), Number(answer[2])]);
    return this.#refuse(show(text), '"MoveRobot N" (or E, S, W) or "Answer pos1 pos2"');
  }

  verdictAtEnd(): Refusal | undefined {
    this.refusal ??= this.wrongSoFar();
    if (this.refusal || this.finished) return this.refusal;
    const { pairs } = this.#stations[this.map];
    return {
      verdict: "WA",
      reason:
        `${this.#where()}: the output ended with ${this.answered.length} of ${pairs.length} pairs answered`,
      endedEarly: true,
    };
  }

  wrongSoFar(): Refusal | undefined {
    const station = this.#stations[this.map];
    const wrong = this.answered.find((pair) => !isAmong(station.pairs, pair));
    if (!wrong) return undefined;
    const hidden = station.pairs.map((pair) => pair.join(" ")).join(" or ");
    const { why, move } = explainWrongAnswer(station, this.answered, this.#directions);
    const count = `Only ${this.answered.length} of ${station.pairs.length} pairs came. `;
    const partial = this.answered.length < station.pairs.length ? count : "";
    const found = `"Answer ${wrong.join(" ")}"`;
    const reason = `found ${found}, wanted a hidden pair: ${hidden}. ${partial}${why}`;
    return { verdict: "WA", reason: `${this.#where()}: ${reason}`, move };
  }

  get progress(): Progress {
    const answersWanted = this.#stations[this.map].pairs.length;
    return { moves: this.moves[this.map], answers: this.answered.length, answersWanted };
  }

  #move(direction: Direction): string[] {
    if (this.answered.length > 0) {
      return this.#refuse("a move after an Answer", "the other answers");
    }
    if (this.moves[this.map] === MAX_MOVES) {
      return this.#refuse(`move ${MAX_MOVES + 1}`, `at most ${MAX_MOVES}`, "PLE");
    }
    this.moves[this.map]++;
    this.#directions.push(direction);
    return [this.#robot.move(direction) ? "1" : "0"];
  }

  #answer(answer: Pair): string[] {
    const { room, pairs } = this.#stations[this.map];
    const cells = emptyCells(room.map).length;
    const [a, b] = answer;
    const found = `"Answer ${a} ${b}"`;

    if (this.moves[this.map] === 0 && this.needsMoves) {
      return this.#refuse(`${found} before any move`, "a move first");
    }
    if (a === b || answer.some((number) => number < 1 || number > cells)) {
      return this.#refuse(found, `two different cells from 1 to ${cells}`);
    }
    if (isAmong(this.answered, answer)) return this.#refuse(`${found} twice`, "each pair once");
    this.answered.push(answer);
    if (this.answered.length < pairs.length) return [];
    this.refusal = this.wrongSoFar();
    return this.refusal ? [] : this.#nextMap();
  }

  #nextMap(): string[] {
    const next = this.#stations[this.moves.length];
    this.finished = !next;
    if (!next) return this.#form === "run" ? [END_LINE] : [];
    this.moves.push(0);
    this.#robot = new Robot(next);
    this.answered = [];
    this.#directions = [];
    return formatRoom(next.room).trimEnd().split("\n");
  }

  #refuse(found: string, wanted: string, verdict: Refusal["verdict"] = "PV"): string[] {
    const reason = `${this.#where()}: found ${found}, wanted ${wanted}`;
    this.refusal = this.wrongSoFar() ?? { verdict, reason };
    return [];
  }

  #where(): string {
    return `map ${this.map + 1} of ${this.#stations.length}`;
  }
}

// Between a solution's bytes and the referee's lines, for the judge and the interactor alike.
import type { Referee } from "../../lib/station/referee.ts";
import type { Outbox } from "./outbox.ts";

/** Far longer than any command. A line is refused here, rather than waited out. */
const LONGEST_LINE = 200;

export class Talk {
  /** The lines so far: the judge's after `<`, the solution's after `>`. */
  readonly transcript: string[] = [];
  #referee: Referee;
  #outbox: Outbox;
  #decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  #unfinished = "";

  /** Sends the first map. */
  constructor(referee: Referee, outbox: Outbox) {
    this.#referee = referee;
    this.#outbox = outbox;
    outbox.send(this.#say(referee.begin()));
  }

  /** Takes the next bytes of the solution's output, and replies. */
  hear(bytes: Uint8Array): void {
    const text = this.#unfinished +
      this.#decoder.decode(bytes, { stream: true });
    const lines = text.replace(/[ \t]+/g, " ").split("\n");
    this.#unfinished = lines.at(-1)!.length > LONGEST_LINE ? "" : lines.pop()!;
    this.#outbox.send(lines.map((line) => this.#answer(line)).join(""));
    if (this.#referee.finished) this.#outbox.close();
  }

  /** Takes a last line that has no line feed. */
  hearEnd(): void {
    this.hear(Uint8Array.of(0x0a));
  }

  #answer(line: string): string {
    if (this.#referee.refusal || line.trim() === "") return "";
    this.transcript.push(`>${line.trim().slice(0, LONGEST_LINE)}`);
    return this.#say(this.#referee.hear(line));
  }

  #say(lines: readonly string[]): string {
    this.transcript.push(...lines.map((line) => `<${line}`));
    return lines.map((line) => `${line}\n`).join("");
  }
}

// Playing an interactive mistake against the referee, with no process.
import { encode } from "../../lib/text.ts";
import type { Dialogue } from "./dialogue.ts";
import type { InteractiveMistake } from "./mistake.ts";

/** Thrown through the solution to stop it. */
class Stopped extends Error {}

/** Plays a dialogue to its end, and gives the verdict. A solution that waits for nothing is TLE. */
export function rehearse(mistake: InteractiveMistake, dialogue: Dialogue): string {
  const { referee } = dialogue;
  const unread: string[] = [];
  const receive = (text: string): number => unread.push(...text.split("\n").slice(0, -1));
  receive(dialogue.begin());
  try {
    mistake.play({
      read: () => {
        if (unread.length === 0 && !referee.finished) throw new Stopped();
        return unread.shift();
      },
      write: (line) => {
        receive(dialogue.hear(encode(`${line}\n`)));
        if (referee.refusal) throw new Stopped();
      },
    });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    return referee.refusal?.verdict ?? "TLE";
  }
  return referee.verdictAtEnd()?.verdict ?? "AC";
}

// A mistake as a whole solution, on stdin and stdout, under Deno or Node.
import { toText } from "../../lib/reader.ts";
import { readAll, stdinLines, writeOut } from "../../lib/stdio.ts";
import { decode } from "../../lib/text.ts";
import type { BatchMistake, InteractiveMistake } from "./mistake.ts";

export function runMistake(mistake: BatchMistake | InteractiveMistake): void {
  if ("solve" in mistake) return writeOut(mistake.solve(toText(readAll())) ?? "");
  const nextLine = stdinLines();
  const read = (): string | undefined => {
    const line = nextLine();
    return line && decode(line).trim();
  };
  mistake.play({ read, write: (line) => writeOut(`${line}\n`) });
}

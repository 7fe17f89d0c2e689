// Keeps a failing case in the user's folder, and words the commands that use it.
import { tell } from "../../lib/script.ts";
import { quoteCommand, toolCommand } from "../cli/command_line.ts";
import { exists, writeFile } from "../cli/files.ts";
import { UsageError } from "../cli/usage.ts";
import type { Saved } from "./report.ts";
import type { Judging } from "./scores.ts";
import type { Trial } from "./trial.ts";

/** `solution` is the words that name the solution on the judge's command line. */
export function saveFailure(
  { input, outputs, dialogue }: Trial,
  solution: readonly string[],
  { problem, timeLimit, memoryLimit }: Judging,
): Saved | undefined {
  try {
    const stem = freeStem(problem.name);
    const file = `${stem}.in`;
    const transcript = dialogue && `${stem}.interaction`;
    // Not ".out", which --dir would take for the right answer.
    const output = outputs && `${stem}.output`;
    writeFile(file, { data: input });
    if (output) writeFile(output, { data: outputs.given });
    if (transcript) writeFile(transcript, { data: `${dialogue.transcript.join("\n")}\n` });

    const theCase = [problem.name, ...flag("variant", problem.variant?.name), "--case", file];
    const limits = [...flag("time-limit", timeLimit), ...flag("memory-limit", memoryLimit)];
    const page = [
      ...flag("output", outputs?.given.trim() ? output : undefined),
      ...flag("transcript", transcript),
      "--html",
      `${stem}.html`,
    ];
    return {
      file,
      output,
      transcript,
      rerun: quoteCommand([...toolCommand("judge"), ...theCase, ...limits, ...solution]),
      replay: quoteCommand([...toolCommand("replay"), ...theCase, ...page]),
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    tell(`judge: note: the case is not saved: ${error.message}`);
  }
}

function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [`--${name}`, String(value)];
}

/** A name that no file of an earlier failure has. */
function freeStem(problem: string): string {
  for (let number = 1;; number++) {
    const stem = `failure-${problem}-${number}`;
    if (
      ![".in", ".ans", ".output", ".interaction", ".html"].some((ending) => exists(stem + ending))
    ) {
      return stem;
    }
  }
}

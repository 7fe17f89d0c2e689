// A solution has gone silent in a dialogue. Is a line stuck in its buffer, or does it wait for us?
import { show } from "../../lib/text.ts";
import { printedBy } from "../cli/system.ts";
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import { isCOrCpp, type Program } from "../running/compile.ts";
import type { Lab, Subject } from "./lab.ts";
import { wasComputing } from "./slow.ts";

function unflushed(line: string, seen: string, ...more: string[]): Cause {
  const sentences = [
    `Its next line, ${show(line)}, ${seen}.`,
    "End and flush every line.",
    ...more,
  ];
  return { kind: "unflushed", text: sentences.join(" ") };
}

/** The first line that another run has printed past the place where the failing one stopped. */
function lineAfter({ dialogue }: Trial, other: Trial | undefined): string | undefined {
  const { transcript } = dialogue!;
  const longer = other?.dialogue?.transcript ?? [];
  if (!transcript.every((line, i) => line === longer[i])) return undefined;
  return longer[transcript.length]?.slice(">".length);
}

/** The program with no buffer on stdout, as far as that can be done from outside; and whether it surely is. */
function unbuffered({ program, source }: Subject): { program: Program; isSure: boolean } {
  const stdbuf = printedBy(["stdbuf", "--version"]) ? ["stdbuf", "-o0"] : [];
  const usesStdio = isCOrCpp(source) && !source!.text.includes("sync_with_stdio");
  return {
    program: {
      ...program,
      command: [...stdbuf, ...program.command],
      env: { PYTHONUNBUFFERED: "1" },
    },
    isSure: source?.language.name === "Python" || usesStdio && stdbuf.length > 0,
  };
}

export async function explainSilence(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  if (!failure.dialogue || wasComputing(failure)) return undefined;
  const { transcript, unended, progress } = failure.dialogue;
  if (unended) {
    return unflushed(unended, "has no line break after it, so the judge still waits for the rest");
  }

  const { program, isSure } = unbuffered(lab.subject);
  const withoutBuffer = await lab.run(failure.input, { program });
  const shown = lineAfter(failure, withoutBuffer);
  if (shown) {
    return unflushed(shown, "comes only when its output has no buffer");
  }

  const closed = await lab.run(failure.input, { endInputAt: transcript.length });
  const late = lineAfter(failure, closed);
  if (!closed || closed.verdict === "TLE" && !late && !wasComputing(closed)) return undefined;
  // If lines of this kind have come before, it does flush them, and this one answers the end of its input.
  const isNewKind = late && !transcript.some((line) => line.startsWith(`>${late.split(" ")[0]}`));
  if (isNewKind && !isSure) {
    const orElse = "If you do, check that it reads no more than the judge has sent.";
    return unflushed(late, "comes only when its input is closed", orElse);
  }
  const waits =
    "It waits for input, while the judge waits for a line: it goes on only when its input is closed";
  const unseen = isSure ? "" : " The judge sees only the lines that are flushed.";
  return { kind: "stuck", text: `${waits}. On this map, ${progress}.${unseen}` };
}

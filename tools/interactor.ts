// The station's judge for other systems: the solution is on our stdin and stdout.
import { resolve } from "node:path";
import { tell } from "../lib/script.ts";

import { type Args, choose } from "./cli/args.ts";
import { inFile, readFile, writeFile } from "./cli/files.ts";
import { runTool } from "./cli/tool.ts";
import { UsageError } from "./cli/usage.ts";
import { converse } from "./dialogue/converse.ts";
import { type HostOutcome, type Protocol, PROTOCOLS } from "./dialogue/protocols.ts";
import { StdioPipes } from "./dialogue/stdio_pipes.ts";
import { describeProgress, type Dialogue, type Refusal } from "./kit/dialogue.ts";
import { station } from "./problems/station/mod.ts";
import { Clock } from "./running/clock.ts";
import { Timeline } from "./running/timeline.ts";

const help = `Judges station for another system, which joins it to the solution by pipes.

Usage: deno task interactor --protocol testlib INPUT OUTFILE [ANSWER [REPORT [-appes]]]
       deno task interactor --protocol icpc    INPUT ANSWER FEEDBACK_DIR/ [ANY...]
       deno task interactor --protocol plain   INPUT

  INPUT                  a station case file; ANSWER is not read
  --transcript FILE      record the dialogue; --force replaces an existing FILE
  --time-limit SECONDS   plain only: the deadline for each map (default 10)

Exit codes   right   wrong   bad format   the judge's own failure
  testlib      0       1         2           3
  icpc        42      43        43           2
  plain        0       1         1           2

Examples:
  oj test-reactive -c 'timeout 30 ./mine' 'grid-interactor --protocol plain case.in'
  mkfifo pipe; ./mine < pipe | deno task interactor --protocol plain case.in > pipe
`;

/** How long to wait for queued replies to be written before exiting, in ms. */
const LAST_REPLIES = 1000;

/** The refusal when a map's time has run out. */
function deadline({ referee }: Dialogue, timeline: Timeline, seconds: number): Promise<Refusal> {
  return new Promise((resolve) => {
    const clock = new Clock(seconds, timeline);
    function look(): void {
      if (referee.finished || !clock.isLateOnTheWall()) return;
      const progress = describeProgress(referee.progress);
      const reason = [
        `map ${referee.map + 1}: no answer within ${seconds} s; ${progress}`,
        "The solution may have crashed or ended, which the runner does not tell us",
        "If it is still running, we do not see a line that is not flushed",
      ].join(". ");
      resolve(referee.wrongSoFar() ?? { verdict: "WA", reason });
    }
    setInterval(look, clock.interval * 1000);
  });
}

/** Plays until there is a verdict, and gives the refusal, if any. */
async function play(
  dialogue: Dialogue,
  timeLimit: number | undefined,
): Promise<Refusal | undefined> {
  const pipes = new StdioPipes({ blocking: !timeLimit });
  const timeline = new Timeline();
  const late = timeLimit ? [deadline(dialogue, timeline, timeLimit)] : [];
  const ending = converse(dialogue, pipes, { timeline }).then(({ verdictAtEnd }) => verdictAtEnd);
  const refusal = await Promise.race([ending, ...late]);
  // A bare runner waits for the solution, which waits for us. Other hosts end it themselves, and
  // there a solution that crashed on this line before we exit would be RE, not WA.
  if (refusal && timeLimit && !dialogue.referee.finished) pipes.send(station.farewell);
  await pipes.flush(LAST_REPLIES);
  return refusal;
}

function outcomeOf(refusal: Refusal | undefined, protocol: Protocol): HostOutcome {
  if (!refusal) return "right";
  if (refusal.endedEarly) return protocol.earlyEnd;
  return refusal.verdict === "PV" ? "badFormat" : "wrong";
}

async function main(args: Args): Promise<number> {
  const protocol = choose(PROTOCOLS, { name: args.text("protocol"), what: "--protocol" });
  const { words } = args;
  const [fewest, most] = protocol.words;
  if (words.length < fewest || words.length > most) {
    throw new UsageError(`found ${words.length} arguments, wanted ${protocol.usage}`);
  }
  if (args.has("time-limit") && !protocol.timeLimit) {
    throw new UsageError("--time-limit is for the plain protocol; the others' hosts keep the time");
  }
  const timeLimit = args.seconds("time-limit") ?? protocol.timeLimit;
  const [inputFile] = words;
  const input = readFile(inputFile);
  const dialogue = inFile(inputFile, () => station.dialogue(input));

  // The files are made before the dialogue, so that a bad path is not blamed on the solution.
  const transcriptFile = args.text("transcript");
  const hostFiles = Object.keys(protocol.files(args, "right", ""));
  if ([transcriptFile, ...hostFiles].some((file) => file && resolve(file) === resolve(inputFile))) {
    throw new UsageError(`${inputFile} is the input, and would be overwritten`);
  }
  if (transcriptFile) writeFile(transcriptFile, { data: "", replace: args.has("force") });
  for (const file of hostFiles) writeFile(file, { data: "", replace: true });

  const refusal = await play(dialogue, timeLimit);
  const outcome = outcomeOf(refusal, protocol);
  const message = refusal
    ? `${outcome === "badFormat" ? "PV" : refusal.verdict}: ${refusal.reason}`
    : `AC: moves ${dialogue.referee.moves.join(" ")}`;
  tell(message);
  if (transcriptFile) {
    writeFile(transcriptFile, { data: `${dialogue.transcript.join("\n")}\n`, replace: true });
  }
  for (const [file, data] of Object.entries(protocol.files(args, outcome, message))) {
    writeFile(file, { data, replace: true });
  }
  return protocol.codes[outcome];
}

function protocolOf(args: Args): Protocol | undefined {
  return Object.entries(PROTOCOLS).find(([name]) => name === args.text("protocol"))?.[1];
}

await runTool({
  name: "interactor",
  help,
  values: ["protocol", "transcript", "time-limit"],
  switches: ["force"],
  hostsArgumentsAfter: (args) => protocolOf(args)?.flagsAfter,
  failureCode: (args) => protocolOf(args)?.codes.failure ?? 2,
}, main);

// A time-out is one of two things: the solution is slow, or it is stuck.
import { inSeconds } from "../judging/describe.ts";
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import { counted } from "../kit/wording.ts";
import type { Lab } from "./lab.ts";
import { halved, MEASURABLE, runLonger, WELL_OVER, workOf } from "./time_out.ts";

/** No size of a tiny case is larger. */
const TINY = 12;

function isTiny({ input }: Trial, { problem }: Lab): boolean {
  const measures = problem.measure(input);
  return Object.keys(problem.sizes).every((size) => measures[size] <= TINY);
}

function sizeOf({ input }: Trial, { problem }: Lab): string {
  const measures = problem.measure(input);
  return Object.keys(problem.sizes).map((size) => counted(measures[size], size.slice(0, -1))).join(
    ", ",
  );
}

/** How the time changes as each size is halved. */
async function describeGrowth(base: Trial, startUp: number, lab: Lab): Promise<string> {
  const growth: string[] = [];
  for (const size of Object.keys(lab.problem.sizes)) {
    const input = halved(base.input, size, lab);
    const half = input === undefined ? undefined : await lab.run(input, {});
    if (!half || half.verdict === "TLE") continue;
    const ratio = workOf(base, startUp) / Math.max(workOf(half, startUp), MEASURABLE / 4);
    // A large ratio rests on a time that is too short to measure well.
    const times = ratio > 4.5 ? "more than 4 times" : `about ${Math.round(ratio)} times`;
    const factor = ratio < 1.5 ? "hardly at all" : times;
    growth.push(`${factor} with twice the ${size}`);
  }
  const smaller = `A case of ${sizeOf(base, lab)} takes ${inSeconds(base.seconds)}`;
  return growth.length > 0
    ? `${smaller}. Up to there, the time grows ${growth.join(", ")}.`
    : `${smaller}.`;
}

export async function findSlowness(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { timeLimit } = lab.subject;
  const { startUp, slowCase } = lab.timing;
  const longRun = lab.timing.longRun ??= await runLonger(failure, lab);
  const hasEnded = longRun !== undefined && longRun.verdict !== "TLE";
  const ended = hasEnded ? longRun : slowCase;
  if (!ended) return undefined;

  const times = (longRun?.seconds ?? 0) / timeLimit;
  if (hasEnded && times < 1 / WELL_OVER) {
    const again = `on another run, this case ended in ${inSeconds(longRun.seconds)}`;
    return { kind: "unsteady", text: `It does not always do the same: ${again}.` };
  }
  const where = hasEnded ? "With more time" : "On a smaller case";
  const answer = ended.verdict === "AC"
    ? "its answer is right"
    : `it ends, but gets ${ended.verdict}`;
  const taken = `${inSeconds(longRun?.seconds ?? 0)}, which is ${times.toFixed(1)} times the limit`;
  const base = slowCase ?? ended;
  const isMeasurable = workOf(base, startUp ?? 0) >= MEASURABLE;
  const lines = [
    `It is too slow. ${where}, ${answer}.`,
    longRun && (hasEnded ? `This case takes ${taken}.` : `This case has not ended after ${taken}.`),
    hasEnded && times < WELL_OVER && "That is near the limit, so another run may pass.",
  ];
  const growth = isMeasurable && await describeGrowth(base, startUp ?? 0, lab);
  // Advice on full-size cases is no help to a solution that is slow on the very smallest.
  const advice = startUp === undefined && isTiny(base, lab)
    ? "It is that slow on a tiny case, so look at the work that it does for every input."
    : growth && `${growth}\n${lab.problem.speedNeeded}`;
  return { kind: "slow", text: `${lines.filter(Boolean).join(" ")}\n${advice || ""}`.trim() };
}

/** Whether a run that was killed had computed for most of its time. Nothing, where the system does not tell. */
export function wasComputing({ seconds, cpuSeconds }: Trial): boolean | undefined {
  return cpuSeconds === undefined ? undefined : cpuSeconds > seconds / 4;
}

export function findStuck(failure: Trial, lab: Lab): Cause | undefined {
  const tiny = isTiny(failure, lab);
  // After Ctrl-C nothing is known of what more time would have shown.
  const run = lab.timing.longRun ?? (tiny && !lab.subject.signal?.aborted ? failure : undefined);
  if (!run) return undefined;
  const ending = `It has not ended after ${inSeconds(run.seconds)}`;
  const tinyEnds = lab.timing.startUp !== undefined;
  const computing = wasComputing(run);
  const sentences = [
    ending +
    (tiny ? ", even on this tiny case." : tinyEnds ? ", though it ends on a tiny case." : "."),
    computing === true && "It was computing all that time, as in an endless loop.",
    computing === false && "It was not computing: it was asleep, or waiting.",
    run.dialogue && `On the last map, ${run.dialogue.progress}.`,
  ];
  return { kind: "stuck", text: sentences.filter(Boolean).join(" ") };
}

/** A round of moves that is no longer than this, and fills the second half of a map's moves, is a loop. */
const LONGEST_ROUND = 1000;

export function findLoop({ dialogue }: Trial): Cause | undefined {
  const lines = dialogue!.transcript.filter((line) => line.startsWith(">"));
  const late = lines.slice(-Math.floor(dialogue!.moves.at(-1)! / 2));
  for (let round = 1; round <= LONGEST_ROUND; round++) {
    if (!late.every((line, i) => i < round || line === late[i - round])) continue;
    const [all, one] = [counted(late.length, "move"), counted(round, "move")];
    return {
      kind: "stuck",
      text: `It goes round in a loop: its last ${all} repeat the same ${one}.`,
    };
  }
}

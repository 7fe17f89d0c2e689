// A batch case is a state and a list of steps, and our solver knows the right state after each.
import type { BatchTrial, Trial } from "../judging/trial.ts";
import { firstDifference } from "../kit/compare.ts";
import type { BatchProblem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import type { CarriedState, Cause, UnplayedSteps } from "../report/findings.ts";
import type { Lab } from "./lab.ts";

type Played = UnplayedSteps["played"];

/** A single case often fits by chance, so this many more must agree. */
const MORE_CASES = 6;
const TRIES_FOR_CASES = 200;
/** The most cases of one step that are run to show that each passes. */
const MOST_SINGLE_STEPS = 60;

function countPlayed(played: Played, steps: number): number {
  if (typeof played === "number") return Math.min(played, steps);
  return { "none": 0, "all-but-last": steps - 1, "first-half": Math.floor(steps / 2) }[played];
}

/** Small cases, each with its answer for the `played` steps: one that a step more or fewer does not give. */
function* tellingCases(
  played: Played,
  { steps, sizes, generate }: BatchProblem,
): Generator<{ input: string; answer: string }> {
  const random = new Random(1);
  const size = `${steps.name}s`;
  const fewest = typeof played === "number" ? played + 1 : 3;
  const answers = new Set<string>();
  for (let i = 0; i < TRIES_FOR_CASES; i++) {
    const length = Math.min(sizes[size].max, fewest + random.below(5));
    const [rows, columns] = [random.between(4, 9), random.between(4, 9)];
    const input = generate(random, { size: { rows, columns, [size]: length } });
    const count = countPlayed(played, length);
    const answer = steps.answerAfter(input, count);
    const rivals = [count - 1, count + 1, length].filter((other) => other >= 0);
    if (answers.has(answer) || rivals.some((n) => steps.answerAfter(input, n) === answer)) continue;
    answers.add(answer);
    yield { input, answer };
  }
}

function gives(trial: Trial | undefined, answer: string): boolean {
  return trial?.kind === "batch" && trial.verdict === "WA" && !firstDifference(trial.given, answer);
}

async function holdsElsewhere(played: Played, problem: BatchProblem, lab: Lab): Promise<boolean> {
  let agreed = 0;
  for (const { input, answer } of tellingCases(played, problem).take(MORE_CASES)) {
    if (!gives(await lab.runOnce(input), answer)) return false;
    agreed++;
  }
  return agreed === MORE_CASES;
}

/** The ways to play fewer steps that give the failing output. A shrunk case has just one step too many. */
function waysThatFit(failure: BatchTrial, { steps }: BatchProblem): Played[] {
  const length = steps.count(failure.input);
  const firstFew = length > 1 ? [length - 1] : [];
  const ways: Played[] = ["none", "all-but-last", "first-half", ...firstFew];
  return ways.filter((played) =>
    length > 0 && gives(failure, steps.answerAfter(failure.input, countPlayed(played, length)))
  );
}

/** Is the output the right answer for fewer steps? */
export async function findUnplayedSteps(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { problem } = lab;
  if (problem.interactive || failure.kind !== "batch") return undefined;
  for (const played of waysThatFit(failure, problem)) {
    if (!await holdsElsewhere(played, problem, lab)) continue;
    return { kind: "unplayed-steps", step: problem.steps.name, played, cases: MORE_CASES + 1 };
  }
}

/** Does every step pass alone, from the right state? */
export async function findCarriedState(
  failure: Trial,
  lab: Lab,
): Promise<CarriedState | undefined> {
  const { problem } = lab;
  if (problem.interactive) return undefined;
  const steps = problem.steps.count(failure.input);
  if (steps < 2) return undefined;

  const singles = new Set<string>();
  let hasSeveralPositions = false;
  for (let step = 0; step < steps; step++) {
    const starts = problem.steps.alone(failure.input, step).take(MOST_SINGLE_STEPS + 1).toArray();
    for (const input of starts) singles.add(input);
    // A step that comes after the end of the game has no state to start from.
    if (starts.length === 0 || singles.size > MOST_SINGLE_STEPS) return undefined;
    hasSeveralPositions ||= starts.length > 1;
  }
  for (const input of singles) {
    if ((await lab.runOnce(input))?.verdict !== "AC") return undefined;
  }
  const rightAfter = [...Array(steps).keys()].findLast((played) =>
    gives(failure, problem.steps.answerAfter(failure.input, played))
  );
  return {
    kind: "carried-state",
    step: problem.steps.name,
    steps,
    hasSeveralPositions,
    rightAfter,
  };
}

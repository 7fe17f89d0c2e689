// Naming a solution's bug. A wrong name is worse than none, so a mistake is named only if the
// solution gives the same wrong output on the failing case and on several others, and no second
// mistake does.
import { showProgress } from "../../lib/script.ts";
import type { Runner, Trial } from "../judging/trial.ts";
import { linesOf } from "../kit/compare.ts";
import type { MistakeFacts } from "../kit/mistake.ts";
import type { InteractiveProblem, Problem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { rehearse } from "../kit/rehearse.ts";

const MORE_CASES = 8;
const FEWEST_MORE_CASES = 4;
/** The mistakes are plain solutions, so they are run on small cases only. */
const LONGEST_INPUT = 3000;

/** A mistake, and what it gives on a case: nothing if that is right, or tells nothing of it. */
interface Suspect {
  readonly mistake: MistakeFacts;
  wrongOutput(input: string): string | undefined;
}

function tidy(output: string): string {
  return linesOf(output).join("\n");
}

/** Many bugs are slow or silent in the same way, so those mistakes are never named. */
function suspectsOf(problem: Problem): Suspect[] {
  const showsInOutput = ({ verdict }: MistakeFacts): boolean =>
    verdict !== "TLE" && verdict !== "PLE";
  if (problem.interactive) {
    return problem.mistakes.filter(showsInOutput).map((mistake) => ({
      mistake,
      wrongOutput: (input) => {
        const dialogue = problem.dialogue(input);
        const verdict = rehearse(mistake, dialogue);
        return verdict === "AC"
          ? undefined
          : interactiveOutput(problem, verdict, dialogue.transcript);
      },
    }));
  }
  return problem.mistakes.filter(showsInOutput).map((mistake) => ({
    mistake,
    wrongOutput: (input) => {
      const output = mistake.solve(input);
      return output === undefined || output === problem.answer(input) ? undefined : tidy(output);
    },
  }));
}

/** A solution that gives no answer at all is like no mistake in particular. */
function interactiveOutput(
  problem: InteractiveProblem,
  verdict: string,
  transcript: readonly string[],
): string | undefined {
  const answers = problem.answersIn(transcript);
  return answers ? `${verdict}\n${answers}` : undefined;
}

function outputOf(problem: Problem, { verdict, outputs, dialogue }: Trial): string | undefined {
  if (problem.interactive) return interactiveOutput(problem, verdict, dialogue!.transcript);
  return verdict === "WA" ? tidy(outputs!.given) : undefined;
}

/** Small cases of many kinds: random ones first, as they differ most from each other. */
function* smallCases(problem: Problem): Generator<string> {
  const random = new Random(1);
  for (let i = 0; i < (problem.interactive ? 12 : 400); i++) {
    yield problem.generate(random, { scale: 10 + i % 20 });
  }
  yield* problem.edgeCases().values().map(({ make }) => make()).take(80);
}

/**
 * A mistake is named if it passes two tests, and no other mistake does:
 *
 * 1. It gives the solution's output on the failing case. `failures` has the shrunk case and then
 *    the first one, which is asked only if the mistake says nothing of the shrunk.
 * 2. On other small cases where it is wrong, the solution is wrong in just the same way.
 */
export async function nameMistake(
  problem: Problem,
  failures: readonly Trial[],
  { run, signal }: { run: Runner; signal?: AbortSignal },
): Promise<MistakeFacts | undefined> {
  const usable = failures.filter((trial) =>
    trial.input.length <= LONGEST_INPUT && outputOf(problem, trial) !== undefined
  );
  const trials = new Map<string, Trial>();

  function explainsFailure({ wrongOutput }: Suspect): boolean {
    for (const trial of usable) {
      const output = wrongOutput(problem.tidy(trial.input));
      if (output !== undefined) return output === outputOf(problem, trial);
    }
    return false;
  }

  async function agreesElsewhere({ wrongOutput }: Suspect): Promise<boolean> {
    const agreed = new Set<string>();
    for (const input of smallCases(problem)) {
      if (agreed.size === MORE_CASES) break;
      const output = input.length <= LONGEST_INPUT ? wrongOutput(input) : undefined;
      // A solution that always prints the same must not pass for a mistake.
      if (output === undefined || agreed.has(output)) continue;
      if (!trials.has(input)) trials.set(input, await run(input));
      if (signal?.aborted || outputOf(problem, trials.get(input)!) !== output) return false;
      agreed.add(output);
    }
    return agreed.size >= FEWEST_MORE_CASES;
  }

  showProgress(() => "looking for the mistake", { atOnce: true });
  const named: MistakeFacts[] = [];
  for (const suspect of suspectsOf(problem)) {
    if (explainsFailure(suspect) && await agreesElsewhere(suspect)) named.push(suspect.mistake);
  }
  return named.length === 1 ? named[0] : undefined;
}

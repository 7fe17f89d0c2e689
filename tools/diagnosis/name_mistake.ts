// Naming a solution's bug. A wrong name is worse than none, so a mistake is named only if
//
// 1. it gives the solution's output on the failing case;
// 2. on several other small cases where it is wrong, the solution is wrong in just the same way;
// 3. on no case that was run do the two differ; and
// 4. no second mistake does all this.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import { SMALL_INPUT } from "../judging/scores.ts";
import type { Trial } from "../judging/trial.ts";
import { linesOf } from "../kit/compare.ts";
import type { MistakeFacts } from "../kit/mistake.ts";
import type { InteractiveProblem, Problem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { rehearse } from "../kit/rehearse.ts";
import type { Mistake } from "../report/findings.ts";
import type { Lab } from "./lab.ts";

const MORE_CASES = 8;
const FEWEST_MORE_CASES = 4;
/** Stands for the output of a run that is accepted. */
const RIGHT = "right";

/** A mistake, and its output on a small case: nothing if that tells nothing of it. */
interface Suspect {
  readonly mistake: MistakeFacts;
  outputOn(input: string): string | undefined;
}

function tidy(output: string): string {
  return `output ${linesOf(output).join("\n")}`;
}

/** Many bugs are slow or silent in the same way, so those mistakes are never named. */
function suspectsOf(problem: Problem): Suspect[] {
  const showsInOutput = ({ verdict }: MistakeFacts): boolean =>
    verdict !== "TLE" && verdict !== "PLE";
  if (problem.interactive) {
    return problem.mistakes.filter(showsInOutput).map((mistake) => ({
      mistake,
      outputOn: (input) => {
        const dialogue = problem.dialogue(input);
        return interactiveOutput(problem, rehearse(mistake, dialogue), dialogue.transcript);
      },
    }));
  }
  return problem.mistakes.filter(showsInOutput).map((mistake) => ({
    mistake,
    outputOn: (input) => {
      const output = mistake.solve(input);
      return output === problem.answer(input) ? RIGHT : output && tidy(output);
    },
  }));
}

/** A solution that gives no answer at all is like no mistake in particular. */
function interactiveOutput(
  problem: InteractiveProblem,
  verdict: string,
  transcript: readonly string[],
): string | undefined {
  if (verdict === "AC") return RIGHT;
  const answers = problem.answersIn(transcript);
  return answers ? `${verdict}\n${answers}` : undefined;
}

function outputOf(problem: Problem, trial: Trial): string | undefined {
  if (trial.verdict === "AC") return RIGHT;
  if (trial.kind === "batch") return trial.verdict === "WA" ? tidy(trial.given) : undefined;
  return interactiveOutput(problem as InteractiveProblem, trial.verdict, trial.dialogue.transcript);
}

/** Small cases of many kinds: random ones first, as they differ most from each other. */
function* smallCases(problem: Problem): Generator<string> {
  const random = new Random(1);
  for (let i = 0; i < (problem.interactive ? 12 : 400); i++) {
    yield problem.generate(random, { scale: 10 + i % 20 });
  }
  yield* problem.edgeCases().values().map(({ make }) => make()).take(80);
}

/** `failures` are the shrunk case, and then the first one. `passes` are inputs that were accepted. */
export async function nameMistake(
  { failures, passes }: { failures: readonly Trial[]; passes: readonly Input[] },
  lab: Lab,
): Promise<Mistake | undefined> {
  const { problem } = lab;
  const small = failures.filter(({ input }) => input.length <= SMALL_INPUT);

  function explainsFailure({ outputOn }: Suspect): boolean {
    return small.some((trial) => {
      const output = outputOf(problem, trial);
      return output !== undefined && output === outputOn(problem.tidy(trial.input));
    });
  }

  async function agreesElsewhere({ outputOn }: Suspect): Promise<boolean> {
    const agreed = new Set<string>();
    for (const input of smallCases(problem)) {
      if (agreed.size === MORE_CASES) break;
      const output = input.length <= SMALL_INPUT ? outputOn(input) : undefined;
      // A solution that always prints the same must not pass for a mistake.
      if (output === undefined || output === RIGHT || agreed.has(output)) continue;
      const trial = await lab.runOnce(input);
      if (!trial || outputOf(problem, trial) !== output) return false;
      agreed.add(output);
    }
    return agreed.size >= FEWEST_MORE_CASES;
  }

  function isContradicted({ outputOn }: Suspect): boolean {
    const differs = (input: Input, output: string | undefined): boolean =>
      ![undefined, output].includes(outputOn(problem.tidy(input)));
    return passes.some((input) => differs(input, RIGHT)) ||
      [...small, ...lab.seen].some((trial) => differs(trial.input, outputOf(problem, trial)));
  }

  showProgress(() => "looking for the mistake", { atOnce: true });
  const fitting: Suspect[] = [];
  for (const suspect of suspectsOf(problem)) {
    if (explainsFailure(suspect) && await agreesElsewhere(suspect)) fitting.push(suspect);
  }
  const named = fitting.filter((suspect) => !isContradicted(suspect));
  // A second mistake may have fitted, had it been tried to the end.
  if (named.length !== 1 || lab.wasCutShort("mistake")) return undefined;
  const { name, when, mend } = named[0].mistake;
  return { kind: "mistake", name, when, mend };
}

// A solution that fails here may be right for another judge's form of the problem.
import { InputError } from "../../lib/errors.ts";
import { showProgress } from "../../lib/script.ts";
import type { Trial } from "../judging/trial.ts";
import type { Problem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { orRefusal } from "../kit/strict_format.ts";
import type { PassesVariant } from "../report/findings.ts";
import type { Lab } from "./lab.ts";

const SECONDS = 10;
/** The budget may end the trial, but not before this many cases have passed. */
const FEWEST_PASSES = 10;

/** The failing case if the variant allows it, and then the variant's edge cases, large and small mixed. */
function* casesOf(form: Problem, failure: Trial): Generator<string> {
  const own = orRefusal(() => {
    const input = form.tidy(failure.input);
    form.validate(input);
    return input;
  });
  if (!(own instanceof InputError)) yield own;
  for (const { make } of new Random(1).shuffled(form.edgeCases())) yield make();
}

async function tryVariant(
  form: Problem,
  failure: Trial,
  lab: Lab,
): Promise<PassesVariant | undefined> {
  const { name, about, ...limits } = form.variant!;
  showProgress(() => `trying --variant ${name}`, { atOnce: true });
  let passed = 0;
  let except: string | undefined;
  for (const input of casesOf(form, failure)) {
    const trial = await lab.run(input, { ...limits, problem: form });
    if (!trial) break;
    if (trial.verdict === "AC") passed++;
    else if (form.unpromised?.isAnswer(form.answer(input))) except = form.unpromised.when;
    else return undefined;
  }
  return passed >= FEWEST_PASSES ? { kind: "variant", name, about, passed, except } : undefined;
}

/** The variant, if any, whose cases the solution passes. */
export async function findVariant(failure: Trial, lab: Lab): Promise<PassesVariant | undefined> {
  lab.begin("variant", SECONDS);
  for (const form of Object.values(lab.problem.variants)) {
    const found = await tryVariant(form, failure, lab);
    if (found) return found;
  }
}

// A solution that fails here may be right for another judge's form of the problem.
import { showProgress } from "../../lib/script.ts";
import { generatedCases } from "../judging/cases.ts";
import { type Judging, scoreAll } from "../judging/scores.ts";
import { USUAL_COUNT } from "../kit/case_sets.ts";
import type { Program } from "../running/compile.ts";

/** The variant, if any, whose cases a program passes, and a sentence that says so. */
export async function findVariant(
  program: Program,
  seed: number,
  { problem, ...options }: Judging,
): Promise<{ name?: string; note: string } | undefined> {
  for (const form of Object.values(problem.variants)) {
    const { name, about, ...limits } = form.variant!;
    showProgress(() => `trying --variant ${name}`, { atOnce: true });
    const set = generatedCases(form, { seed, count: USUAL_COUNT });
    const [{ failure }] = await scoreAll([program], set, {
      ...options,
      ...limits,
      problem: form,
      all: false,
    });
    if (options.signal.aborted) return undefined;
    const failed = failure?.case;
    if (failed && !failed.isUnpromised) continue;
    const except = failed ? `, except where ${form.unpromised!.when}` : "";
    const note =
      `It passes the cases of ${about}${except}. If that is your judge, add --variant ${name}.`;
    return { name: failed ? undefined : name, note };
  }
}

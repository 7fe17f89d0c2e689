// What the failing cases share. Run many small cases, take the traits that every failure has, and
// tell the one that the fewest cases have. The sentence gives counts, so it is true whatever the bug is.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { Random } from "../kit/random.ts";
import type { Lab } from "./lab.ts";
import { shortLimit } from "./time_out.ts";

const CASES = 300;
/** Many variations are not valid, or are not new. */
const MOST_TRIES = 10 * CASES;
/** A trait is told only if luck would give it to every failure less often than this. */
const LUCK = 1e-4;
const NEARLY_ALL = 0.9;
/** Of a larger case, the traits take long to find, and variations say little. */
const LONGEST_INPUT = 600;

interface Sample {
  readonly traits: ReadonlySet<string>;
  readonly failed: boolean;
}

/** Every other case is a variation of a failing one, so that even a rare bug fails many. */
async function takeSamples(failure: Trial, lab: Lab, seeds: Input[]): Promise<Sample[]> {
  const { study } = lab.problem;
  const random = new Random(1);
  const isFair = lab.fairBeside(failure);
  const changes = failure.verdict === "TLE" ? { timeLimit: shortLimit(lab) } : undefined;
  const samples: Sample[] = [];
  const tried = new Set<string>();
  for (let tries = 0; samples.length < CASES && tries < MOST_TRIES; tries++) {
    const isVariation = seeds.length > 0 && samples.length % 2 === 1 && tries % 10 > 0;
    const input = isVariation ? study.vary(random.pick(seeds), random) : study.small(random);
    if (tried.has(input) || input.length > LONGEST_INPUT || !isFair(input)) continue;
    tried.add(input);
    showProgress(() =>
      `${failure.verdict}; small case ${samples.length + 1} of ${CASES} (Ctrl-C reports it)`
    );
    const trial = await lab.run(input, changes);
    if (!trial) break;
    const failed = trial.verdict !== "AC";
    samples.push({ traits: study.traits(input), failed });
    if (failed) seeds.push(input);
  }
  return samples;
}

/** Of the traits that all failures share, the one that the fewest samples have, unless its chance is over `luck`. */
function narrowest(
  shared: ReadonlySet<string>,
  samples: readonly Sample[],
  luck: number,
): { trait: string; such: Sample[] } | undefined {
  const [best] = [...shared]
    .map((trait) => ({ trait, such: samples.filter(({ traits }) => traits.has(trait)) }))
    .sort((a, b) => a.such.length - b.such.length);
  const failures = samples.filter(({ failed }) => failed).length;
  return best && (best.such.length / samples.length) ** failures < luck ? best : undefined;
}

/** `failures` are the runs that have failed so far, the one to be reported first. */
export async function findPattern(
  failures: readonly Trial[],
  lab: Lab,
): Promise<string | undefined> {
  const known = failures.map(({ input }) => input).filter(({ length }) => length <= LONGEST_INPUT);
  const samples = await takeSamples(failures[0], lab, known.slice(0, 1));
  const failed = samples.filter(({ failed }) => failed);
  // If the failure to be reported is large, small cases that fail have some other bug.
  if (failed.length === 0 || known[0] !== failures[0].input) return undefined;

  const shared = [...known.map(lab.problem.study.traits), ...failed.map(({ traits }) => traits)]
    .reduce((a, b) => new Set([...a].filter((trait) => b.has(trait))));
  // A second trait is told if, among the cases that have the first, luck cannot explain it either.
  const first = narrowest(shared, samples, LUCK);
  const second = first && narrowest(shared, first.such, LUCK);
  if (first) {
    const when = second ? `${first.trait}, and ${second.trait}` : first.trait;
    const count = (second ?? first).such.length;
    const share = failed.length === count ? `all ${count}` : `${failed.length} of ${count}`;
    const others = samples.length - count;
    return `It fails only when ${when}: on ${share} such cases, and on none of the ${others} others.`;
  }
  if (failed.length < NEARLY_ALL * samples.length || samples.length < 10) return undefined;
  const share = failed.length === samples.length ? "every" : "nearly every";
  return `It fails ${share} case: ${failed.length} of ${samples.length} small ones.`;
}

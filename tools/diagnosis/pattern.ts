// What the failing cases share. Run many small cases, take the traits that every failure has, and
// tell the one that the fewest cases have. The sentence gives counts, so it is true whatever the bug is.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { Random } from "../kit/random.ts";
import type { Study } from "../kit/study.ts";
import type { Lab } from "./lab.ts";
import { shortLimit } from "./time_out.ts";

const CASES = 300;
const TRIES_FOR_A_VARIATION = 24;

/** A trait is told only if luck would give it to every failure less often than this. */
const LUCK = 1e-4;
const NEARLY_ALL = 0.9;
/** Of a larger case, the traits take long to find, and variations say little. */
const LONGEST_INPUT = 600;

interface Sample {
  readonly traits: ReadonlySet<string>;
  readonly failed: boolean;
  readonly isVariation: boolean;
}

/**
 * A variation of a failing case. It keeps much of that case, also what has nothing to do with the bug.
 * So it is made, if it can be, to lack one of the traits that all failures share so far.
 */
function variation(
  seeds: readonly Input[],
  shared: readonly string[],
  { study, random, isNew }: { study: Study; random: Random; isNew(input: string): boolean },
): string | undefined {
  const doubted = random.chance(70) ? random.pick(shared) : undefined;
  let varied: string | undefined;
  for (let tries = 0; tries < TRIES_FOR_A_VARIATION; tries++) {
    // Every few tries it starts afresh, so that it stays near a failure.
    const next = study.vary(varied && tries % 6 > 0 ? varied : random.pick(seeds), random);
    if (!isNew(next)) continue;
    varied = next;
    if (!doubted || !study.traits(varied).has(doubted)) break;
  }
  return varied;
}

/** Runs small cases, and takes from `shared` each trait that a failing one lacks. */
async function takeSamples(failure: Trial, shared: Set<string>, lab: Lab): Promise<Sample[]> {
  const { study } = lab.problem;
  const random = new Random(1);
  const isFair = lab.fairBeside(failure);
  const changes = failure.verdict === "TLE" ? { timeLimit: shortLimit(lab) } : undefined;
  const seeds = [failure.input];
  const samples: Sample[] = [];
  const tried = new Set<string>();
  const isNew = (input: string): boolean =>
    !tried.has(input) && input.length <= LONGEST_INPUT && isFair(input);
  while (samples.length < CASES) {
    // Every other case is a variation, so that even a rare bug fails many.
    const varied = samples.length % 2 === 1
      ? variation(seeds, [...shared], { study, random, isNew })
      : undefined;
    const input = varied ?? study.small(random);
    if (!isNew(input)) continue;
    tried.add(input);
    showProgress(() =>
      `${failure.verdict}; small case ${samples.length + 1} of ${CASES} (Ctrl-C reports it)`
    );
    const trial = await lab.run(input, changes);
    if (!trial) break;
    const sample = {
      traits: study.traits(input),
      failed: trial.verdict !== "AC",
      isVariation: input === varied,
    };
    samples.push(sample);
    if (!sample.failed) continue;
    seeds.push(input);
    for (const trait of shared.difference(sample.traits)) shared.delete(trait);
  }
  return samples;
}

/** Of the traits that all failures share, the one that the fewest samples have, unless luck explains it. */
function narrowest(
  shared: ReadonlySet<string>,
  samples: readonly Sample[],
): { trait: string; such: Sample[] } | undefined {
  const [best] = [...shared]
    .map((trait) => ({ trait, such: samples.filter(({ traits }) => traits.has(trait)) }))
    .sort((a, b) => a.such.length - b.such.length);
  const failures = samples.filter(({ failed }) => failed).length;
  return best && (best.such.length / samples.length) ** failures < LUCK ? best : undefined;
}

/** `failures` are the runs that have failed so far, the one to be reported first. */
export async function findPattern(
  failures: readonly Trial[],
  lab: Lab,
): Promise<string | undefined> {
  if (failures[0].input.length > LONGEST_INPUT) return undefined;
  const known = failures.filter(({ input }) => input.length <= LONGEST_INPUT);
  const shared = known.map(({ input }) => lab.problem.study.traits(input))
    .reduce((a, b) => new Set([...a].filter((trait) => b.has(trait))));
  const samples = await takeSamples(failures[0], shared, lab);
  const failed = samples.filter(({ failed }) => failed);

  // A second trait is told if, among the cases that have the first, luck cannot explain it either.
  // For that, only cases that were made independently count.
  const first = narrowest(shared, samples);
  const second = first && narrowest(shared, first.such.filter(({ isVariation }) => !isVariation));
  if (first) {
    const when = second ? `${first.trait}, and ${second.trait}` : first.trait;
    const count = first.such.filter(({ traits }) => !second || traits.has(second.trait)).length;
    const share = failed.length === count ? `all ${count}` : `${failed.length} of ${count}`;
    const others = samples.length - count;
    return `It fails only when ${when}: on ${share} such cases, and on none of the ${others} others.`;
  }
  if (failed.length < NEARLY_ALL * samples.length || samples.length < 10) return undefined;
  const share = failed.length === samples.length ? "every" : "nearly every";
  return `It fails ${share} case: ${failed.length} of ${samples.length} small ones.`;
}

// What the failing cases share. Run many small cases, take the traits that every failure has, and
// tell the one that the fewest cases have. The sentence gives counts, so it is true whatever the bug is.
import { showProgress } from "../../lib/script.ts";
import type { Input } from "../../lib/text.ts";
import type { Trial } from "../judging/trial.ts";
import { Random } from "../kit/random.ts";
import type { Study } from "../kit/study.ts";
import type { Pattern } from "../report/findings.ts";
import type { Changes, Lab } from "./lab.ts";

const CASES = 300;
/** So many run side by side. It is the same for any number of jobs, and so is the pattern. */
const ROUND = 4;
const TRIES_FOR_A_VARIATION = 24;

/** A trait is told only if luck would give it to every failure less often than this. */
const LUCK = 1e-4;
const NEARLY_ALL = 0.9;
/** Of a larger case, the traits take long to find, and variations say little. */
export const LONGEST_INPUT = 600;

/** Once a cause is known, so many failures and no pass end the search. */
const ENOUGH_FAILURES = 12;

interface Search {
  /** For each run. */
  readonly changes?: Changes;
  /** If so, "it fails every case" is not worth telling. */
  readonly hasCause?: boolean;
}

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
async function takeSamples(
  failure: Trial,
  lab: Lab,
  { shared, changes, hasCause }: Search & { shared: Set<string> },
): Promise<Sample[]> {
  const { study } = lab.problem;
  const random = new Random(1);
  const isFair = lab.fairBeside(failure);
  const seeds = [failure.input];
  const samples: Sample[] = [];
  const tried = new Set<string>();
  const isNew = (input: string): boolean =>
    !tried.has(input) && input.length <= LONGEST_INPUT && isFair(input);

  /** Every other case is a variation, so that even a rare bug fails many. */
  function nextCase(_: unknown, i: number): { input: string; isVariation: boolean } {
    const varied = i % 2 === 1
      ? variation(seeds, [...shared], { study, random, isNew })
      : undefined;
    let input = varied ?? study.small(random);
    while (!varied && !isNew(input)) input = study.small(random);
    tried.add(input);
    return { input, isVariation: input === varied };
  }

  while (samples.length < CASES) {
    showProgress(() =>
      `${failure.verdict}; small case ${samples.length + 1} of ${CASES} (Ctrl-C reports it)`
    );
    const round = Array.from({ length: ROUND }, nextCase);
    const trials = await lab.runAll(round.map(({ input }) => input), changes);
    if (!trials) break;
    for (const [i, { input, isVariation }] of round.entries()) {
      const sample = {
        traits: study.traits(input),
        failed: trials[i].verdict !== "AC",
        isVariation,
      };
      samples.push(sample);
      if (!sample.failed) continue;
      seeds.push(input);
      for (const trait of shared.difference(sample.traits)) shared.delete(trait);
    }
    if (hasCause && samples.length >= ENOUGH_FAILURES && samples.every(({ failed }) => failed)) {
      break;
    }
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
  search: Search = {},
): Promise<Pattern | undefined> {
  const [{ input, kind, verdict }] = failures;
  // A right dialogue on a small map may take any time, so a short limit tells nothing there.
  if (input.length > LONGEST_INPUT || kind === "dialogue" && verdict === "TLE") return undefined;
  const known = failures.filter(({ input }) => input.length <= LONGEST_INPUT);
  const shared = known.map(({ input }) => lab.problem.study.traits(input))
    .reduce((a, b) => new Set([...a].filter((trait) => b.has(trait))));
  const samples = await takeSamples(failures[0], lab, { ...search, shared });
  const failed = samples.filter(({ failed }) => failed).length;

  // A second trait is told if, among the cases that have the first, luck cannot explain it either.
  // For that, only cases that were made independently count.
  const first = narrowest(shared, samples);
  const second = first && narrowest(shared, first.such.filter(({ isVariation }) => !isVariation));
  const isEverywhere = failed >= NEARLY_ALL * samples.length && samples.length >= 10;
  if (!first && (!isEverywhere || search.hasCause)) return undefined;
  const traits = [first, second].flatMap((found) => found?.trait ?? []);
  const such = samples.filter((sample) => traits.every((trait) => sample.traits.has(trait))).length;
  return { kind: "pattern", traits, failed, such, others: samples.length - such };
}

// "It fails with 51 columns; passed with 50": where a shrunk case is still large, and why it may be.

export type Measures = Record<string, number>;

/** A measure up to this needs no remark. */
const SMALL = 10;
const SMALL_AREA = 100;

/** The power of two or the round number that `value` is at, or just over: a likely size of an array or a type. */
function tellingNumberAt(value: number): number | undefined {
  const power = 2 ** Math.floor(Math.log2(value + 1));
  const ten = 10 ** Math.floor(Math.log10(value + 1));
  return [ten, power, 5 * ten, 2 * ten].find((round) =>
    value >= round - 1 && value <= Math.max(round + 1, 1.05 * round)
  );
}

export function thresholdsOf(failing: Measures, passed: readonly Measures[]): string[] {
  const isLarge = ([name, value]: [string, number]): boolean =>
    name === "cells"
      ? value > SMALL_AREA && failing.rows > 1 && failing.columns > 1
      : value > SMALL;
  const found = Object.entries(failing).filter(isLarge).flatMap(([name, value]) => {
    const below = passed.map((measures) => measures[name]).filter((other) => other < value);
    const nearest = below.reduce((a, b) => Math.max(a, b), -Infinity);
    if (nearest < 0.9 * value) return [];
    const round = tellingNumberAt(value);
    const remark = round && value > round + 1 ? ` (just over ${round.toLocaleString("en")})` : "";
    // Of two telling numbers, the nearer and larger is less likely to be chance.
    const distance = round ? (Math.abs(value - round) + 1) / round / Math.log(round) : Infinity;
    return [{ distance, text: `It fails with ${value} ${name}${remark}; passed with ${nearest}.` }];
  });
  if (found.length === 0) return [];
  found.sort((a, b) => a.distance - b.distance || 0);
  const together = found.length > 1
    ? ["These act together, so just one of them may be the cause."]
    : [];
  return [[...found.map(({ text }) => text), ...together].join(" ")];
}

// Making a case of a given shape and size, or of any.
import type { Range } from "../../lib/errors.ts";
import type { Random } from "./random.ts";

export interface ShapeFacts {
  readonly about: string;
  /** At the statement's limits, unless told otherwise. */
  readonly fullSize?: boolean;
  /** Made only when asked for by name. */
  readonly byName?: boolean;
}

/** A family of cases, and how to make one of a given size. */
export interface Shape<Size, Data> extends ShapeFacts {
  /** One try, which may fail. */
  readonly make: (random: Random, size: Size) => Data | undefined;
  /** Changes a size that was drawn at random to one that suits the shape. */
  readonly adjust?: (size: Size, random: Random) => Size;
}

/** The names of the shapes that are mixed when none is asked for. */
export function usualShapes(shapes: Readonly<Record<string, ShapeFacts>>): string[] {
  return Object.keys(shapes).filter((name) => !shapes[name].byName && !shapes[name].fullSize);
}

/** What kind of case to make. Chance decides what is left out. */
export interface CaseOptions {
  readonly shape?: string;
  /** Sizes that must be exactly so, by their flags' names. */
  readonly size?: Readonly<Record<string, number>>;
  /** How large the other sizes should be, from 0 to `FULL_SCALE`. */
  readonly scale?: number;
}

/** No case has the shape and the sizes that were asked for. */
export class ImpossibleCase extends Error {}

export const FULL_SCALE = 100;

/** Enough for the tightest rooms, and still at once for a size that cannot be made. */
const TRIES = 5000;

/** A size that grows with the cube of `scale`, so that most cases are small. */
export function drawSize(random: Random, { min, max }: Range, scale: number): number {
  if (scale === FULL_SCALE) return max;
  const growth = Math.floor((max - min) * scale * scale * scale / 1e6);
  const most = Math.min(max, min + 4 + growth);
  return Math.max(random.between(min, most), random.between(min, most), 1);
}

/** Makes a case as requested, or throws an `ImpossibleCase` that ends in `needs`. */
export function makeCase<Size extends Record<string, number>, Data>(
  random: Random,
  family: {
    shapes: Record<string, Shape<Size, Data>>;
    sizes: Record<keyof Size, Range>;
    needs: string;
    options: CaseOptions;
  },
): Data {
  const { shapes, sizes, needs, options } = family;
  const fixed = Object.entries(options.size ?? {}).filter(([flag]) => flag in sizes);
  for (let tries = 0; tries < TRIES; tries++) {
    const shape = shapes[options.shape ?? random.pick(usualShapes(shapes))];
    // If the scale asked for will not do, any other may.
    const requested = shape.fullSize ? FULL_SCALE : options.scale;
    const scale = tries < 20 && requested !== undefined ? requested : random.between(0, FULL_SCALE);
    const drawn = Object.fromEntries([
      ...Object.entries(sizes).map(([flag, range]) => [flag, drawSize(random, range, scale)]),
      ...fixed,
    ]) as Size;
    const size = shape.adjust?.(drawn, random) ?? drawn;
    if (fixed.some(([flag, value]) => size[flag] !== value)) continue;
    const made = shape.make(random, size);
    if (made) return made;
  }
  const flags = fixed.map(([flag, value]) => `--${flag} ${value}`).join(" ");
  const shape = options.shape ? ` of the shape ${options.shape}` : "";
  throw new ImpossibleCase(`cannot make a case${shape} with ${flags}: ${needs}`);
}

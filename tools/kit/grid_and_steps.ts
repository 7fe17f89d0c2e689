// A case of roboti or lost_car is a grid with one marked cell, and a list of steps. This turns, shrinks and varies any such case.
import { cellOf, type Grid, type GridSize, type Point, pointOf } from "../../lib/grid.ts";
import { built, type Edge } from "./edges.ts";
import type { Random } from "./random.ts";
import {
  beginnings,
  cellsOfKind,
  croppedAround,
  emptier,
  halvesAround,
  inTurns,
  shifted,
  shorter,
  smaller,
} from "./smaller.ts";
import { ALL_SYMMETRIES, type Symmetry, turnGrid, turnStep } from "./symmetry.ts";

/** How one problem's cases are of that form. */
export interface GridAndSteps<Case, Step> {
  /** The cells: the marked one, the kind that there may be more or fewer of, and the blank. */
  readonly mark: number;
  readonly kind: number;
  readonly blank: number;
  readonly allSteps: readonly Step[];
  split(theCase: Case): [Grid, readonly Step[]];
  join(grid: Grid, steps: readonly Step[]): Case;
  /** Where a step leads from the cell at row 0 and column 0. */
  wayOf(step: Step): Point;
  /** The grid after all the steps, with a mark in each cell where it may be. Nothing, if the game is over. */
  play(theCase: Case): Grid | undefined;
}

/** A shrinker tries at most so many of the marks that some steps leave, and so many single steps. */
const MOST_MARKS = 6;
const MOST_SINGLE_STEPS = 200;

/**
 * The grids from which a case goes on after `played` steps: one for each mark, or for `most` that are far
 * apart. That is enough, as the answer for several marks is the union of the answers for each.
 */
function* startsAfter<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
  { played, most = Infinity }: { played: number; most?: number },
): Generator<Grid> {
  const [grid, steps] = form.split(theCase);
  const state = form.play(form.join(grid, steps.slice(0, played)));
  if (!state) return;
  const marks = cellsOfKind(state, form.mark);
  const bare = emptied(state, { kind: form.mark, blank: form.blank }).cells;
  const count = Math.min(most, marks.length);
  for (let i = 0; i < count; i++) {
    const mark = marks[Math.round(i * (marks.length - 1) / Math.max(1, count - 1))];
    yield { ...state, cells: bare.with(mark, form.mark) };
  }
}

/** The cases of just one of a case's steps, from the right state. */
export function stepAlone<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
  step: number,
): IteratorObject<Case> {
  const [, steps] = form.split(theCase);
  return startsAfter(theCase, form, { played: step }).map((grid) => form.join(grid, [steps[step]]));
}

/** The case without its first steps, from the state that they leave. */
function* laterStarts<Case, Step>(theCase: Case, form: GridAndSteps<Case, Step>): Generator<Case> {
  const [, steps] = form.split(theCase);
  for (const played of new Set([steps.length - 1, steps.length >> 1, 1])) {
    if (played <= 0 || played >= steps.length) continue;
    const starts = startsAfter(theCase, form, { played, most: MOST_MARKS });
    yield* starts.map((grid) => form.join(grid, steps.slice(played)));
  }
}

/** Gives a function that builds a grid: its mark is by default in the first cell, and no cell is of the `kind`. */
export function gridMaker<Case, Step>(
  { mark, kind, blank }: GridAndSteps<Case, Step>,
): (size: GridSize, isKind?: (row: number, column: number) => boolean, marked?: Point) => Grid {
  return (size, isKind, marked) => {
    const grid = isKind
      ? built(size, (row, column) => isKind(row, column) ? kind : blank)
      : { ...size, cells: new Uint8Array(size.rows * size.columns).fill(blank) };
    grid.cells[marked ? cellOf(marked, grid) : 0] = mark;
    return grid;
  };
}

export function turned<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
  symmetry: Symmetry,
): Case {
  const [grid, steps] = form.split(theCase);
  const images = new Map(form.allSteps.map((step) => {
    const { row, column } = turnStep(form.wayOf(step), symmetry);
    const leadsThere = (other: Step): boolean =>
      form.wayOf(other).row === row && form.wayOf(other).column === column;
    return [step, form.allSteps.find(leadsThere)!];
  }));
  return form.join(turnGrid(grid, symmetry), steps.map((step) => images.get(step)!));
}

/** Gives a function that makes an edge case for each of the symmetries. */
export function inEach<Case, Step>(
  symmetries: readonly Symmetry[],
  form: GridAndSteps<Case, Step>,
): (name: string, make: () => Case) => Edge<Case>[] {
  return (name, make) =>
    symmetries.map((symmetry) => ({
      name: `${name}-${symmetry.name}`,
      make: () => turned(make(), form, symmetry),
    }));
}

/** With no cell of the `kind`. */
export function emptied(grid: Grid, { kind, blank }: { kind: number; blank: number }): Grid {
  return { ...grid, cells: grid.cells.map((cell) => cell === kind ? blank : cell) };
}

/** Without the first or the second half of its steps, of its rows, or of its columns. */
export function* halvesOf<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
): Generator<Case> {
  const [grid, steps] = form.split(theCase);
  yield* shorter(steps).take(2).map((half) => form.join(grid, half));
  const grids = halvesAround(grid, pointOf(grid.cells.indexOf(form.mark), grid));
  yield* grids.map((half) => form.join(half, steps));
}

/** First the largest cut on every measure, then ever finer ones, and last each step by itself. */
export function* cutsOf<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
): Generator<Case> {
  const [grid, steps] = form.split(theCase);
  const withGrid = (grid: Grid): Case => form.join(grid, steps);
  const withSteps = (steps: Step[]): Case => form.join(grid, steps);
  yield withGrid(emptied(grid, form));
  yield* inTurns(
    beginnings(steps).map(withSteps),
    laterStarts(theCase, form),
    croppedAround(grid, pointOf(grid.cells.indexOf(form.mark), grid)).map(withGrid),
  );
  yield* inTurns(
    shorter(steps).map(withSteps),
    inTurns(smaller(grid), shifted(grid)).filter(({ cells }) => cells.includes(form.mark)).map(
      withGrid,
    ),
    emptier(grid, form).map(withGrid),
  );
  const lastFirst = [...steps.keys()].reverse().values();
  yield* lastFirst.flatMap((step) => stepAlone(theCase, form, step)).take(MOST_SINGLE_STEPS);
}

export function varied<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
  random: Random,
): Case {
  const [grid, steps] = form.split(
    random.chance(30) ? turned(theCase, form, random.pick(ALL_SYMMETRIES)) : theCase,
  );
  if (random.chance(30)) return form.join(grid, variedList(steps, form.allSteps, random));
  return form.join(variedGrid(grid, form, random), steps);
}

/** A grid with one more row or column of blanks, or with one cell changed between `kind` and `blank`. */
function variedGrid(
  grid: Grid,
  { kind, blank }: { kind: number; blank: number },
  random: Random,
): Grid {
  const { rows, columns, cells } = grid;
  if (random.chance(50)) {
    const cell = random.below(cells.length);
    const other = { [kind]: blank, [blank]: kind }[cells[cell]] ?? cells[cell];
    return { rows, columns, cells: cells.with(cell, other) };
  }
  const turn = { name: "", transpose: random.chance(50) };
  const seen = turnGrid(grid, turn);
  const before = [...seen.cells];
  const newRow = Array(seen.columns).fill(blank);
  const after = before.toSpliced(random.between(0, seen.rows) * seen.columns, 0, ...newRow);
  return turnGrid({ ...seen, rows: seen.rows + 1, cells: Uint8Array.from(after) }, turn);
}

/** A list with one of `choices` put in, in place of an item or beside it; or with an item left out, but never the only one. */
function variedList<T>(items: readonly T[], choices: readonly T[], random: Random): T[] {
  const added = items.length === 1 || random.chance(75) ? [random.pick(choices)] : [];
  return items.toSpliced(
    random.between(0, items.length),
    added.length > 0 ? random.below(2) : 1,
    ...added,
  );
}

export function measuresOf({ rows, columns }: GridSize): Record<string, number> {
  return { rows, columns, cells: rows * columns };
}

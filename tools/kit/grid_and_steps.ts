// A case of roboti or lost_car is a grid with one marked cell, and a list of steps. This turns, shrinks and varies any such case.
import { cellOf, type Grid, type GridSize, type Point, pointOf } from "../../lib/grid.ts";
import { built, type Edge } from "./edges.ts";
import type { Random } from "./random.ts";
import { beginnings, croppedAround, emptier, inTurns, shorter, smaller } from "./smaller.ts";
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
  offsetOf(step: Step): Point;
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
    const { row, column } = turnStep(form.offsetOf(step), symmetry);
    const leadsThere = (other: Step): boolean =>
      form.offsetOf(other).row === row && form.offsetOf(other).column === column;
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

/** First the largest cut on every measure, and then ever finer ones. `ownCuts` take turns with the first. */
export function* cutsOf<Case, Step>(
  theCase: Case,
  form: GridAndSteps<Case, Step>,
  ...ownCuts: Iterator<Case>[]
): Generator<Case> {
  const [grid, steps] = form.split(theCase);
  const withGrid = (grid: Grid): Case => form.join(grid, steps);
  const withSteps = (steps: Step[]): Case => form.join(grid, steps);
  yield withGrid({
    ...grid,
    cells: grid.cells.map((cell) => cell === form.kind ? form.blank : cell),
  });
  yield* inTurns(
    beginnings(steps).map(withSteps),
    ...ownCuts,
    croppedAround(grid, pointOf(grid.cells.indexOf(form.mark), grid)).map(withGrid),
  );
  yield* inTurns(
    shorter(steps).map(withSteps),
    smaller(grid).filter(({ cells }) => cells.includes(form.mark)).map(withGrid),
    emptier(grid, form).map(withGrid),
  );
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

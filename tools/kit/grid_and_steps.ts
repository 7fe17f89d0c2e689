// A case of roboti or lost_car is a grid with one marked cell, and a list of steps. This shrinks and varies any such case.
import { type Grid, pointOf } from "../../lib/grid.ts";
import type { Random } from "./random.ts";
import { beginnings, croppedAround, emptier, inTurns, shorter, smaller } from "./smaller.ts";
import { ALL_SYMMETRIES, type Symmetry, turnGrid } from "./symmetry.ts";

/** How one problem's cases are of that form. */
export interface GridAndSteps<Case, Step> {
  /** The cells: the marked one, the kind that there may be more or fewer of, and the blank. */
  readonly mark: number;
  readonly kind: number;
  readonly blank: number;
  readonly allSteps: readonly Step[];
  split(theCase: Case): [Grid, readonly Step[]];
  join(grid: Grid, steps: readonly Step[]): Case;
  turn(theCase: Case, symmetry: Symmetry): Case;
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
    random.chance(30) ? form.turn(theCase, random.pick(ALL_SYMMETRIES)) : theCase,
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
  const turned = turnGrid(grid, turn);
  const before = [...turned.cells];
  const newRow = Array(turned.columns).fill(blank);
  const after = before.toSpliced(random.between(0, turned.rows) * turned.columns, 0, ...newRow);
  return turnGrid({ ...turned, rows: turned.rows + 1, cells: Uint8Array.from(after) }, turn);
}

/** A list with one of `choices` put in, in place of an item or beside it; or with an item left out. */
function variedList<T>(items: readonly T[], choices: readonly T[], random: Random): T[] {
  const added = random.chance(75) ? [random.pick(choices)] : [];
  return items.toSpliced(
    random.between(0, items.length),
    added.length > 0 ? random.below(2) : 1,
    ...added,
  );
}

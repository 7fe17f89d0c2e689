// The ways to make a list or a grid smaller, the largest change first.
import type { Grid, Point } from "../../lib/grid.ts";
import { built } from "./edges.ts";

/** Of a long list, only so many spans of each size are tried at each end. */
const LONG = 64;
const SPANS_AT_EACH_END = 4;

/** The halves of 0 to `length`, then the quarters, and so on down to single items. */
function* spans(length: number): Generator<[from: number, to: number]> {
  for (let size = length; size > 0;) {
    size = Math.ceil(size / 2);
    const count = Math.ceil(length / size);
    for (let i = 0; i < count; i++) {
      if (length > LONG && Math.min(i, count - 1 - i) >= SPANS_AT_EACH_END) continue;
      yield [i * size, Math.min(length, (i + 1) * size)];
    }
    if (size === 1) return;
  }
}

/** 1, 2, 4, 8 and so on, below `length`. */
function* doubling(length: number): Generator<number> {
  for (let size = 1; size < length; size *= 2) yield size;
}

/** The first item, the first two, the first four, and so on. */
export function beginnings<T>(items: readonly T[]): IteratorObject<T[]> {
  return doubling(items.length).map((count) => items.slice(0, count));
}

function range(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => from + i);
}

function keepLines(
  { columns, cells }: Grid,
  keptRows: readonly number[],
  keptColumns: readonly number[],
): Grid {
  return built(
    { rows: keptRows.length, columns: keptColumns.length },
    (row, column) => cells[keptRows[row] * columns + keptColumns[column]],
  );
}

/** `count` lines around the `centre`, of `length` in all. */
function near(centre: number, count: number, length: number): number[] {
  return range(Math.max(0, Math.min(centre - (count >> 1), length - count)), count);
}

function rowsAround(grid: Grid, { row }: Point, count: number): Grid {
  return keepLines(grid, near(row, count, grid.rows), range(0, grid.columns));
}

function columnsAround(grid: Grid, { column }: Point, count: number): Grid {
  return keepLines(grid, range(0, grid.rows), near(column, count, grid.columns));
}

/** The rows alone and the columns alone that are near a point, in turns: one, two, four, and so on. */
export function croppedAround(grid: Grid, point: Point): Generator<Grid> {
  return inTurns(
    doubling(grid.rows).map((count) => rowsAround(grid, point, count)),
    doubling(grid.columns).map((count) => columnsAround(grid, point, count)),
  );
}

/**
 * Without its first 1, 2, 4, 8… rows or columns, the most first. A bug at the end of a machine word
 * survives no other cut.
 */
export function shifted(grid: Grid): Generator<Grid> {
  const [rows, columns] = [range(0, grid.rows), range(0, grid.columns)];
  const ends = (lines: number[]): IteratorObject<number[]> =>
    [...doubling(lines.length)].reverse().values().map((count) => lines.slice(count));
  return inTurns(
    ends(rows).map((kept) => keepLines(grid, kept, columns)),
    ends(columns).map((kept) => keepLines(grid, rows, kept)),
  );
}

/** The half of the rows that is nearest to a point, and then that half of the columns. */
export function* halvesAround(grid: Grid, point: Point): Generator<Grid> {
  yield rowsAround(grid, point, Math.ceil(grid.rows / 2));
  yield columnsAround(grid, point, Math.ceil(grid.columns / 2));
}

/** `items` without one span, never without all. */
export function* shorter<T>(items: readonly T[]): Generator<T[]> {
  for (const [from, to] of spans(items.length)) {
    if (to - from < items.length) yield items.toSpliced(from, to - from);
  }
}

/** `grid` without some rows, or without some columns, in turns. */
export function smaller(grid: Grid): Generator<Grid> {
  const rows = range(0, grid.rows);
  const columns = range(0, grid.columns);
  return inTurns(
    shorter(rows).map((kept) => keepLines(grid, kept, columns)),
    shorter(columns).map((kept) => keepLines(grid, rows, kept)),
  );
}

export function cellsOfKind({ cells }: Grid, kind: number): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === kind) found.push(cell);
  return found;
}

/** `grid` with some of its cells of `kind` made `blank`. */
export function* emptier(
  grid: Grid,
  { kind, blank }: { kind: number; blank: number },
): Generator<Grid> {
  const found = cellsOfKind(grid, kind);
  for (const [from, to] of spans(found.length)) {
    const cells = grid.cells.slice();
    for (const cell of found.slice(from, to)) cells[cell] = blank;
    yield { ...grid, cells };
  }
}

/** One from each source, round and round, so that no kind of change waits for another to run out. */
export function* inTurns<T>(...sources: Iterator<T>[]): Generator<T> {
  for (let source; (source = sources.shift());) {
    const { done, value } = source.next();
    if (done) continue;
    yield value;
    sources.push(source);
  }
}

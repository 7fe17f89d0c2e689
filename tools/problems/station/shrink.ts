import type { Grid } from "../../../lib/grid.ts";
import { formatCases, parseCases } from "../../../lib/station/case_file.ts";
import type { Case } from "../../../lib/station/robot.ts";
import { EMPTY, emptyCells, pairsOf } from "../../../lib/station/room.ts";
import { shorter, smaller } from "../cuts.ts";
import type { Input } from "../problem.ts";

/** Fewer maps first; then fewer pairs, rows or columns in one of them. */
export function* shrink(input: Input): Generator<string> {
  const cases = parseCases(input);
  yield* shorter(cases).map(formatCases);
  for (const [i, hidden] of cases.entries()) {
    for (const pairs of shorter(hidden.pairs)) {
      yield formatCases(
        cases.with(i, {
          room: { ...hidden.room, pairCount: pairs.length },
          pairs,
        }),
      );
    }
    for (const marked of smaller(markTeleports(hidden))) {
      const cut = readMarks(marked, hidden.pairs.length);
      if (cut) yield formatCases(cases.with(i, cut));
    }
  }
}

/** The map with 0, 1, 2 … in the teleports' cells, so that they move with a cut. */
function markTeleports({ room: { map }, pairs }: Case): Grid {
  const empty = emptyCells(map);
  const cells = map.cells.slice();
  pairs.flat().forEach((number, mark) => cells[empty[number - 1]] = mark);
  return { ...map, cells };
}

function readMarks(map: Grid, pairCount: number): Case | undefined {
  const layout = Array.from(
    { length: 2 * pairCount },
    (_, mark) => map.cells.indexOf(mark),
  );
  if (layout.includes(-1)) return undefined;
  for (const cell of layout) map.cells[cell] = EMPTY;
  return { room: { map, pairCount }, pairs: pairsOf(layout, map) };
}

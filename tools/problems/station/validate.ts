// The parser checks the guarantees that the solver needs. These are the rest.
import { InputError, type Place } from "../../../lib/errors.ts";
import { formatCases, parseCases } from "../../../lib/station/case_file.ts";
import { START } from "../../../lib/station/room.ts";
import { checkExact } from "../exact.ts";
import type { Input } from "../problem.ts";
import { facesWall, firstTunnel } from "./walls.ts";

export function validate(input: Input): string[] {
  const cases = parseCases(input);
  checkExact(input, formatCases(cases));
  const warnings: string[] = [];
  let header = 1;
  for (const { room: { map, pairCount } } of cases) {
    const placeOf = (cell: number): Place => ({
      line: header + 1 + Math.floor(cell / map.columns),
      column: 1 + cell % map.columns,
    });
    const tunnel = firstTunnel(map);
    if (tunnel !== undefined) {
      throw new InputError(
        "found a tunnel, wanted no empty cell with obstacles on two opposite sides",
        placeOf(tunnel),
      );
    }
    const start = map.cells.indexOf(START);
    if (!facesWall(map, start)) {
      const { line, column } = placeOf(start);
      warnings.push(
        `line ${line}, column ${column}: the start touches an obstacle only diagonally, which solutions may not expect`,
      );
    }
    header += 1 + map.rows + pairCount;
  }
  return warnings;
}

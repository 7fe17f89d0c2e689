// The parser checks the guarantees that the solver needs. These are the rest.
import { InputError, type Place } from "../../../lib/errors.ts";
import { pointOf } from "../../../lib/grid.ts";
import { START } from "../../../lib/station/room.ts";
import type { Input } from "../../../lib/text.ts";
import { checkStrictFormat } from "../../kit/strict_format.ts";
import { type Form, formatCaseFile, parseCaseFile } from "./case_file.ts";
import { facesWall, firstTunnel } from "./walls.ts";

export function validate(input: Input, form: Form): string[] {
  const stations = parseCaseFile(input, form);
  checkStrictFormat(input, formatCaseFile(stations, form));
  const warnings: string[] = [];
  let header = 1;
  for (const { room: { map, pairCount } } of stations) {
    const placeOf = (cell: number): Place => {
      const { row, column } = pointOf(cell, map);
      return { line: header + 1 + row, column: 1 + column };
    };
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

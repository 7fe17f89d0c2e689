// What the library does with data that a program has built.
import { Buffer } from "node:buffer";
import { runInNewContext } from "node:vm";
import { InputError } from "../../lib/errors.ts";
import type { Grid } from "../../lib/grid.ts";
import { encode } from "../../lib/text.ts";
import { lostCar, roboti, station } from "../../mod.ts";
import { assertEquals, assertThrows } from "../support/assert.ts";
import { pureTest } from "../support/process.ts";
import { SAMPLE_MAP } from "../support/station.ts";

const game = () => roboti.parse("1 5\nI...R\n55\n");
const journey = () => lostCar.parse("1 4\n*...\n2\nE E\n");
const room = () => station.parse(SAMPLE_MAP);
const robot = () => station.simulate(room(), [[10, 13]]);

const KINDS_OF_BYTES: Record<string, (cells: Uint8Array) => Uint8Array> = {
  "a Node Buffer": (cells) => Buffer.from(cells),
  "a view into a larger buffer": (cells) => Uint8Array.of(0, ...cells, 0).subarray(1, -1),
  "shared memory": (cells) => {
    const shared = new Uint8Array(new SharedArrayBuffer(cells.length));
    shared.set(cells);
    return shared;
  },
  "bytes of another realm": (cells) => runInNewContext(`Uint8Array.of(${cells.join()})`),
};

for (const [kind, convert] of Object.entries(KINDS_OF_BYTES)) {
  pureTest(`cells and text may be ${kind}`, () => {
    const as = (grid: Grid) => ({ ...grid, cells: convert(grid.cells) });
    assertEquals(roboti.solve({ ...game(), board: as(game().board) }), roboti.solve(game()));
    assertEquals(
      lostCar.solve({ ...journey(), town: as(journey().town) }),
      lostCar.solve(journey()),
    );
    const other = { ...room(), map: as(room().map) };
    assertEquals(station.solveWith(other, station.simulate(other, [[10, 13]])), [[10, 13]]);
    assertEquals([...other.map.cells], [...room().map.cells]);
    assertEquals(station.parse(convert(encode(SAMPLE_MAP))), room());
  });
}

pureTest("no solver sees what its caller changes after the call", () => {
  const [aGame, aJourney, aRoom] = [game(), journey(), room()];
  const spoil = (grid: Grid, list: readonly unknown[] = []) => {
    Object.assign(grid, { rows: 1, columns: 1 }).cells.fill(0x2a);
    (list as unknown[]).length = 0;
  };
  assertEquals(
    roboti.solve(aGame, { onProgress: () => spoil(aGame.board, aGame.moves) }),
    roboti.solve(game()),
  );
  assertEquals(
    lostCar.solve(aJourney, { onProgress: () => spoil(aJourney.town, aJourney.commands) }),
    lostCar.solve(journey()),
  );

  const solver = station.solve(aRoom);
  const move = station.simulate(aRoom, [[10, 13]]);
  spoil(aRoom.map);
  let turn = solver.next();
  while (!turn.done) turn = solver.next(move(turn.value));
  assertEquals(turn.value, station.solveWith(room(), robot()));
});

pureTest("a pair with holes is refused", () => {
  for (const pair of [Array(2), Object.assign(Array(2), { 0: 10 })] as never[]) {
    assertThrows(() => station.format([pair]), InputError, "pairs[0]");
    assertThrows(() => station.simulate(room(), [pair]), InputError, "pairs[0]");
  }
});

pureTest("an onProgress that is no function is refused", () => {
  const options = { onProgress: 7 } as never;
  const message = "onProgress: found 7, wanted a function";
  assertThrows(() => roboti.parse("1 1\nI\n5", options), InputError, message);
  assertThrows(() => roboti.solve(game(), options), InputError, message);
  assertThrows(() => lostCar.solve(journey(), options), InputError, message);
});

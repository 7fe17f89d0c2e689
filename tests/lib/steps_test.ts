// The library one step at a time.
import { cellOf, gridToText, pointOf } from "../../lib/grid.ts";
import { InputError, lostCar, roboti, station } from "../../mod.ts";
import { randomCases } from "../../tools/kit/case_sets.ts";
import { Random } from "../../tools/kit/random.ts";
import { formatJourney } from "../../tools/problems/lost_car/input.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { robotsOn } from "../../tools/problems/roboti/robots.ts";
import { plainLostCar } from "../references/lost_car.ts";
import { assertEquals, assertThrows } from "../support/assert.ts";
import { pureTest } from "../support/process.ts";
import { SAMPLE_MAP } from "../support/station.ts";

const smallCases = (name: string) => randomCases(PROBLEMS[name], { seed: 2, count: 900 }).take(300);
const sign = Math.sign;

pureTest(
  "each roboti move gives the explosions, the loss and the board that the statement does",
  () => {
    for (const { input } of smallCases("roboti")) {
      const { board, moves } = roboti.parse(input);
      const match = roboti.play(board);
      let robots = robotsOn(board);
      for (const digit of moves) {
        const before = match.player;
        const turn = match.move(digit);
        const player = {
          row: before.row + 1 - Math.floor((digit - 1) / 3),
          column: before.column + (digit - 1) % 3 - 1,
        };
        const here = cellOf(player, board);
        const walkedIn = robots.some((robot) => cellOf(robot, board) === here);
        const counts = new Uint8Array(board.cells.length);
        for (const { row, column } of robots) {
          const next = {
            row: row + sign(player.row - row),
            column: column + sign(player.column - column),
          };
          counts[cellOf(walkedIn ? { row, column } : next, board)]++;
        }
        const where = (fits: (count: number) => boolean) =>
          [...counts.keys()].filter((cell) => cell !== here && fits(counts[cell])).map((cell) =>
            pointOf(cell, board)
          );
        const lost = counts[here] > 0 && { lost: walkedIn ? "walked-in" : "caught" };
        robots = where((count) => count === 1);
        assertEquals(turn, { explosions: where((count) => count > 1), ...lost }, input);
        assertEquals([match.player, robotsOn(match.board())], [player, robots]);
        assertEquals(match.board().cells[here], roboti.PLAYER);
        if (lost) break;
      }
    }
  },
);

pureTest("a refused roboti move changes nothing", () => {
  const { board } = roboti.parse("1 3\nI.R\n");
  const match = roboti.play(board);
  Object.assign(match.player, { column: 2 });
  for (const digit of [4, 0, 1.5, "6", undefined]) {
    assertThrows(() => match.move(digit as number), InputError, "move: found");
  }
  assertEquals(match.board(), board);
  assertEquals(match.move(6).lost, "caught");
  assertThrows(() => match.move(5), InputError, "after the game is lost");
  assertEquals(gridToText(match.board()), ".I.\n");
});

pureTest(
  "a town with many cars gives all that each gives alone, and a result can be fed back",
  () => {
    const random = new Random(1);
    for (const { input } of smallCases("lost_car").take(100)) {
      const { town, commands } = lostCar.parse(input);
      const roads = town.cells.map((cell) => cell === lostCar.CAR ? lostCar.ROAD : cell);
      const percent = random.pick([0, 30, 100]);
      const cells = roads.map((cell) =>
        cell === lostCar.ROAD && random.chance(percent) ? lostCar.CAR : cell
      );
      const wanted = roads.slice();
      for (const [start, kind] of cells.entries()) {
        if (kind !== lostCar.CAR) continue;
        const alone = plainLostCar(
          formatJourney({ town: { ...town, cells: roads.with(start, kind) }, commands }),
        );
        [...alone.replaceAll("\n", "")].forEach((symbol, i) =>
          symbol === "*" && (wanted[i] = kind)
        );
      }
      const halfway = lostCar.solve({ town: { ...town, cells }, commands: commands.slice(0, 1) });
      assertEquals(lostCar.solve({ town: halfway, commands: commands.slice(1) }).cells, wanted);
    }
  },
);

pureTest("a wide town of all cars loses just its first column to the east", () => {
  const town = { rows: 40, columns: 300, cells: new Uint8Array(12_000).fill(lostCar.CAR) };
  const tracker = lostCar.track(town);
  assertEquals(tracker.count(), 12_000);
  tracker.drive("E");
  assertEquals(tracker.count(), 11_960);
});

pureTest("two trackers do not disturb each other, and a refused call changes nothing", () => {
  const { town } = lostCar.parse("2 3\n*..\n...\n0\n");
  const [east, south] = [lostCar.track(town), lostCar.track(town)];
  east.drive("E");
  south.drive("S");
  for (const direction of ["e", "EE", undefined]) {
    assertThrows(() => east.drive(direction as never), InputError, "direction: found");
  }
  for (const point of [{ row: 2, column: 0 }, { row: 0, column: -1 }, { row: 0 }, undefined]) {
    assertThrows(() => east.has(point as never), InputError, "wanted a");
  }
  assertEquals([east, south].map(({ town }) => lostCar.format(town())), [
    ".**\n...\n",
    "...\n*..\n",
  ]);
  assertEquals([east.has({ row: 0, column: 2 }), south.has({ row: 0, column: 2 })], [true, false]);
  assertThrows(() => lostCar.parse("1 2\n**\n0\n"), InputError, "a second start");
});

pureTest("onMove hears of a jump and a bump, with the cell's number", () => {
  const heard: station.Move[] = [];
  const room = station.parse(SAMPLE_MAP);
  const move = station.simulate(room, [[10, 13]], { onMove: (made) => heard.push(made) });
  assertEquals([move("W"), move("E")], [false, true]);
  assertEquals(heard, [{ direction: "W", moved: false, cell: 12 }, {
    direction: "E",
    moved: true,
    cell: 11,
  }]);
  assertThrows(
    () => station.simulate(room, [[10, 13]], { onMove: 1 as never }),
    InputError,
    "onMove",
  );
});

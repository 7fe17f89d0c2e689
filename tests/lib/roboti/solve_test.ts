import * as fc from "../../support/fast_check.ts";
import { InputError, roboti } from "../../../mod.ts";
import { Random } from "../../../tools/kit/random.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { SHAPES } from "../../../tools/problems/roboti/generate.ts";
import { formatGame } from "../../../tools/problems/roboti/input.ts";
import { plainRoboti } from "../../references/roboti.ts";
import { assertEquals, assertThrows } from "../../support/assert.ts";
import { gridsOf, linesToText, sized } from "../../support/drawing.ts";
import { pureTest } from "../../support/process.ts";

const answer = (text: string) => roboti.format(roboti.solve(roboti.parse(text)));

const SURVIVED = [
  {
    name: "key 9 is up and right",
    moves: "9",
    beforeAndAfter: `
      ...   ..I
      .I.   ...
      ...   ...
    `,
  },
  {
    name: "key 1 is down and left",
    moves: "1",
    beforeAndAfter: `
      ...   ...
      .I.   ...
      ...   I..
    `,
  },
  {
    name: "a robot may step into the cell that another leaves",
    moves: "5",
    beforeAndAfter: `
      RR..I   .RR.I
    `,
  },
  {
    name: "three robots in one cell all explode",
    moves: "5",
    beforeAndAfter: `
      R..   ...
      R.I   ..I
      R..   ...
    `,
  },
  {
    name: "with no moves the board stays as it is",
    moves: "",
    beforeAndAfter: `
      I.R   I.R
    `,
  },
];

for (const { name, moves, beforeAndAfter } of SURVIVED) {
  pureTest(name, () => {
    const [before, after] = gridsOf(beforeAndAfter);
    assertEquals(answer(`${sized(before)}${moves}\n`), linesToText(after));
  });
}

pureTest("the move that loses is counted, however it loses", () => {
  assertEquals(answer("1 2\nIR\n66\n"), "kraj 1\n");
  assertEquals(answer("1 3\nRIR\n5\n"), "kraj 1\n");
  assertEquals(answer("1 3\nI.R\n55\n"), "kraj 2\n");
});

pureTest("onProgress hears of each move that is survived", () => {
  const heard: number[][] = [];
  roboti.solve(roboti.parse("1 4\nI..R\n5555\n"), {
    onProgress: (...counts) => heard.push(counts),
  });
  assertEquals(heard, [[1, 4], [2, 4]]);
});

/** Whether there is a game of this shape and size. If so, the generator must find one. */
function fits(shape: string, { rows, columns, moves }: Record<string, number>) {
  if (shape === "pile-up") return moves > 0 && rows >= 3 && columns >= 3;
  if (shape === "walk-in" || shape === "caught") return moves > 0 && rows * columns >= 2;
  return true;
}

pureTest("every shape at every small size agrees with the reference", () => {
  const random = new Random(1);
  for (let rows = 1; rows <= 9; rows++) {
    for (let columns = 1; columns <= 9; columns++) {
      for (const moves of [0, 1, 2, 5, 12]) {
        for (const shape of Object.keys(SHAPES)) {
          if (!fits(shape, { rows, columns, moves })) continue;
          const text = PROBLEMS.roboti.generate(random, { shape, size: { rows, columns, moves } });
          assertEquals(answer(text), plainRoboti(text), text);
        }
      }
    }
  }
});

pureTest("larger games agree with the reference, and are left as they were", async () => {
  const side = fc.integer({ min: 1, max: 100 });
  const shapes = fc.constantFrom(SHAPES.survivor, SHAPES.random);
  await fc.assert(
    fc.property(
      fc.nat(),
      shapes,
      side,
      side,
      side,
      (seed, shape, rows, columns, moves) => {
        const game = shape.make(new Random(seed), { rows, columns, moves })!;
        const text = formatGame(game);
        assertEquals(roboti.format(roboti.solve(game)), plainRoboti(text));
        assertEquals(formatGame(game), text);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

pureTest("a block that trails the player, and then meets it, agrees with the reference", () => {
  const row = (robots: number) => "R".repeat(robots).padEnd(30, ".");
  const rows = [
    ...Array(15).fill(row(15)),
    row(0),
    `${".".repeat(17)}I`.padEnd(30, "."),
    ...Array(13).fill(row(0)),
  ];
  for (const moves of ["3".repeat(12), "333666222", "3333355", "3333399999"]) {
    const text = `${sized(rows)}${moves}\n`;
    assertEquals(answer(text), plainRoboti(text));
  }
});

pureTest("robots keep their place at the far corner of the largest board", () => {
  const cells = new Uint8Array(5000 * 5000).fill(roboti.EMPTY);
  cells[0] = roboti.PLAYER;
  cells[cells.length - 1] = roboti.ROBOT;
  const game = {
    board: { rows: 5000, columns: 5000, cells },
    moves: Array(5000).fill(5),
  };
  assertEquals(roboti.solve(game), { survived: false, fatalMove: 4999 });
});

pureTest("solve checks its data", () => {
  const { board } = roboti.parse("1 3\nI..\n");
  const withCells = (...cells: number[]) => ({
    board: { ...board, cells: Uint8Array.from(cells) },
    moves: [],
  });
  const { EMPTY, PLAYER } = roboti;
  for (
    const [game, message] of [
      [undefined, "rows: found undefined"],
      [{ board: { ...board, rows: 1.5 }, moves: [] }, "rows: found 1.5"],
      [{ board: { ...board, columns: 5001 }, moves: [] }, "from 1 to 5000"],
      [{ board: { ...board, cells: "I.." }, moves: [] }, "wanted a Uint8Array"],
      [withCells(PLAYER), "cells.length: found 1"],
      [withCells(PLAYER, 7, EMPTY), "cells[1]: found 7"],
      [withCells(PLAYER, EMPTY, PLAYER), "cells[2]"],
      [withCells(EMPTY, EMPTY, EMPTY), "starts in cells: found 0"],
      [{ board, moves: "66" }, "wanted an array"],
      [{ board, moves: [6, 0] }, "moves[1]: found 0"],
      [{ board, moves: Array(2) }, "moves[0]: found undefined"],
      [{ board, moves: Array(100_001).fill(5) }, "at most 100000"],
      [
        { board, moves: [6, 8] },
        "moves[1]: found 8, wanted a move that stays on the board",
      ],
    ] as [roboti.Game, string][]
  ) {
    assertThrows(() => roboti.solve(game), InputError, message);
  }
});

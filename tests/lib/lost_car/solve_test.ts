import * as fc from "../../support/fast_check.ts";
import { gridToText } from "../../../lib/grid.ts";
import { solveInPlace } from "../../../lib/lost_car/in_place.ts";
import { VectorKernel } from "../../../lib/lost_car/kernel.ts";
import { PlainKernel } from "../../../lib/lost_car/plain_kernel.ts";
import { Positions } from "../../../lib/lost_car/solve.ts";
import type { Kernel } from "../../../lib/lost_car/town.ts";
import { decode, encodeInto } from "../../../lib/text.ts";
import { InputError, lostCar } from "../../../mod.ts";
import { Random } from "../../../tools/kit/random.ts";
import { drive, scatteredTown, SHAPES } from "../../../tools/problems/lost_car/generate.ts";
import { formatJourney } from "../../../tools/problems/lost_car/input.ts";
import { plainLostCar } from "../../references/lost_car.ts";
import { assertEquals, assertThrows } from "../../support/assert.ts";
import { gridsOf, linesToText, sized } from "../../support/drawing.ts";
import { pureTest } from "../../support/process.ts";

const KERNELS = [VectorKernel, PlainKernel];

function inPlace(text: string, kernel: Kernel) {
  const input = kernel.resizeBytes(text.length);
  encodeInto(text, input);
  return decode(solveInPlace(input, kernel, () => {}));
}

const answer = (text: string) => lostCar.format(lostCar.solve(lostCar.parse(text)));

/** Both kernels, through the library's way and through the script's. */
function compare(journey: lostCar.Journey) {
  const text = formatJourney(journey);
  const wanted = plainLostCar(text);
  assertEquals(answer(text), wanted);
  for (const Kernel of KERNELS) {
    const positions = new Positions(journey.town, new Kernel());
    for (const command of journey.commands) positions.drive(command);
    assertEquals(gridToText(positions.town()), wanted, Kernel.name);
    assertEquals(positions.count(), wanted.split("*").length - 1);
    assertEquals(inPlace(text, new Kernel()), wanted, Kernel.name);
  }
}

const EXAMPLES = [
  {
    name: "the statement's sample",
    commands: "E S",
    beforeAndAfter: `
      ..X..   ..X..
      ..X..   ..X..
      *....   .....
      .....   .****
    `,
  },
  {
    name: "a car that cannot move is gone",
    commands: "E",
    beforeAndAfter: `
      *X   .X
    `,
  },
  {
    name: "the car may come back to its start",
    commands: "E W",
    beforeAndAfter: `
      *.   *.
    `,
  },
  {
    name: "a repeated command counts again",
    commands: "E E",
    beforeAndAfter: `
      *...   ..**
    `,
  },
  {
    name: "the car drives round an obstacle",
    commands: "E S W N E",
    beforeAndAfter: `
      *..   .**
      .X.   .X.
      ...   ...
    `,
  },
];

for (const { name, commands, beforeAndAfter } of EXAMPLES) {
  pureTest(name, () => {
    const [before, after] = gridsOf(beforeAndAfter);
    const count = commands.split(" ").length;
    assertEquals(answer(`${sized(before)}${count}\n${commands}\n`), linesToText(after));
  });
}

pureTest("onProgress hears of each command", () => {
  const heard: number[][] = [];
  lostCar.solve(lostCar.parse("1 2\n*.\n2\nE W\n"), {
    onProgress: (...counts) => heard.push(counts),
  });
  assertEquals(heard, [[1, 2], [2, 2]]);
});

pureTest("every shape at every small size agrees with the reference", () => {
  const random = new Random(1);
  for (let rows = 1; rows <= 10; rows++) {
    for (let columns = 1; columns <= 10; columns++) {
      for (const shape of Object.values(SHAPES)) {
        compare(
          shape.make(random, {
            rows,
            columns,
            commands: random.between(1, 8),
          })!,
        );
      }
    }
  }
});

const around = (...sizes: number[]) => sizes.flatMap((size) => [size - 1, size, size + 1]);

pureTest("sizes on both sides of each change of tile and of block agree with the reference", () => {
  const random = new Random(2);
  for (const rows of around(2, 4, 8, 16, 32, 48, 64)) {
    for (const columns of around(2, 8, 16, 24, 32, 120, 128, 136, 256)) {
      const town = scatteredTown(random, { rows, columns, commands: 0 }, random.pick([0, 2, 10]));
      compare(drive(random, { town, count: random.between(1, 6), repeats: 20 }));
    }
  }
});

pureTest("a car crosses tiles up to an obstacle, from each side of every tile's edge", () => {
  const length = 48;
  for (let car = 0; car < length; car++) {
    for (let obstacle = 0; obstacle < length; obstacle++) {
      const cells = new Uint8Array(length).fill(lostCar.ROAD);
      cells[obstacle] = lostCar.OBSTACLE;
      cells[car] = lostCar.CAR;
      const forwards = (car + obstacle) % 5 === 0 ? car > obstacle : car < obstacle;
      compare({ town: { rows: 1, columns: length, cells }, commands: [forwards ? "E" : "W"] });
      compare({ town: { rows: length, columns: 1, cells }, commands: [forwards ? "S" : "N"] });
    }
  }
});

pureTest(
  "the longest sides, and more commands than a kernel takes at once, agree with the reference",
  () => {
    const random = new Random(4);
    for (const [rows, columns, count] of [[2, 5000, 5], [5000, 2, 5], [9, 9, 2049]]) {
      const town = scatteredTown(random, { rows, columns, commands: 0 }, 0);
      compare(drive(random, { town, count, repeats: 0 }));
    }
    compare({
      town: lostCar.parse(`1 2100\n*${".".repeat(2099)}\n0`).town,
      commands: Array(2049).fill("E"),
    });
  },
);

pureTest("each kernel tells, saves and restores its cars", () => {
  const town = scatteredTown(new Random(5), { rows: 37, columns: 141, commands: 0 }, 5);
  for (const Kernel of KERNELS) {
    const positions = new Positions(town, new Kernel());
    const restore = positions.save();
    for (const command of ["E", "S", "W"] as const) positions.drive(command);
    const { cells } = positions.town();
    assertEquals(
      cells.map((_, cell) => +positions.has(cell)),
      cells.map((cell) => +(cell === lostCar.CAR)),
    );
    restore();
    assertEquals(positions.town(), town);
  }
});

function outcomeOf(solve: () => string) {
  try {
    return solve();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

pureTest(
  "the script's way and the library's agree on any line ends, with any one byte changed",
  () => {
    const town = scatteredTown(new Random(6), { rows: 5, columns: 19, commands: 0 }, 20);
    for (const end of ["\n", "\r", "\r\n", " \n", "\n  ", "\t\r\n\r\n"]) {
      const text = formatJourney({ town, commands: ["E", "S"] }).replaceAll("\n", end);
      for (let at = 0; at < text.length; at++) {
        for (const other of ["?", "*", ".", "x", " ", "\n", "\r", ""]) {
          const changed = text.slice(0, at) + other + text.slice(at + 1);
          const wanted = outcomeOf(() => answer(changed));
          for (const Kernel of KERNELS) {
            assertEquals(outcomeOf(() => inPlace(changed, new Kernel())), wanted, changed);
          }
        }
      }
    }
  },
);

pureTest("any commands agree with the reference", async () => {
  const commands = fc.array(fc.constantFrom("N", "E", "S", "W"), {
    minLength: 1,
    maxLength: 12,
  });
  const upTo = (max: number) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.property(
      fc.nat(),
      upTo(40),
      upTo(1200),
      fc.nat(30),
      commands,
      (seed, rows, columns, percent, commands) => {
        const town = scatteredTown(new Random(seed), {
          rows,
          columns,
          commands: 0,
        }, percent);
        compare({ town, commands });
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

pureTest("a full-size town agrees with the reference", () => {
  compare(
    SHAPES.worst.make(new Random(3), {
      rows: 1000,
      columns: 1000,
      commands: 20,
    })!,
  );
});

pureTest("solve leaves its input alone, and its results are its caller's", () => {
  const journey = lostCar.parse("1 3\n*..\n1\nE\n");
  const first = lostCar.solve(journey);
  lostCar.solve(lostCar.parse("1 3\n..*\n1\nW\n"));
  assertEquals(lostCar.format(journey.town), "*..\n");
  assertEquals(lostCar.format(first), ".**\n");
  assertEquals(first.cells.buffer.byteLength, 3);
});

pureTest("solve finds a strange cell in any column, and checks its commands", () => {
  for (let column = 0; column < 50; column++) {
    const cells = new Uint8Array(100).fill(lostCar.ROAD);
    cells[0] = lostCar.CAR;
    cells[50 + column] = 0;
    const journey = { town: { rows: 2, columns: 50, cells }, commands: [] };
    assertThrows(
      () => lostCar.solve(journey),
      InputError,
      `cells[${50 + column}]: found 0`,
    );
  }
  const { town } = lostCar.parse("1 1\n*\n0\n");
  const commands = ["E", "pack"] as never;
  assertThrows(
    () => lostCar.solve({ town, commands }),
    InputError,
    'commands[1]: found "pack"',
  );
});

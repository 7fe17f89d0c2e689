// The solver claims that its replies fit one layout alone. Here brute force,
// which shares no code with it, checks the claim. `deno task prove` runs more.
import { gridToText } from "../../../lib/grid.ts";
import { station } from "../../../mod.ts";
import { Random } from "../../../tools/kit/random.ts";
import { makeStation, SHAPES } from "../../../tools/problems/station/generate.ts";
import { allLayouts, fits, numbersOf } from "../../references/station.ts";
import { assert, assertEquals } from "../../support/assert.ts";
import { pureTest } from "../../support/process.ts";
import { explore, SAMPLE_MAP } from "../../support/station.ts";

const CASES = Number(Deno.args[0] ?? 150);

// With its full budget the search lists a small room at once. With less, the
// probes, the trips and the counting are put to the test as well.
const SEARCH_WORK = [undefined, 0, 3000];

function assertProved(
  room: station.Room,
  { pairs, layouts, searchWork }: {
    pairs: readonly station.Pair[];
    layouts: ReturnType<typeof allLayouts>;
    searchWork?: number;
  },
) {
  const rows = rowsOf(room);
  const { answer, dialogue } = explore({ room, pairs }, searchWork);
  const context = `${rows.join("\n")}\n${pairs}`;
  assertEquals(answer, pairs, context);
  assertEquals(
    layouts.filter((layout) => fits(rows, layout, dialogue)).map(numbersOf),
    [pairs],
    context,
  );
}

const rowsOf = (room: station.Room) => gridToText(room.map).trimEnd().split("\n");

const open = (
  rows: number,
  columns: number,
) => [
  "*".repeat(columns),
  ...Array(rows - 2).fill(`*${".".repeat(columns - 2)}*`),
  "*".repeat(columns),
];

for (
  const [rows, k] of [
    [open(6, 7), 1],
    [open(7, 7), 1],
    [open(7, 7), 2],
    [open(8, 6), 1],
    [SAMPLE_MAP.replace("S", ".").split("\n").slice(1, -1), 1],
  ] as [string[], number][]
) {
  pureTest(`every layout with every start is proved in ${rows.join("/")}, k = ${k}`, () => {
    const layouts = allLayouts(rows, k);
    const text = rows.join("\n");
    const width = rows[0].length + 1;
    const touchesWall = (at: number) =>
      [at - width, at, at + width].some((i) => text.slice(i - 1, i + 2).includes("*"));
    const starts = [...text.matchAll(/\./g)].map(({ index }) => index).filter(
      touchesWall,
    );
    assert(layouts.length > 0 && starts.length > 0);
    for (const at of starts) {
      const room = station.parse(
        `${rows.length} ${width - 1} ${k}\n${text.slice(0, at)}S${text.slice(at + 1)}`,
      );
      for (const layout of layouts) {
        for (const searchWork of [undefined, 0]) {
          assertProved(room, { pairs: numbersOf(layout), layouts, searchWork });
        }
      }
    }
  });
}

pureTest(`${CASES} seeded cases of every kind are proved`, () => {
  const shapes = Object.keys(SHAPES).filter((name) =>
    !["narrow", "smallest", "worst"].includes(name)
  );
  const sizes = [
    [8, 8, 2],
    [8, 9, 2],
    [9, 9, 2],
    [10, 10, 2],
    [7, 12, 2],
    [6, 15, 2],
    [8, 9, 3],
    [15, 15, 1],
  ];
  for (let seed = 0; seed < CASES; seed++) {
    const random = new Random(seed);
    const [rows, columns, k] = random.pick(sizes);
    const { room, pairs } = makeStation(random, {
      shape: random.pick(shapes),
      size: { rows, columns, pairs: k },
    });
    const layouts = allLayouts(rowsOf(room), k);
    assertProved(room, { pairs, layouts, searchWork: SEARCH_WORK[seed % 3] });
  }
});

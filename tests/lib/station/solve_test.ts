import { emptyCells } from "../../../lib/station/room.ts";
import { PLAIN } from "../../../lib/station/terrain.ts";
import { InputError, station } from "../../../mod.ts";
import { Random } from "../../../tools/kit/random.ts";
import { capacity, makeStation, SHAPES } from "../../../tools/problems/station/generate.ts";
import { assert, assertEquals, assertThrows } from "../../support/assert.ts";
import { pureTest } from "../../support/process.ts";
import { explore, SAMPLE_MAP } from "../../support/station.ts";

for (const shape of Object.keys(SHAPES)) {
  pureTest(
    `${shape} rooms are solved in at most 1,000 moves, and all that was proved is true`,
    () => {
      for (const [seed, scale] of [100, 100, 100, 80, 60, 30].entries()) {
        const hidden = makeStation(new Random(seed), { shape, scale });
        const { answer, dialogue, explorer } = explore(hidden);
        assertEquals(answer, hidden.pairs);
        assert(dialogue.length <= 1000, `${dialogue.length} moves`);
        const teleports = hidden.pairs.flat().map((number) =>
          emptyCells(hidden.room.map)[number - 1]
        );
        assert(teleports.every((cell) => explorer.terrain[cell] !== PLAIN));
        assert(
          explorer.suspects().every((set) => set.some((cell) => teleports.includes(cell))),
        );
      }
    },
  );
}

pureTest("every k that fits is solved, in rooms from the narrowest up", () => {
  const random = new Random(1);
  for (const rows of [6, 7, 9, 12]) {
    for (const columns of [6, 7, 8, 11, 13, 15]) {
      for (let pairs = 1; pairs <= capacity({ rows, columns }); pairs++) {
        const hidden = makeStation(random, {
          shape: "open",
          size: { rows, columns, pairs },
        });
        assertEquals(explore(hidden).answer, hidden.pairs);
      }
    }
  }
});

pureTest("probes alone find every teleport, when the search is given no time", () => {
  for (
    const shape of [
      "open",
      "bays",
      "symmetric",
      "same-offset",
      "packed",
      "two-apart",
    ]
  ) {
    for (let seed = 0; seed < 4; seed++) {
      const hidden = makeStation(new Random(seed), { shape, scale: 100 });
      assertEquals(explore(hidden, 0).answer, hidden.pairs);
    }
  }
});

pureTest("ten of the largest open rooms take a mean of at most 350 moves", () => {
  const moves = Array.from(
    { length: 10 },
    (_, seed) => explore(makeStation(new Random(seed), { shape: "worst" })).dialogue.length,
  );
  const mean = moves.reduce((a, b) => a + b) / moves.length;
  assert(mean <= 350, `found a mean of ${mean} moves`);
});

pureTest("the same replies bring the same moves", () => {
  const hidden = makeStation(new Random(9), { shape: "worst" });
  assertEquals(explore(hidden).dialogue, explore(hidden).dialogue);
});

pureTest("a map that leaves one layout takes one move", () => {
  const room = station.parse(`6 7 1
    *******
    *S...**
    *.....*
    *.....*
    **....*
    *******
  `);
  const { answer, dialogue } = explore({ room, pairs: [[6, 13]] });
  assertEquals([answer, dialogue.length], [[[6, 13]], 1]);
});

pureTest("replies that no layout explains are refused", () => {
  const big = makeStation(new Random(1), { shape: "worst" });
  const coin = new Random(2);
  for (const move of [() => true, () => false, () => coin.chance(80)]) {
    assertThrows(
      () => station.solveWith(big.room, move),
      InputError,
      "no layout with k = 5 explains",
    );
  }
});

pureTest("solve and simulate check their data", () => {
  const room = station.parse(SAMPLE_MAP);
  const refused = (action: () => unknown, message: string) =>
    assertThrows(action, InputError, message);
  refused(() => station.solve({ ...room, pairCount: 6 }), "pairCount: found 6");
  refused(
    () => station.solve({ ...room, pairCount: 2 }),
    "too small for k = 2",
  );
  refused(
    () => station.solveWith(room, () => 1 as never),
    "reply 1: found 1, wanted true or false",
  );
  refused(() => station.simulate(room, []), "wanted an array of 1");
  refused(() => station.simulate(room, [[13, 13]]), "pairs[0]: found 13");
  refused(
    () => station.simulate(room, [[10, 13]])("U" as never),
    'direction: found "U"',
  );
});

// The bytes that the releases printed for a seed. Never change a digest: fix the generator.
import { createHash } from "node:crypto";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals } from "../support/assert.ts";
import { processTest, pureTest } from "../support/process.ts";
import { runTask } from "../support/tools.ts";

const digestOf = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 12);

const PRINTED = {
  "roboti --seed 1": "04c39fc1f5f1",
  "roboti --seed 2 --shape pile-up": "a6f7ca5546f4",
  "roboti --seed 3 --shape walk-in --rows 9": "6967187e535b",
  "roboti --seed 4 --shape caught --moves 30": "1c88bf2e2fdb",
  "roboti --seed 5 --shape worst": "84b5a052de74",
  "lost_car --seed 1": "8b5ee1be039c",
  "lost_car --seed 2 --shape maze --rows 9 --columns 21": "3f9b96b63c03",
  "lost_car --seed 3 --shape nowhere": "57aa68fd8de7",
  "lost_car --seed 4 --shape worst": "0e607d8f4d28",
  "station --seed 1": "7065e9984e94",
  "station --seed 2 --shape bays --maps 3": "f9954b9145a0",
  "station --seed 3 --shape same-offset --pairs 2": "d9d42157dbe0",
  "station --seed 4 --shape worst": "cbdee5c76067",
  "lost_car --variant luogu --seed 1": "964245cb52e9",
  "lost_car --variant luogu --seed 2 --shape maze --rows 9": "1f68ad92a0a5",
  "lost_car --variant luogu --seed 3 --shape worst": "32c31ec19653",
  "station --variant uoj --seed 1": "758981fe0d8e",
  "station --variant uoj --seed 2 --shape bays --pairs 2": "0db81e6d8b9a",
  "station --variant uoj --seed 3 --shape worst": "f5b651a2ae1c",
};

processTest("generate prints the bytes that it was released with", async (cwd) => {
  for (const [flags, digest] of Object.entries(PRINTED)) {
    const { stdout } = await runTask(`generate ${flags}`, { cwd });
    assertEquals(digestOf(stdout), digest, flags);
  }
});

const WRITTEN = {
  roboti: "8cb4cf7b82fc",
  lost_car: "398d7a1ce73b",
  station: "523720ac51d7",
  "lost_car --variant luogu": "d4d1e405ec99",
  "station --variant uoj": "1abfb64a3367",
};

processTest("generate writes the files that it was released with", async (cwd) => {
  for (const [name, digest] of Object.entries(WRITTEN)) {
    await runTask(`generate ${name} --seed 6 --count 12 --dir ${digest}`, { cwd });
    const files = [...Deno.readDirSync(`${cwd}/${digest}`)].map((file) => file.name).sort();
    const texts = files.map((file) =>
      `${file}\n${Deno.readTextFileSync(`${cwd}/${digest}/${file}`)}`
    );
    assertEquals(digestOf(texts.join("")), digest, name);
  }
});

const EVERY_SHAPE = {
  roboti: {
    shapes: "survivor pile-up walk-in caught random worst",
    digest: "37af235aa258",
  },
  lost_car: {
    shapes: "random repeats maze row column east-west nowhere worst",
    digest: "1b6c345b52e6",
  },
  station: {
    shapes: "open bites bays symmetric same-offset packed two-apart narrow smallest diagonal worst",
    digest: "6a3d72269422",
  },
};

pureTest("every released shape gives the bytes that it was released with", () => {
  for (const [name, { shapes, digest }] of Object.entries(EVERY_SHAPE)) {
    const inputs = shapes.split(" ").flatMap((shape) =>
      [1, 2, 3].map((seed) => PROBLEMS[name].generate(new Random(seed), { shape }))
    );
    assertEquals(digestOf(inputs.join("")), digest, name);
  }
});

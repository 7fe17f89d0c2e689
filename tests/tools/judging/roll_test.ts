// Who the students of a class are, and that none of their sources is lost.
import { dirname, resolve } from "node:path";
import { isWithin } from "../../../tools/cli/files.ts";
import { usedBy } from "../../../tools/judging/programs/assemble.ts";
import { rowsFor } from "../../../tools/judging/programs/rows.ts";
import { unusedOf } from "../../../tools/judging/programs/unused.ts";
import { readRoll } from "../../../tools/judging/roll.ts";
import { walk } from "../../../tools/judging/walk.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch } from "../../support/assert.ts";
import { importing, LOST, mark, ONE_CASE, TS_PLAY } from "../../support/class.ts";
import * as fc from "../../support/fast_check.ts";
import { processTest, ROOT } from "../../support/process.ts";
import { runTask, withSlashes, writeFiles } from "../../support/tools.ts";

const RIGHT = 'console.log("kraj 1");';
const PROGRAM = { "main.ts": importing("./game.ts"), "game.ts": TS_PLAY };

processTest("every source is a row, a part, or named, and every student has a row", async (cwd) => {
  const names = ["main", "a", "b", "b(1)", "gen", "a.test", "tempCodeRunnerFile"];
  const file = fc.record({
    folder: fc.constantFrom("", "ann/", "ann/src/", "ann/tests/", "bob/", "bob/x/", "bob/dist/"),
    name: fc.constantFrom(...names),
    ending: fc.constantFrom(".ts", ".ts", ".c"),
    imports: fc.subarray(["./a", "./b", "./main", "../a", "../bob/b"], { maxLength: 2 }),
    kind: fc.constantFrom("program", "part", "broken", "empty"),
  });
  const CODE = {
    ".ts": { program: "import.meta.main;", part: "1;", broken: "(", empty: "" },
    ".c": {
      program: "int f(void);\nint main() { f(); }",
      part: "int f() {}",
      broken: "{",
      empty: "",
    },
  };
  const judging = {
    problem: PROBLEMS.roboti,
    jobs: 2,
    timeLimit: 1,
    signal: new AbortController().signal,
  };
  let count = 0;

  await fc.assert(
    fc.asyncProperty(fc.array(file, { minLength: 3, maxLength: 9 }), async (files) => {
      const top = `${cwd}/${count++}`;
      // With a loose file, the folder is a class, whatever else it holds.
      writeFiles(top, { "essay.pdf": "" });
      for (const { folder, name, ending, imports, kind } of files) {
        const lines = ending === ".ts" ? imports.map((path) => `import "${path}.ts";\n`) : [];
        writeFiles(top, { [folder + name + ending]: lines.join("") + CODE[ending][kind] });
      }
      const roll = readRoll([top], { outputs: [] });
      const rows = await rowsFor(roll, judging);
      const told = [...rows, ...unusedOf(roll.students, rows)].map(({ path }) => resolve(path));
      for (const { path } of walk(top)) {
        const isPart = rows.some(({ uses }) => uses.includes(resolve(path)));
        assert(isPart || told.some((each) => isWithin(each, path)), `${path} is lost`);
      }
      for (const { name } of Deno.readDirSync(top)) {
        assert(rows.some(({ path }) => isWithin(`${top}/${name}`, path)), `${name} has no row`);
      }
      for (const row of rows.filter((row) => row.kind === "built")) {
        const [student] = withSlashes(row.path).slice(top.length + 1).split("/");
        const isOwn = (part: string) => isWithin(`${top}/${student}`, part);
        assert(usedBy(row).every(isOwn), `${row.path} uses another's`);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

const inFolder = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${folder}${name}`, text]));

const FOLDERS: [about: string, files: Record<string, string>, isBelow: boolean, rows: string[]][] =
  [
    [
      "a zip's folders above a download's names are no student",
      inFolder("zip/Roboti/", { ...PROGRAM, "main(1).ts": RIGHT }),
      true,
      [
        "SKIP zip/Roboti/game.ts part",
        "SKIP zip/Roboti/main.ts class-folder",
        "AC zip/Roboti/main(1).ts",
      ],
    ],
    [
      "a zip's folder above the students' folders is no student",
      inFolder("zip/", { "ann/a.ts": RIGHT, "bob/a.ts": 'import "../ann/a.ts";' }),
      true,
      ["AC zip/ann/a.ts", "SKIP zip/bob/a.ts borrowed"],
    ],
    [
      "the zip may still lie beside its folder",
      inFolder("", { "a.zip": "", "a/main(1).ts": RIGHT }),
      true,
      ["AC a/main(1).ts"],
    ],
    [
      "the folders in a lone src are no students",
      inFolder("src/", { "app/main.ts": importing("../game/play.ts"), "game/play.ts": TS_PLAY }),
      false,
      ["AC src/app/main.ts ../game/play.ts"],
    ],
    ["a class of one student stays so", inFolder("ann/", PROGRAM), false, [
      "AC ann/main.ts game.ts",
    ]],
    [
      "a project that is named alone is one student's",
      inFolder("", { "main.ts": importing("./src/game.ts"), "src/game.ts": TS_PLAY, "a.md": "" }),
      false,
      ["AC main.ts src/game.ts"],
    ],
  ];

for (const [about, files, isBelow, wanted] of FOLDERS) {
  processTest(about, async (cwd) => {
    writeFiles(cwd, files);
    const { rows, stderr } = await mark(cwd);
    assertEquals([rows, stderr.includes("is the class's folder")], [wanted, isBelow]);
  });
}

processTest("a star may stand for each student's folder", async (cwd) => {
  writeFiles(cwd, {
    ...inFolder("ann/", PROGRAM),
    "class/bob/main.ts": RIGHT,
    "class/bob/a.ts": "(",
    "class/cara/main.ts": importing("../dan/game.ts"),
    "class/dan/game.ts": TS_PLAY,
  });
  assertEquals((await mark(cwd, "class/*/main.ts")).rows, [
    "AC ann/main.ts game.ts",
    "AC bob/main.ts",
    "SKIP cara/main.ts borrowed",
  ]);
});

processTest("the judge's own CSV is no student", async (cwd) => {
  writeFiles(cwd, { "class/a.ts": RIGHT, "class/m.csv": "" });
  assertEquals((await mark(cwd, "--csv class/m.csv --force class")).rows, ["AC a.ts"]);
});

processTest("a path that a solution prints is not handed back", async (cwd) => {
  const print = "console.log(import.meta.filename, new Error());";
  writeFiles(cwd, { ...LOST, "the coach's own/class/a/main.ts": print });
  const station = ONE_CASE.replace(
    "roboti --case a.in",
    `station --case ${ROOT}tests/samples/station.in`,
  );
  for (const line of [ONE_CASE, station]) {
    const top = `${cwd}/the coach's own`;
    await runTask(`judge ${line.replace("a.in", "../a.in")} --reports out class`, { cwd: top });
    const texts = walk(`${top}/out`).map(({ path }) => withSlashes(Deno.readTextFileSync(path)));
    const start = withSlashes(dirname(top)).slice(0, 12);
    assertEquals(texts.filter((text) => text.includes(start) || text.includes("coach")), []);
    assertMatch(texts.join(), /main\.ts Error/);
    Deno.removeSync(`${top}/out`, { recursive: true });
  }
});

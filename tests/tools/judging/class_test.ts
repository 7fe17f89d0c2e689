// Who gets a row in a class, what is named under the table, and what a student may learn.
import { exists } from "../../../tools/cli/files.ts";
import { walk } from "../../../tools/judging/walk.ts";
import { describeClass } from "../../../tools/report/marks.ts";
import type { Report } from "../../../tools/report/report.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../../support/assert.ts";
import { processTest, pureTest } from "../../support/process.ts";
import { runTask, writeFiles } from "../../support/tools.ts";

const MARK = "judge roboti --dir t --shrink-time 0 --time-limit 20";
const ONE_TEST = { "t/1.in": "1 2\nIR\n6\n" };
const RIGHT = 'console.log("kraj 1")';

/** Each row of a table, as its verdict and its file. */
const rowsIn = (table: string) =>
  table.split("\n\n")[0].split("\n").slice(1).map((row) =>
    row.replace(/ .*?class\/(\S+).*/, " $1")
  );

processTest("each of more than twenty students gets their own verdict", async (cwd) => {
  const students = Array.from({ length: 21 }, (_, i) => ({ name: `${i}.ts`, isRight: i % 7 > 0 }));
  writeFiles(cwd, ONE_TEST);
  for (const { name, isRight } of students) {
    writeFiles(cwd, { [`class/${name}`]: isRight ? RIGHT : "(" });
  }
  assertEquals(
    rowsIn((await runTask(`${MARK} class`, { cwd })).stdout),
    students.map(({ name, isRight }) => `${isRight ? "AC" : "CE"} ${name}`),
  );
});

processTest("tools' folders are not entered, and all that has no row is named", async (cwd) => {
  const files = [
    ["pyvenv.cfg", "lib/python3/site.ts", "Thumbs.db"],
    ["anna/a.ts", "anna/node_modules/x/x.ts", "anna/desktop.ini", "anna/essay.pdf"],
    ["anna/build/CMakeCache.txt", "anna/build/made/x.ts", "anna/old/final.zip"],
    ["vera/src/a.ts", "vera/CMakeCache.txt", "vera/made/x.ts", "vera/essay.pdf"],
    [
      "7A/boris/a.pas",
      "7A/boris/b.pas",
      "7A/ivan/a.ts",
      "7A/pyvenv.cfg",
      "7A/bin/x.ts",
      "7A/ema/.keep",
    ],
  ].flat();
  writeFiles(cwd, ONE_TEST);
  writeFiles(`${cwd}/class`, Object.fromEntries(files.map((name) => [name, RIGHT])));
  const { code, stdout } = await runTask(`${MARK} class`, { cwd });
  assertEquals([code, rowsIn(stdout)], [0, [
    "AC 7A/ivan/a.ts",
    "AC anna/a.ts",
    "SKIP anna/old/final.zip",
    "SKIP pyvenv.cfg",
    "AC vera/src/a.ts",
  ]]);
  assertEquals(stdout.split("\n\n")[1].split("\n"), [
    "Not judged, and not used by any program:",
    "  .pas: class/7A/boris/",
    "  .cfg: class/7A/pyvenv.cfg",
    "  empty: class/7A/ema/",
    "  .txt: class/vera/CMakeCache.txt",
    "  .pdf: class/anna/essay.pdf, class/vera/essay.pdf",
    "  made or named by a tool: class/7A/bin/, class/anna/build/, class/anna/node_modules/, class/lib/, class/vera/made/",
  ]);
  assertStringIncludes((await runTask(`${MARK} --json class`, { cwd })).stderr, "class/7A/boris/");
});

processTest("an archive that is named is not unpacked", async (cwd) => {
  writeFiles(cwd, { "class.zip": "" });
  const { code, stderr } = await runTask("judge roboti class.zip", { cwd });
  assertEquals(code, 2);
  assertStringIncludes(stderr, "class.zip is an archive: unpack it");
});

processTest(
  "a student gets no seed, no name of a test, and no name of a classmate",
  async (cwd) => {
    writeFiles(cwd, {
      "t/roboti-8765-1.in": ONE_TEST["t/1.in"],
      "t/roboti-8765-2.in": "1 1\nI\n5\n",
      "class/wrong.ts": RIGHT,
      "class/talks.ts":
        'console.error("a"); console.log(Deno.stdin.readSync(new Uint8Array(99)) > 8 ? "kraj 1" : "I");',
      "class/loose.ts": 'import "./game.ts";',
      "class/boris_8765_game.ts": "(",
    });
    await runTask(`${MARK} --reports own class`, { cwd });
    const seeded = "judge roboti --seed 8765 --rows 1 --columns 2 --cases 1 --shrink-time 0";
    await runTask(`${seeded} --reports seeded class/wrong.ts class/loose.ts`, { cwd });
    const read = (path: string) => Deno.readTextFileSync(`${cwd}/${path}/report.txt`);
    assertMatch(read("own/wrong.ts"), /^WA on test 2:/m);
    assertMatch(read("own/talks.ts"), /first on test 1:/);
    assertMatch(read("own/loose.ts"), /^SKIP/m);
    assertMatch(read("seeded/wrong.ts"), /^WA on edge case /m);
    for (const { path } of [...walk(`${cwd}/own`), ...walk(`${cwd}/seeded`)]) {
      if (path.includes("boris")) continue;
      assertEquals(/\D8765\D/.exec(Deno.readTextFileSync(path))?.[0], undefined, path);
    }
  },
);

processTest(
  "a temporary folder is hidden, in whatever form its letters are printed",
  async (cwd) => {
    writeFiles(cwd, {
      ...ONE_TEST,
      "Ana Perić/.keep": "",
      "class/a.ts": String.raw`
      const names = ["C:", "Users", "Ana Peri\r\x01", ...Deno.cwd().split(/[\\/]/).slice(-2), "a.exe"];
      console.error("Program: " + names.join("\\") + "\npath: " + names.join("\\\\"));
      console.error(Deno.cwd() + "/b");
      Deno.exit(3);`,
    });
    const env = { TMPDIR: `${cwd}/Ana Perić`, TMP: `${cwd}/Ana Perić` };
    await runTask(`${MARK} class`, { cwd, env });
    const report = Deno.readTextFileSync(`${cwd}/reports-roboti-1/a.ts/report.txt`);
    assertStringIncludes(report, "From stderr:\n  Program: a.exe\n  path: a.exe\n  b\n");
  },
);

processTest("a file that is named in other letter case has no row of its own", async (cwd) => {
  writeFiles(cwd, {
    ...ONE_TEST,
    "class/a/main.ts": 'import "./Game.ts";',
    "class/a/game.ts": RIGHT,
  });
  const { stdout } = await runTask(`${MARK} class`, { cwd });
  const isFound = exists(`${cwd}/class/a/Game.ts`);
  assertEquals(rowsIn(stdout), isFound ? ["AC a/main.ts"] : ["AC a/game.ts", "SKIP a/main.ts"]);
});

pureTest("a row tells the case that failed, and the most telling finding", () => {
  const failure = { case: "", reason: "the reason", shrunk: false, input: "", stderr: "" };
  const findings = {
    pattern: { kind: "pattern", traits: ["it rains"], failed: 9, such: 9, others: 9 },
    cause: { kind: "exit-code", code: 3 },
    mistake: { kind: "mistake", name: "a", when: "robots jump", mend: "" },
  } as const;
  const threshold = { kind: "threshold", measure: "rows", fails: 51, passes: 50 } as const;
  const variant = { kind: "variant", name: "luogu", about: "", passed: 12 } as const;
  const { pattern, cause } = findings;
  const base = {
    file: "a",
    verdict: "WA",
    passed: 4,
    cases: 9,
    notRun: 4,
    slowestSeconds: 0,
  } as const;
  const reports: Report[] = [
    { ...base, failure, notes: [] },
    { ...base, failure: { ...failure, pattern }, notes: [] },
    { ...base, failure: { ...failure, pattern }, notes: [threshold] },
    { ...base, failure: { ...failure, pattern, cause }, notes: [threshold] },
    { ...base, failure: { ...failure, ...findings }, notes: [threshold] },
    { ...base, failure: { ...failure, ...findings }, notes: [variant], passesVariant: "luogu" },
  ];
  const rows = describeClass(reports, { all: false, folder: "", unused: [] }).split("\n").slice(
    1,
    7,
  );
  assertEquals(rows.map((row) => row.split(/ {2,}/).at(-1)), [
    "the reason",
    "small cases: fails only when it rains",
    "fails with 51 rows",
    "right output, but exit code 3",
    "as if robots jump",
    "passes 12 cases of --variant luogu",
  ]);
  assertStringIncludes(rows[0], "stopped at 5 of 9");
});

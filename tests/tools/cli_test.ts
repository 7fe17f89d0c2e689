// generate.ts and validate.ts as processes, and what all the tools share.
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, ROOT, run, sample, unixTest } from "../support/process.ts";
import { runTask, sh, writeFiles } from "../support/tools.ts";

processTest("each tool has help with examples", async (cwd) => {
  for (
    const tool of ["generate", "validate", "judge", "interactor", "replay"]
  ) {
    const { code, stdout } = await runTask(`${tool} ${tool === "judge" ? "-h" : "--help"}`, {
      cwd,
    });
    assertEquals(code, 0);
    assertStringIncludes(stdout, "Examples:");
  }
});

processTest("wrong usage gets one line and exit code 2", async (cwd) => {
  for (
    const [line, message] of [
      [
        "generate",
        "PROBLEM: found none, wanted one of roboti, lost_car, station",
      ],
      ["generate toString", 'found "toString"'],
      ["generate roboti --sed 1", 'unknown flag "--sed"'],
      ["generate lost_car -shape maze", 'unknown flag "-shape"; write --shape'],
      ["judge roboti -shape x wrong.ts", 'unknown flag "-shape"'],
      ["generate roboti --h", 'unknown flag "--h"'],
      ["generate roboti --seed", "--seed needs a value"],
      ["generate roboti --seed 1 --seed 2", "--seed is given twice"],
      ["generate roboti --seed 1.5", '--seed: found "1.5"'],
      ["generate roboti --rows 101", "from 1 to 100"],
      ["generate roboti --pairs 1", "wanted one of rows, columns, moves"],
      ["generate roboti --shape maze", "wanted one of survivor"],
      ["generate roboti --count 2", "go together"],
      ["generate station --rows 6 --columns 6", "cannot make a case"],
      ["validate roboti in.txt", '"<"'],
      ["validate roboti --protocol plain", "wanted one of icpc"],
      ["judge roboti python3 -u a.py", 'after "--"'],
      ["judge roboti --case a --seed 1 -- true", "does not go with"],
      ["judge roboti --case none.in -- true", "cannot read none.in"],
      ["judge roboti --dir . -- true", "no .in file"],
      ["judge roboti --time-limit 0 -- true", "wanted seconds"],
      ["judge roboti --tl 2 -- true", 'unknown flag "--tl"'],
      ["judge roboti --tl 2 a.py", 'unknown flag "--tl"'],
      ["judge roboti ./a.out", "wanted a source file (.c .cpp"],
      ["judge roboti none.py", "cannot read none.py"],
      ["judge roboti --variant luogu a.py", "roboti has one form only"],
      ["judge lost_car --variant luogu --rows 51 -- true", "from 1 to 50"],
      ["judge roboti --dir . --rows 5 -- true", "does not go with --rows"],
      ["validate roboti --case none.in", "cannot read none.in: no such file"],
      ["judge roboti -- ./missing", 'cannot start "./missing"'],
    ]
  ) {
    const { code, stdout, stderr } = await runTask(line, { cwd });
    assertEquals([code, stdout, stderr.split("\n").length], [2, "", 2], line);
    assertStringIncludes(stderr, message);
  }
});

processTest(
  "generate tells the seed that it picks, which gives the same case again",
  async (cwd) => {
    const first = await runTask("generate roboti", { cwd });
    const [flag] = /--seed \d+/.exec(first.stderr)!;
    assertEquals(await runTask(`generate roboti ${flag}`, { cwd }), {
      ...first,
      stderr: "",
    });
  },
);

processTest(
  "generate writes a test set in the user's folder, and replaces none unasked",
  async (cwd) => {
    const line = "generate lost_car --count 2 --dir a/b --seed 7 --rows 3 --columns 4";
    assertEquals((await runTask(line, { cwd })).code, 0);
    const names = [...Deno.readDirSync(`${cwd}/a/b`)].map(({ name }) => name)
      .sort();
    assertEquals(names, [
      "lost_car-7-1.ans",
      "lost_car-7-1.in",
      "lost_car-7-2.ans",
      "lost_car-7-2.in",
    ]);
    const mine = `${cwd}/a/b/lost_car-7-2.ans`;
    Deno.writeTextFileSync(mine, "mine");
    assertEquals(
      [(await runTask(line, { cwd })).code, Deno.readTextFileSync(mine)],
      [2, "mine"],
    );
    await runTask(`${line} --force`, { cwd });
    assertMatch(Deno.readTextFileSync(mine), /^([.X*]{4}\n){3}$/);
  },
);

processTest("validate exits with 0 and 1, or 42 and 43", async (cwd) => {
  const codes = [];
  for (const flags of ["", " --protocol icpc -threshold 3"]) {
    for (const input of [sample("station.in"), ""]) {
      codes.push(
        (await runTask(`validate station${flags}`, { cwd, input })).code,
      );
    }
  }
  assertEquals(codes, [0, 1, 42, 43]);
});

unixTest("a file that cannot be written whole is not written at all", async (cwd) => {
  writeFiles(cwd, { "old.html": "mine" });
  // A limit on the size of files acts as a full disk does.
  const withLittleRoom = (line: string) =>
    run([
      ...sh(`trap "" XFSZ; ulimit -f 40; exec "$0" run -A --no-code-cache ${ROOT}tools/${line}`),
      Deno.execPath(),
    ], { cwd, input: sample("roboti.in") });
  for (
    const line of [
      "replay.ts roboti --html old.html --force",
      "generate.ts lost_car --shape worst --count 1 --dir .",
    ]
  ) {
    const { code, stderr } = await withLittleRoom(line);
    assertEquals(code, 2);
    assertMatch(stderr, /cannot write .*too large/i);
  }
  assertEquals([...Deno.readDirSync(cwd)].map(({ name }) => name), ["old.html"]);
  assertEquals(Deno.readTextFileSync(`${cwd}/old.html`), "mine");
});

unixTest("--force replaces the file that a link leads to, and the link stays", async (cwd) => {
  writeFiles(cwd, { "real.html": "old" });
  Deno.symlinkSync(`${cwd}/real.html`, `${cwd}/link.html`);
  await runTask("replay roboti --html link.html --force", { cwd, input: sample("roboti.in") });
  assertStringIncludes(Deno.readTextFileSync(`${cwd}/real.html`), "<canvas");
});

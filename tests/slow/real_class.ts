// Who gets a row, and that nobody is marked with another's code or for the coach's machine.
import { walk } from "../../tools/judging/walk.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import {
  C_MAIN,
  C_PLAY,
  classTest,
  GO_MAIN,
  GO_PLAY,
  importing,
  JAVA_GAME,
  javaMain,
  LOST,
  mark,
  ONE_CASE,
  PY_MAIN,
  PY_PLAY,
  RUST_PLAY,
  TS_PLAY,
  withHeader,
} from "../support/class.ts";
import { processTest, run, unixTest } from "../support/process.ts";
import { runTask, sh, withSlashes, writeFiles } from "../support/tools.ts";

const RIGHT = 'print("kraj 1")';
const WRONG = 'print("kraj 2")';
const guarded = (code: string) => `${PY_PLAY}\nif __name__ == "__main__": ${code}`;

classTest("what can be started keeps its row", {
  brute: [
    { "a.py": guarded(WRONG), "slow.py": "import a\na.play()" },
    "WA a.py",
    "AC slow.py a.py",
  ],
  named: [
    { "Roboti.py": WRONG, "run.py": "import Roboti" },
    "WA Roboti.py",
    "WA run.py Roboti.py",
  ],
  checker: [{ "a.py": WRONG, "check.py": "import a" }, "WA a.py", "WA check.py a.py"],
  plain: [{ "a.py": RIGHT, "b.py": "import a" }, "AC b.py a.py"],
  circle: [{ "a.py": "import b", "b.py": "import a" }, "WA a.py b.py", "WA b.py a.py"],
  tester: [
    {
      "Main.java": javaMain(""),
      "Tester.java": javaMain('Main.main(a); System.out.print("kraj 1");').replace(
        "Main",
        "Tester",
      ),
    },
    "WA Main.java",
    "AC Tester.java Main.java",
  ],
});

classTest("what a tool names is no solution, if the student has another program", {
  runner: [{ "a.py": WRONG, "tempCodeRunnerFile.py": RIGHT }, "WA a.py"],
  pytest: [{ "a.py": RIGHT, "tests/all.py": "import a", "test_a.py": "import a" }, "AC a.py"],
  npm: [{
    "a.js": 'console.log("kraj 1");',
    ...{ "a.test.js": 'require("./a");', "eslint.config.js": "1;", "dist/a.js": "1;" },
  }, "AC a.js"],
  only: [{ "test_roboti.py": RIGHT }, "AC test_roboti.py"],
  test: [{ "a.py": WRONG, "test.py": RIGHT }, "WA a.py", "AC test.py"],
  group: [{ "ann/a.py": WRONG, "bob/test_a.py": RIGHT }, "WA ann/a.py", "AC bob/test_a.py"],
});

classTest("files in the class's own folder belong to different students", {
  "": [
    {
      "shares.c": withHeader("coach.h"),
      "coach.h": C_PLAY,
      "main(1).c": withHeader("util.h"),
      "util.h": C_PLAY,
      "util(1).h": C_PLAY,
      "canvas.c": withHeader("renamed.h"),
      "includes.c": '#include "shares.c"',
      "links.c": C_MAIN,
      "game.c": C_PLAY,
      "typo.c": "int lost(void);\nint main() { return lost(); }",
      "main.py": PY_MAIN,
      "game.py": `${PY_PLAY}\nplay()`,
      "anna_1_main.py": "import rules",
      "anna_2_rules.py": "print(0)",
      "main.ts": importing("./game.ts"),
      "game.ts": TS_PLAY,
    },
    "AC shares.c coach.h",
    "SKIP main(1).c twin",
    "SKIP util.h no-source",
    "SKIP util(1).h no-source",
    "SKIP canvas.c no-header",
    "SKIP includes.c class-folder",
    "SKIP links.c class-folder",
    "SKIP game.c part",
    "CE typo.c",
    "SKIP main.py class-folder",
    "AC game.py",
    "SKIP anna_1_main.py class-folder",
    "SKIP anna_2_rules.py part",
    "SKIP main.ts class-folder",
    "SKIP game.ts part",
  ],
  deeper: [{ "main.c": withHeader("../coach.h") }, "AC main.c ../coach.h"],
});

classTest("a program that uses a classmate's file is SKIP, by any path", {
  own: [
    {
      "main.ts": importing("./game.ts"),
      "game.ts": TS_PLAY,
      "game.h": C_PLAY,
      "game.rs": RUST_PLAY,
    },
    "AC main.ts game.ts",
  ],
  lib: [{ "Game.java": `package lib; public ${JAVA_GAME}` }, "CE Game.java"],
  quoted: [{ "main.c": withHeader("../own/game.h") }, "SKIP main.c borrowed"],
  macro: [
    { "main.c": "#define H <../own/game.h>\n#include H\nint main() { return play(); }" },
    "SKIP main.c borrowed",
  ],
  deno: [{ "main.ts": importing("../own/game.ts") }, "SKIP main.ts borrowed"],
  node: [{ "main.js": 'require("../own/game.ts");' }, "SKIP main.js borrowed"],
  rust: [
    { "main.rs": '#[path = "../own/game.rs"]\nmod a;\nfn main() { a::play() }' },
    "SKIP main.rs borrowed",
  ],
  app: [{ "Main.java": `package app; ${javaMain("lib.Game.play();")}` }, "SKIP Main.java borrowed"],
  python: [
    { "main.py": `import sys\nsys.path.append("../copy")\n${PY_MAIN}` },
    "SKIP main.py borrowed",
  ],
  classroom: [
    { "a.py": PY_MAIN, "b.py": PY_MAIN, "game.py": PY_PLAY, "game - Ann Lee.py": PY_PLAY },
    "SKIP a.py twin",
    "SKIP b.py twin",
    "SKIP game - Ann Lee.py part",
  ],
  twins: [
    { "a.py": PY_MAIN, "b.py": PY_MAIN, "game.py": PY_PLAY, "game(1).py": PY_PLAY },
    "SKIP a.py twin",
    "SKIP b.py twin",
    "SKIP game(1).py part",
  ],
  copy: [
    { "a.py": PY_MAIN, "game.py": PY_PLAY, "game(1).py": PY_PLAY },
    "AC a.py game.py",
    "WA game(1).py",
  ],
});

unixTest(
  "a link does not make a classmate's file one's own, and a broken one is SKIP",
  async (cwd) => {
    writeFiles(`${cwd}/class`, {
      ...{ "a/main.py": PY_MAIN, "a/game.py": PY_PLAY, "b/main.py": PY_MAIN },
      ...{ "c/main.py": PY_MAIN, "d/main.c": C_MAIN, "e/main.c": withHeader("game.h") },
    });
    const links =
      "ln -s ../a/game.py b; ln -s gone c/game.py; ln -s gone d/game.c; ln -s gone e/game.h";
    await run(sh(links), { cwd: `${cwd}/class` });
    assertEquals((await mark(cwd)).rows.filter((row) => row.includes("main")), [
      "AC a/main.py game.py",
      "SKIP b/main.py borrowed",
      ...["c/main.py", "d/main.c", "e/main.c"].map((file) => `SKIP ${file} unreadable-part`),
    ]);
  },
);

processTest("a SKIP shows the student's own error, and no line of a classmate", async (cwd) => {
  writeFiles(`${cwd}/class`, {
    "a/main.c": '#include "../b/game.h"\nint main() { return typo; }',
    "b/game.h": "int secret = absent;",
    "c/main.py": PY_MAIN,
    "c/lib/game.py": "",
  });
  const [a, , c] = (await mark(cwd)).reports;
  assertMatch(a.skip!.firstError!, /^main\.c:2:.*typo/);
  assertMatch(c.skip!.firstError!, /No module named 'game'/);
  assertStringIncludes(Deno.readTextFileSync(`${cwd}/${a.reportFile}`), "typo");
  const texts = walk(`${cwd}/reports-roboti-1`).map(({ path }) => Deno.readTextFileSync(path));
  assertEquals(/secret/.exec(JSON.stringify([a, texts])), null);
});

unixTest("no language quotes a classmate's line, or hides the student's own error", async (cwd) => {
  writeFiles(`${cwd}/class`, {
    ...{ "ann.py": "import board", "board.py": "secret = (" },
    "Cara.java": javaMain("Robot.main(a);").replace("Main", "Cara"),
    "Robot.java": javaMain("secret++;").replace("Main", "Robot"),
    "dan.rs": 'mod game;\nfn main() { let typo: u8 = ""; }',
    "game.rs": 'fn f() { let secret: u8 = ""; }',
    "eve.go": "package main\nfunc play() {}\nfunc main() { unused := 1 }",
    "fay.go": "package main\nfunc play() {}\nfunc Main() {}",
  });
  const { reports, rows } = await mark(cwd);
  const users = reports.filter(({ file }) => /ann|Cara|dan/.test(file!));
  assertEquals(users.map(({ verdict }) => verdict), ["SKIP", "SKIP", "SKIP"]);
  assertEquals(/secret/.exec(JSON.stringify(users)), null);
  assertMatch(users[2].skip!.stderr!, /typo/);
  assertEquals(rows.filter((row) => row.includes(".go")), ["CE eve.go", "CE fay.go"]);
});

processTest("two named files may share a folder of headers", async (cwd) => {
  const main = withHeader("../lib/t.h");
  writeFiles(cwd, { "fast/a.c": main, "slow/a.c": main, "lib/t.h": C_PLAY });
  assertEquals((await mark(cwd, "fast/a.c slow/a.c")).rows, ["AC fast/a.c", "AC slow/a.c"]);
});

processTest("the table and the CSV name each row's other sources", async (cwd) => {
  writeFiles(cwd, { ...LOST, "class/a/game.py": guarded("play()"), "class/a/run.py": PY_MAIN });
  const { stdout } = await runTask(`judge ${ONE_CASE} --csv m.csv class`, { cwd });
  assertMatch(stdout, /game\.py +\(also a part of run\.py\)\n.*run\.py +\(uses game\.py\)\n/);
  assertMatch(
    withSlashes(Deno.readTextFileSync(`${cwd}/m.csv`)),
    /run\.py\/report\.txt,game\.py\r\n/,
  );
});

processTest("each program meets each test once", async (cwd) => {
  const log = `open(${JSON.stringify(`${cwd}/runs`)}, "a").write("*")`;
  writeFiles(`${cwd}/class/a`, { "main.py": `${log}\n${PY_MAIN}`, "game.py": PY_PLAY });
  assertEquals((await mark(cwd)).rows, ["AC a/main.py game.py"]);
  assertEquals(Deno.readTextFileSync(`${cwd}/runs`), "*");
});

const CPP_20 =
  'consteval int one() { return 1; }\nextern "C" int play() { __builtin_printf("kraj %d", one()); return 0; }';

unixTest(
  "a program that needs another version is judged with it, unless --flags names one",
  async (cwd) => {
    writeFiles(`${cwd}/class`, {
      "a/main.c": C_MAIN,
      "a/game.cpp": CPP_20,
      "b.c":
        `${C_PLAY}\n__attribute__((noinline)) inline int old() { return play(); }\nint main() { return old(); }`,
      "c.rs": 'fn main() { let async = 1; println!("kraj {}", async); }',
      "d.cpp": `${CPP_20}\nint lost();\nint main() { return lost(); }`,
    });
    const { rows, reports } = await mark(cwd);
    assertEquals(rows, [
      "AC a/main.c game.cpp -std=c++20",
      "AC b.c -std=gnu89",
      "AC c.rs --edition=2015",
      "CE d.cpp",
    ]);
    assertMatch(reports[3].failure!.firstError!, /undefined reference to .lost/);
    assertEquals((await mark(cwd, "--flags=--edition=2021 class/c.rs")).rows, ["CE c.rs"]);
  },
);

/** Puts a shell script before a tool on the PATH. In it, `$real` is that tool. */
async function withFake(cwd: string, tools: Record<string, string>) {
  for (const [name, script] of Object.entries(tools)) {
    const real = (await run(sh(`command -v ${name}`))).stdout.trim();
    writeFiles(cwd, { [`bin/${name}`]: `#!/bin/sh\nreal=${real}\n${script}` });
    Deno.chmodSync(`${cwd}/bin/${name}`, 0o755);
  }
  return { PATH: `${cwd}/bin:${Deno.env.get("PATH")}` };
}

unixTest("C that a newer GCC refuses is judged with -fpermissive", async (cwd) => {
  writeFiles(cwd, { "a.c": `${C_PLAY}\n${C_MAIN}` });
  const gcc = 'case "$*" in *-fpermissive*) ;; *" -c "*) exit 1;; esac; exec $real "$@"';
  assertEquals((await mark(cwd, "a.c", await withFake(cwd, { gcc }))).rows, [
    "AC a.c -fpermissive",
  ]);
});

unixTest("a language in which a right program fails gives no CE, RE or TLE", async (cwd) => {
  writeFiles(`${cwd}/class`, {
    "a.java": javaMain(""),
    "b.rs": "fn main() {}",
    "c/main.go": GO_MAIN,
    "c/game.go": GO_PLAY,
    "d.py": "1 // 0",
  });
  const env = await withFake(cwd, {
    java: "echo Error: UnsupportedClassVersionError >&2; exit 1",
    rustc: 'exec $real -C linker=no-such-linker "$@"',
  });
  const { code, rows, reports } = await mark(cwd, "class", env);
  assertEquals([code, rows], [2, [
    "SKIP a.java cannot-run",
    "SKIP b.rs cannot-run",
    "AC c/main.go game.go",
    "RE d.py",
  ]]);
  assertMatch(reports[0].skip!.text, /^Java does not work.*UnsupportedClassVersionError/);
});

unixTest("an nm that does not work gives no CE", async (cwd) => {
  writeFiles(`${cwd}/class/a`, { "main.c": C_MAIN, "game.c": C_PLAY });
  const env = await withFake(cwd, { nm: "echo file format not recognized >&2; exit 1" });
  assertEquals((await mark(cwd, "class", env)).rows[1], "SKIP a/main.c cannot-run");
});

processTest("a handed-back output does not have the coach's home", async (cwd) => {
  writeFiles(cwd, { "class/a.py": 'import os\nprint(os.path.expanduser("~"))' });
  await mark(cwd);
  const output = Deno.readTextFileSync(`${cwd}/reports-roboti-1/a.py/failure-roboti-1.output`);
  assertEquals(output.trim(), "~");
});

processTest("the user's limits and flags do not make a language look broken", async (cwd) => {
  writeFiles(cwd, { ...LOST, "a.py": RIGHT, "a.c": `${C_PLAY}\n${C_MAIN}` });
  const { stdout } = await runTask(
    "judge roboti --case a.in --shrink-time 0 --time-limit 0.001 a.py",
    { cwd },
  );
  assertMatch(stdout, /^TLE/);
  assertEquals((await mark(cwd, "--flags=-fno-such-flag a.c")).rows, ["CE a.c"]);
});

processTest("a huge string ends no marking, and leaves no temporary folder", async (cwd) => {
  const string = `"${"\\n".repeat(9 << 19)}"`;
  writeFiles(cwd, {
    "class/a.c": `${C_PLAY}\n#if 0\n${string}\n#endif\n${C_MAIN}`,
    "class/b.js": `${string};\nconsole.log("kraj 1");`,
    "class/c.py": `${string}\n${RIGHT}`,
    "temporary/.keep": "",
  });
  const { rows } = await mark(cwd, "class", {
    TMPDIR: `${cwd}/temporary`,
    TMP: `${cwd}/temporary`,
  });
  assertEquals(rows, ["AC a.c", "AC b.js", "AC c.py"]);
  assertEquals(walk(`${cwd}/temporary`).length, 1);
});

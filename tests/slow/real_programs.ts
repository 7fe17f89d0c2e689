// Programs in several files, as people hand them in: which get a row, and with which verdict.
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
  rowOf,
  RUST_PLAY,
  TS_PLAY,
  withHeader,
} from "../support/class.ts";
import { processTest, run, unixTest, WINDOWS } from "../support/process.ts";
import { judge, runTask, sh, task, writeFiles } from "../support/tools.ts";

const C_WHOLE = `${C_PLAY}\n${C_MAIN}`;

classTest("C and C++ link what a source lacks, and no more", {
  chain: [{
    "main.c": C_MAIN,
    "game.c": "int show(void);\nint play(void) { return show(); }",
    "io.c": C_PLAY.replace("play", "show") + "\n#ifdef TEST\nint main() {}\n#endif",
    "caller.c": "int play(void), absent(void);\nint old(void) { return play() + absent(); }",
    "broken.c": "this is no C",
    "empty.c": "",
  }, "AC main.c game.c io.c"],
  classes: [{
    "main.cpp": '#include "game.h"\n#include "io.cpp"\nint main() { Game().play(); show(); }',
    "game.h": 'struct Game { void play(); };\nextern "C" int one(void);',
    "game.cpp": '#include "game.h"\nvoid Game::play() { __builtin_printf("kraj "); }',
    "io.cpp": 'void show() { __builtin_printf("%d", one()); }',
    "one.c": "int one(void) { int class = 1; return class; }",
  }, "AC main.cpp game.cpp game.h io.cpp one.c"],
  attempts: [{ "a.c": C_WHOLE, "b.c": C_MAIN }, "AC a.c", "CE b.c"],
  typo: [{ "main.c": C_MAIN, "game.c": `${C_PLAY} }` }, "CE main.c game.c"],
  twice: [{ "main.c": C_MAIN, "game.c": C_PLAY, "old.c": C_PLAY }, "SKIP main.c two-ways"],
  stale: [{ "main.c": C_MAIN, "game.c": `${C_PLAY} }`, "old.c": C_PLAY }, "SKIP main.c two-ways"],
  tested: [{
    "main.c": C_MAIN,
    "src/dist/game.c": C_PLAY,
    "game_test.c": "#include <absent.h>\nTEST(play) { if (play()) { fail(); } } // play() {",
  }, "AC main.c src/dist/game.c"],
  mian: [{ "main.c": "int mian() {}", "a.c": C_WHOLE }, "CE main.c", "AC a.c"],
  fenced: [{ "b.c": "```c\nint main() {}\n```", "a.c": C_WHOLE }, "CE b.c", "AC a.c"],
  above: [{ "src/main.c": C_MAIN, "game.c": C_PLAY }, "AC src/main.c ../game.c"],
  app: [
    { "app/main.c": withHeader("game.h"), "include/game.h": "", "src/game.c": C_PLAY },
    "SKIP app/main.c elsewhere",
    "SKIP src/game.c part",
  ],
  cmake: [
    {
      "src/main.c": withHeader("game.h"),
      "src/game.c": C_PLAY,
      "include/game.h": "int play(void);",
    },
    "AC src/main.c ../include/game.h game.c",
  ],
  apart: [
    { "main.c": C_MAIN, "lib/game.c": C_PLAY },
    "SKIP main.c elsewhere",
  ],
  calls: [
    { "main.c": C_MAIN, "old/x.c": "int play(void);\nint x() { return play(); }" },
    "CE main.c",
  ],
  lost: [{ "main.c": withHeader("game.h") }, "CE main.c"],
});

unixTest("a backslash in a file's name is no folder", async (cwd) => {
  writeFiles(cwd, { "a\\b.c": "#include <assert.h>\nint main() { assert(0); }" });
  assertEquals((await mark(cwd, "a\\b.c")).reports[0].verdict, "RE");
});

const SAY = '__builtin_puts("kraj 1");';
const CPP_MAIN = "int play();\nint main() { return play(); }";
const CPP_PLAY = `int play() { ${SAY} return 0; }`;

classTest("the symbols tell a C++ program's parts, whatever their words and names are", {
  operator: [{
    "main.cpp": "struct P {};\nvoid operator+(P, P);\nint main() { P() + P(); }",
    "TestCase.cpp": `struct P {};\nvoid operator+(P, P) { ${SAY} }`,
  }, "AC main.cpp TestCase.cpp"],
  method: [{
    "main.cpp": "struct Game { void main(); };\nint main() { Game().main(); }",
    "Game.cpp": `struct Game { void main(); };\nvoid Game::main() { ${SAY} }`,
  }, "AC main.cpp Game.cpp"],
  template: [{
    "main.cpp": "template <class T> void play();\nint main() { play<int>(); }",
    "play.cpp": `template <class T> void play() { ${SAY} }\ntemplate void play<int>();`,
  }, "AC main.cpp play.cpp"],
  mixed: [{
    "main.c": C_MAIN,
    "game.cpp": `extern "C" int play() { try { throw 0; } catch (int) { ${SAY} } return 0; }`,
  }, "AC main.c game.cpp"],
  arrow: [
    { "main.cpp": CPP_MAIN, "game.cpp": "auto play() -> int { typo; }", "old.cpp": CPP_PLAY },
    "SKIP main.cpp two-ways",
  ],
  scrap: [
    { "main.cpp": CPP_MAIN, "game.cpp": CPP_PLAY, "tempCodeRunnerFile.cpp": CPP_PLAY },
    "AC main.cpp game.cpp",
  ],
  guarded: [
    {
      "a.cpp": `${CPP_PLAY}\n#ifndef TESTING\nint main() {}\n#endif`,
      "test.cpp": '#define TESTING\n#include "a.cpp"\nint main() { play(); }',
    },
    "WA a.cpp",
    "AC test.cpp a.cpp",
  ],
  unclosed: [
    { "a.cpp": "void f() {\nint main() {}", "brute.cpp": `int main() { ${SAY} }` },
    "CE a.cpp",
    "AC brute.cpp",
  ],
});

classTest("a project has its include/ and its src/, and a file beside the source wins", {
  blocks: [
    { "main.c": withHeader("game.h"), "include/game.h": "int play(void);", "src/a/game.c": C_PLAY },
    "AC main.c include/game.h src/a/game.c",
  ],
  angle: [{
    "main.c": "#include <string.h>\n#include <my/lib.h>\nint main() { return play(); }",
    "my/lib.h": C_PLAY,
    "string.h": "#error",
  }, "AC main.c my/lib.h"],
  beside: [{
    "main.c": withHeader("game.h"),
    ...{ "game.h": "int play(void);", "include/game.h": "#error", "src/game.h": "#error" },
    ...{ "game.c": C_PLAY, "src/game.c": C_PLAY.replace("1", "2") },
  }, "AC main.c game.c game.h"],
  twice: [
    { "main.c": withHeader("game.h"), "include/game.h": C_PLAY, "src/game.h": C_PLAY },
    "SKIP main.c two-ways",
  ],
  quoted: [
    {
      "main.c": `#include "search.h"\n#include "error.h"\nint main() { return play() + NONE; }`,
      ...{ "search.h": C_PLAY, "include/error.h": "enum { NONE };" },
    },
    "AC main.c include/error.h search.h",
  ],
  spelled: [
    { "app/main.c": withHeader("../lib/t.h"), "lib/t.h": C_PLAY },
    "AC app/main.c ../lib/t.h",
  ],
  renamed: [{ "main.c": withHeader("game.h"), "game (1).h": C_PLAY }, "SKIP main.c renamed"],
  flat: [{ "main.c": withHeader("lib/game.h"), "game.h": C_PLAY }, "SKIP main.c renamed"],
  python: [
    { "src/main.py": `import src.rules\n${PY_MAIN}`, "src/rules.py": "A = 1", "game.py": PY_PLAY },
    "AC src/main.py ../game.py rules.py",
  ],
  pythontwice: [
    { "src/app/main.py": PY_MAIN, "src/game.py": PY_PLAY, "game.py": PY_PLAY },
    "SKIP src/app/main.py two-ways",
    "SKIP src/game.py part",
  ],
});

classTest("Python gets the modules that it lacks", {
  packages: [
    {
      "main.py": "from logic.game import (\n  play,  # the game\n)\nplay()",
      "logic/game.py":
        "from . import words\nimport solution\ndef play(): print(words.A, solution.B)",
      "logic/words.py": 'A = "kraj"',
      "solution.py": "B = 1",
      "__init__.py": "",
    },
    "AC main.py logic/game.py logic/words.py solution.py",
    "WA solution.py",
  ],
  module: [
    { "app/__main__.py": "from .game import play\nplay()", "app/game.py": PY_PLAY },
    "AC app/__main__.py game.py",
  ],
  circle: [{
    "main.py": 'WORD = "kraj 1"\nif __name__ == "__main__":\n  import game\n  game.play()',
    "game.py": "import main\ndef play(): print(main.WORD)",
  }, "AC main.py game.py"],
  optional: [
    {
      "main.py": 'import queue\ntry: import debug\nexcept ImportError: print("kraj 1")',
      "debug.py": "print(0)",
      "queue.py": "print(0)",
    },
    "AC main.py",
    "SKIP debug.py part",
    "SKIP queue.py part",
  ],
  wrong: [
    { "main.py": "import queue\nprint(queue.Queue)", "queue.py": "class Other: pass" },
    "WA main.py",
    "SKIP queue.py part",
  ],
  tested: [
    { "main.py": PY_MAIN, "game.py": PY_PLAY, "test_main.py": "import main\nprint(0)" },
    "AC main.py game.py",
  ],
  test: [{ "main.py": PY_MAIN, "game.py": PY_PLAY }, "AC main.py game.py"],
  generator: [
    { "a.py": `${PY_PLAY}\nif __name__ == "__main__": play()`, "gen.py": "import a\nprint(1)" },
    "AC a.py",
    "WA gen.py a.py",
  ],
  wrapper: [
    { "game.py": `${PY_PLAY}\nif __name__ == "__main__": play()`, "run.py": PY_MAIN },
    "AC run.py game.py",
    "AC game.py",
  ],
  hidden: [
    { "main.py": "from queue import play\nplay()", "queue.py": PY_PLAY },
    "SKIP main.py python-name",
    "SKIP queue.py part",
  ],
  group: [
    { "anna/main.py": PY_MAIN, "boris/game.py": `${PY_PLAY}\nplay()` },
    "SKIP anna/main.py elsewhere",
    "AC boris/game.py",
  ],
  path: [
    { "main.py": `import sys\nsys.path.append("lib")\n${PY_MAIN}`, "lib/game.py": PY_PLAY },
    "SKIP main.py elsewhere",
    "SKIP lib/game.py part",
  ],
  folder: [
    { "main.py": "import core.game", "lib/core/game.py": PY_PLAY },
    "SKIP main.py elsewhere",
    "SKIP lib/core/game.py part",
  ],
  lost: [{ "main.py": PY_MAIN }, "RE main.py"],
  tried: [
    { "main.py": "try:\n  import game\n  game.play()\nexcept: pass", "game.py": PY_PLAY },
    "SKIP main.py under-try",
    "SKIP game.py part",
  ],
  debugged: [
    { "main.py": "try: import debug\nexcept: pass", "debug.py": "A = 1" },
    "WA main.py",
    "SKIP debug.py part",
  ],
  comment: [
    { "main.py": '# import a\nprint("kraj 1") # ; import a\n"; import a"', "a.py": "(" },
    "AC main.py",
    "CE a.py",
  ],
  needed: [
    {
      "main.py": "try:\n  import game\nexcept ImportError:\n  exit()\ngame.play()",
      "game.py": PY_PLAY,
    },
    "AC main.py game.py",
  ],
  local: [
    { "main.py": 'if 1 > 2:\n  import debug\nprint("kraj 1")', "debug.py": "(" },
    "AC main.py debug.py",
  ],
  broken: [{ "main.py": PY_MAIN, "game.py": "(" }, "CE main.py game.py"],
  second: [
    { "main.py": "from game import (play)\nimport a", "game.py": PY_PLAY, "a.py": "(" },
    "CE main.py a.py game.py",
  ],
  black: [{ "main.py": "from game import (\n  play,\n)", "game.py": "(" }, "CE main.py game.py"],
  code: [{ "main.py": "from .game import play\nplay()", "game.py": PY_PLAY }, "AC main.py game.py"],
  computed: [{ "main.py": '__import__("ga" + "me")', "game.py": "" }, "SKIP main.py renamed"],
});

classTest("Java gets the classes that it lacks", {
  maven: [{
    "src/main/java/app/ui/Main.java": "package app.ui; import app.logic.*;" +
      javaMain("Game.play();"),
    "src/main/java/app/logic/Game.java": `package app.logic; public ${JAVA_GAME}`,
    "src/test/java/app/GameTest.java": "import org.junit.Test;",
    "src/main/java/module-info.java": "module app {}",
  }, "AC src/main/java/app/ui/Main.java ../logic/Game.java"],
  contest: [
    {
      "Main.java": javaMain("int C = 0; Game.play();"),
      "Helpers.java": JAVA_GAME,
      "Old.java": "class Old { broken",
      "C.java": 'class C { public static void main(String[] a) { System.out.print("kraj 1"); } }',
    },
    "AC Main.java Helpers.java",
    "AC C.java",
  ],
  typo: [
    { "Main.java": javaMain("C++;"), "C.java": javaMain("").replace("Main", "C") },
    "CE Main.java",
    "WA C.java",
  ],
  library: [{
    "Main.java": "import java.util.*;" +
      javaMain('Queue<Long> q = new ArrayDeque<>(); System.out.print("kraj 1");'),
    "Queue.java": "class Queue {}",
  }, "AC Main.java"],
  own: [{
    "Main.java": `import java.util.*; ${javaMain("new Queue().play();")}`,
    "Queue.java": JAVA_GAME.replace("Game", "Queue"),
  }, "AC Main.java Queue.java"],
  twice: [
    { "Main.java": javaMain("Game.play();"), "A.java": JAVA_GAME, "B.java": JAVA_GAME },
    "SKIP Main.java two-ways",
  ],
  apart: [
    { "Main.java": javaMain("Game.play();"), "lib/Game.java": JAVA_GAME },
    "SKIP Main.java elsewhere",
  ],
  forgot: [
    { "Main.java": javaMain("Queue<Long> q;"), "Queue/Cards.java": "class Cards {}" },
    "CE Main.java",
  ],
  helpers: [{
    "Main.java": javaMain("Game.play(); } static void show(Cell cell) {"),
    "Helpers.java": `${JAVA_GAME} class Cell {}`,
    "test/MainTest.java": "import org.junit.Test;",
    "doc/search.js": "$(window);",
  }, "AC Main.java Helpers.java"],
  leftover: [{
    "Main.java": javaMain("Game.play();"),
    "Game.java": JAVA_GAME.replace("{", "{ class Robot {}") + "class Cell {}",
    "Robot.java": "class Robot {} class Cell {}",
  }, "AC Main.java Game.java"],
  unimported: [
    { "Main.java": javaMain("Game.play();"), "lib/Game.java": `package lib; ${JAVA_GAME}` },
    "CE Main.java",
  ],
  block: [
    {
      "Main.java": 'class A { String s = """\n/* "\n"""; }\n' + javaMain("Game.play(); /* */") +
        JAVA_GAME,
    },
    "AC Main.java",
  ],
});

const JS_PLAY = 'exports.play = () => console.log(require("../words.json").join(" "));';

classTest("JavaScript and TypeScript get their modules", {
  common: [
    {
      "main.js": 'require("./game").play();',
      "game/index.js": JS_PLAY,
      "words.json": '["kraj", 1]',
    },
    "AC main.js game/index.js words.json",
    "WA game/index.js ../words.json",
  ],
  modules: [{
    "src/main.js": importing("./game.js"),
    "src/game.js": TS_PLAY,
    "package.json": '{ "type": "module" }',
  }, "AC src/main.js game.js"],
  alone: [{
    "main.js": 'require("fs").writeSync(1, "kraj 1");',
    "package.json": '{ "type": "module" }',
  }, "AC main.js"],
  above: [
    { "src/main.js": importing("../game.js"), "game.js": TS_PLAY },
    "AC src/main.js ../game.js",
  ],
  broken: [{ "main.js": 'import "node:fs";\nlet = = 1;' }, "CE main.js"],
  optional: [
    {
      "main.js":
        'try { require("./debug"); } catch { console.log("kraj 1"); } // require("./debug")',
      "debug.js": "console.log(0);",
    },
    "AC main.js",
    "SKIP debug.js part",
  ],
  tried: [
    { "main.js": 'try { require("./a"); } catch {}', "a.js": 'console.log("kraj 1");' },
    "SKIP main.js under-try",
    "AC a.js",
  ],
  quoted: [
    { "main.js": `console.log("write require('./a')");`, "a.js": 'console.log("kraj 1");' },
    "WA main.js",
    "AC a.js",
  ],
  joined: [
    {
      "main.js": 'require(require("path").join(__dirname, "game.js"));',
      "game.js": 'exports.a = 1; if (require.main !== module) console.log("kraj 1");',
    },
    "AC main.js game.js",
    "WA game.js",
  ],
  data: [
    {
      "main.js": 'console.log(require("fs").readFileSync(__dirname + "/in.txt", "utf8"));',
      "in.txt": "kraj 1",
    },
    "RE main.js",
  ],
  deno: [{ "main.ts": importing("./game.ts"), "game.ts": TS_PLAY }, "AC main.ts game.ts"],
  tsc: [{ "main.ts": importing("./game"), "game.ts": TS_PLAY }, "AC main.ts game.ts"],
  compiled: [
    { "main.ts": importing("./game"), "game.ts": TS_PLAY, "game.js": TS_PLAY },
    "AC main.ts game.ts",
    "WA game.js",
  ],
  stale: [
    { "main.ts": importing("./game.js"), "game.ts": TS_PLAY, "game.js": TS_PLAY },
    "SKIP main.ts two-ways",
    "SKIP game.ts part",
  ],
  mixed: [
    { "main.ts": 'import * as fs from "fs";\nif (require.main === module) fs.writeSync(1, "");' },
    "SKIP main.ts needs-tsc",
  ],
});

const GO_GAME = GO_PLAY.replace("main", "game").replace("play", "Play");

classTest("Rust gets its modules", {
  modules: [{
    "main (1).rs": "mod solution;\nfn main() { solution::io::play() }",
    "solution.rs": "pub mod io;",
    "solution/io/mod.rs": RUST_PLAY,
  }, "AC main (1).rs solution.rs solution/io/mod.rs"],
  macro: [
    {
      "a.rs":
        'macro_rules! start { ($f:ident) => { fn $f() { print!("kraj 1") } } }\nstart!(main);',
      "gen.py": "print(0)",
    },
    "AC a.rs",
    "WA gen.py",
  ],
  cargo: [{
    "src/main.rs": "use roboti::game::play;\nfn main() { play() }",
    "src/lib.rs": "pub mod game;",
    "src/game.rs": RUST_PLAY,
    "target/CACHEDIR.TAG": "",
    "target/debug/build/out.rs": "fn main() {}",
  }, "AC src/main.rs game.rs lib.rs"],
  twice: [
    { "main.rs": "mod a;\nfn main() {}", "a.rs": RUST_PLAY, "a/mod.rs": RUST_PLAY },
    "SKIP main.rs two-ways",
  ],
  path: [{
    "src/bin/a.rs": '#[path = "../io.rs"]\nmod io;\nfn main() { io::play() }',
    "src/io.rs": 'pub fn play() { print!(include_str!("../words.txt")) }',
    "src/unused.rs": "broken",
    "words.txt": "kraj 1",
  }, "AC src/bin/a.rs ../../words.txt ../io.rs"],
  outside: [
    {
      "app/main.rs": '#[path = "../io.rs"]\nmod io;\nfn main() { io::play() }',
      "io.rs": RUST_PLAY,
    },
    "SKIP app/main.rs elsewhere",
    "SKIP io.rs part",
  ],
});

classTest("Go gets its packages", {
  go: [
    {
      "main.go": GO_MAIN,
      "game_windows.go": GO_PLAY,
      "main_test.go": "package main\nbroken",
      "other.go": "package main\nfunc main() {}",
    },
    "AC main.go game_windows.go",
    "WA other.go",
  ],
  named: [
    { "a.go": "package roboti\nfunc main() {}", "gen.py": "print(0)" },
    "CE a.go",
    "WA gen.py",
  ],
  gotwice: [{ "main.go": GO_MAIN, "a.go": GO_PLAY, "b.go": GO_PLAY }, "SKIP main.go two-ways"],
  gopackage: [
    {
      "main.go": 'package main\nimport "roboti/game"\nfunc main() { game.Play() }',
      "game/play.go": GO_GAME,
    },
    "AC main.go game/play.go",
  ],
  gomod: [{
    "go.mod": "module example.com/a\n\ngo 1.99.2",
    "cmd/main.go": 'package main\nimport "example.com/a/game"\nfunc main() { game.Play() }',
    "game/play.go": GO_GAME,
    "old/old.go": "package old\nbroken",
  }, "AC cmd/main.go ../game/play.go"],
});

const CRASHES: [files: Record<string, string>, line: RegExp][] = [
  [{
    "main.py": "import a.util, util\nutil.play()",
    "util.py": "import a.util\ndef play(): a.util.play()",
    "a/util.py": "\n\ndef play(): 1 // 0",
  }, /^a\/util\.py:3: Zero.*\n +def play\(\): 1/],
  [
    { "main.c": C_MAIN, "my game.c": "int a[1], i = 4;\nint play(void) { return a[i] + 1; }" },
    /^my game\.c:2: index 4/,
  ],
  [
    { "main.c": withHeader("a.h"), "a.h": "int a[1], i = 4;\nint play() { return a[i] + 1; }" },
    /^a\.h:2: index 4/,
  ],
  [{
    "a/Main.java": `package a; ${javaMain("b.Game.play();")}`,
    "b/Game.java":
      "package b; public class Game {\npublic static void play() { throw new Error(); } }",
  }, /^\.\.\/b\/Game\.java:2: /],
  [{ "main.js": 'require("./game");', "game.js": "\nnull.a;" }, /^game\.js:2: TypeError/],
  [{ "main.js": 'require("./typo");', "typo.js": "\n(=>" }, /^typo\.js:2: SyntaxError/],
  [{ "main.ts": 'import "./game.ts";', "game.ts": "\nthrow new Error();" }, /^game\.ts:2: /],
  [
    { "main.rs": "mod a;\nfn main() { a::f() }", "a.rs": '\npub fn f() { panic!("x") }' },
    /^a\.rs:2: x/,
  ],
  [{ "main.go": GO_MAIN, "game.go": 'package main\nfunc play() { panic("x") }' }, /^game\.go:2: x/],
];

for (const [files, line] of CRASHES) {
  const [main, ...others] = Object.keys(files);
  // MinGW has no sanitizers.
  const test = WINDOWS && main.endsWith(".c") ? unixTest : processTest;
  test(`a crash in ${others.at(-1)} gets its line, under that name`, async (cwd) => {
    writeFiles(cwd, { ...LOST, ...files });
    const flags = main.endsWith(".c") ? ONE_CASE.replace("time 0", "time 0.001") : ONE_CASE;
    const { failure } = await judge(cwd, `${flags} ${main}`);
    assertMatch(failure!.cause!.text, line);
    assertEquals(/part-\d|main-file/.exec(failure!.stderr), null);
  });
}

processTest("one file that cannot be put together is SKIP, and exits with 2", async (cwd) => {
  writeFiles(cwd, { ...LOST, "src/main.c": withHeader("game.h"), "inc/game.h": C_PLAY });
  const { code, stdout } = await runTask(`judge ${ONE_CASE} src/main.c`, { cwd });
  assertEquals(code, 2);
  assertMatch(
    stdout,
    /^SKIP.*\n.*\(\.\.\/inc\/game\.h\): .*move it [^]*main\.c:1:\d+: fatal error/,
  );
});

processTest("a handed-back command works on the student's own folder", async (cwd) => {
  writeFiles(cwd, LOST);
  writeFiles(`${cwd}/class/7A/anna`, {
    "src/a/Main.java": `package a; ${javaMain("b.Game.play();")}`,
    "src/b/Game.java": `package b; public ${JAVA_GAME.replace("kraj 1", "kraj 2")}`,
  });
  await runTask(`judge ${ONE_CASE} class`, { cwd });
  const folder = `${cwd}/reports-roboti-1/7A/anna/src/a/Main.java`;
  const report = Deno.readTextFileSync(`${folder}/report.txt`);
  assertStringIncludes(report, "; it uses ../b/Game.java");
  Deno.copyFileSync(`${folder}/failure-roboti-1.in`, `${cwd}/class/7A/anna/failure-roboti-1.in`);
  const words = /deno task judge (.*)/.exec(report)![1].split(" ");
  const again = await run(task("judge", ...words), { cwd: `${cwd}/class/7A/anna` });
  assertMatch(again.stdout, /^WA on failure-[^]*kraj 2/);
});

unixTest("a full temporary folder is SKIP, unless a source only says so", async (cwd) => {
  const full = "No space left on device";
  writeFiles(cwd, {
    ...LOST,
    "class/a.java": "",
    "class/b.c": `#error ${full}`,
    "class/c.py": 'with open("/dev/full", "w") as file: file.write("a")',
    "bin/javac": `#!/bin/sh\necho error while writing Main: ${full} >&2; exit 1`,
  });
  Deno.chmodSync(`${cwd}/bin/javac`, 0o755);
  const env = { PATH: `${cwd}/bin:${Deno.env.get("PATH")}` };
  const { code, stdout } = await runTask(`judge ${ONE_CASE} --json class`, { cwd, env });
  assertEquals(
    [code, JSON.parse(stdout).map(rowOf)],
    [2, ["SKIP a.java no-room", "CE b.c", "SKIP c.py no-room"]],
  );
});

unixTest("a file may take 100 MB, but a flood is stopped", async (cwd) => {
  const writes = (megabytes: number) =>
    `#include <stdio.h>
    int main() { FILE *file = fopen("log", "w"); fseek(file, ${megabytes}L << 20, SEEK_SET);
      fputc(0, file); fclose(file); puts("kraj 1"); }`;
  writeFiles(cwd, { ...LOST, "a.c": writes(100), "b.c": writes(300) });
  const [a, b] = [await judge(cwd, `${ONE_CASE} a.c b.c`)].flat();
  assertEquals([a.verdict, b.verdict], ["AC", "RE"]);
  assertMatch(b.failure!.reason, /too large a file/);
});

unixTest("no verdict depends on the letters of a path", async (cwd) => {
  const { stdout: compiler } = await run(sh("command -v gcc"));
  const inKorean = (text: string) => text.replaceAll("Main", "홍길동").replaceAll("Game", "게임");
  writeFiles(cwd, {
    ...LOST,
    "임시/.keep": "",
    // As an old MinGW, it opens no such path.
    "bin/gcc": `#!/bin/bash\nfor word; do [[ $last != -iquote ]] || word=.; last=$word
      [[ $word != *[![:ascii:]]* ]] || exit 1; words+=("$word"); done\nexec ${compiler.trim()} "\${words[@]}"`,
    "class/Perić/src/Perić.c": withHeader("../zaglavlja/igrač.h"),
    "class/Perić/src/igrač.c": C_PLAY,
    "class/Perić/zaglavlja/igrač.h": '#pragma once\n#include "b.h"',
    "class/Perić/zaglavlja/b.h": '#include "igrač.h"\nint play(void);',
    "class/Šimić/main.c":
      '#include <string.h>\n#include <a.h>\n#include "b.h"\nint main() { return play(); }',
    "class/Šimić/include/string.h": "#error",
    "class/Šimon/main.cpp": `#include <bits/stdc++.h>\nint main() { ${SAY} }`,
    "class/Šimon/bits/stdc++.h": "#error",
    "class/Šimić/include/a.h": "int play(void);",
    "class/Šimić/src/b.h": C_PLAY,
    "class/홍길동/홍길동.java": inKorean(`package 숙제; ${javaMain("Game.play();")}`),
    "class/홍길동/게임.java": inKorean(`package 숙제; ${JAVA_GAME}`),
    "class/홍길동.java": inKorean(javaMain("\nthrow new Error();")),
  });
  Deno.chmodSync(`${cwd}/bin/gcc`, 0o755);
  const env = { LC_ALL: "C", TMPDIR: `${cwd}/임시`, PATH: `${cwd}/bin:${Deno.env.get("PATH")}` };
  const reports = JSON.parse(
    (await runTask(`judge ${ONE_CASE} --json class`, { cwd, env })).stdout,
  );
  assertEquals(
    reports.map(rowOf),
    [
      "AC Perić/src/Perić.c ../zaglavlja/b.h ../zaglavlja/igrač.h igrač.c",
      "AC Šimić/main.c include/a.h src/b.h",
      "AC Šimon/main.cpp",
      "AC 홍길동/홍길동.java 게임.java",
      "RE 홍길동.java",
    ],
  );
  assertStringIncludes(JSON.stringify(reports), "홍길동.java:2: java.lang.Error");
});

processTest("a C++ error has the compiler's words, and not its list of headers", async (cwd) => {
  writeFiles(cwd, {
    "a.cpp": '#include <cstdio>\n#include "b.h"\nint main() { typo; }',
    "b.h": "",
  });
  const { failure } = (await mark(cwd, "a.cpp")).reports[0];
  assertMatch(failure!.stderr, /^a\.cpp: In function/);
  assertEquals(/cstdio|b\.h/.exec(failure!.stderr), null);
});

processTest("a CE begins with the error of the file that may have the lacked name", async (cwd) => {
  writeFiles(`${cwd}/class`, {
    ...{ "a/main.c": C_MAIN, "a/a_notes.c": "no C", "a/game.c": `${C_PLAY} }` },
    ...{ "b/main.c": C_MAIN, "b/a_notes.c": "no C" },
  });
  const [a, b] = (await mark(cwd)).reports.map(({ failure }) => failure!);
  assertMatch(a.firstError!, /^game\.c:2/);
  assertMatch(b.firstError!, /undefined reference to .play/);
  assertStringIncludes(b.stderr, "a_notes.c:1");
});

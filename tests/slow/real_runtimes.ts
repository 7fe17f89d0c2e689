// A source file runs as on an online judge, whatever the user's own settings are.
import { findPython } from "../../tools/running/languages/python.ts";
import { assertEquals, assertMatch } from "../support/assert.ts";
import { LOST, mark, ONE_CASE } from "../support/class.ts";
import { processTest, ROOT, run } from "../support/process.ts";
import { failing, judge, task, writeFiles } from "../support/tools.ts";

const TERMINAL = { FORCE_COLOR: "1", PYTHONIOENCODING: "utf-16" };
const PRINTING = {
  "a.js": 'console.log("kraj", 1)',
  "a.ts": 'console.log("kraj", 1)',
  "a.py": 'print("kraj", 1)',
};

processTest("the terminal's settings do not change what a solution prints", async (cwd) => {
  writeFiles(cwd, { ...LOST, ...PRINTING });
  const judging = ["deno", "run", "--allow-run", "-RW", `${ROOT}tools/judge.ts`];
  for (const words of [...Object.keys(PRINTING), "-- node a.js"]) {
    const line = [...judging, ...`${ONE_CASE} ${words}`.split(" ")];
    assertMatch((await run(line, { cwd, env: TERMINAL })).stdout, /^AC/, words);
  }
});

processTest("nor do they where there is no shell, as on Windows", async (cwd) => {
  const script = `
    import { playBatch } from "${ROOT}tools/running/batch.ts";
    import { built } from "${ROOT}tests/support/in_process.ts";
    for (const path of Deno.args) {
      const { program } = await built(path);
      const options = { program, timeLimit: 20, direct: true };
      console.log((await playBatch({ input: "", wanted: "" }, options)).given.trim());
    }`;
  writeFiles(cwd, { ...PRINTING, "direct.ts": script });
  const line = ["deno", "run", "-A", "direct.ts", ...Object.keys(PRINTING)];
  assertEquals((await run(line, { cwd, env: TERMINAL })).stdout, "kraj 1\n".repeat(3));
});

processTest("a deep recursion passes, and an endless one in Java costs little", async (cwd) => {
  writeFiles(cwd, {
    ...LOST,
    "Main.java": `class Main {
      static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }
      public static void main(String[] a) { System.out.println("kraj " + depth(1000000) / 1000000); }
    }`,
  });
  for (const path of ["Main.java", failing("roboti_deep.ts")]) {
    assertEquals((await judge(cwd, `${ONE_CASE} ${path}`)).verdict, "AC", path);
  }
  const line = `${ONE_CASE} --memory-limit 500 ${failing("any_endless_recursion.java")}`;
  const { verdict, failure } = await judge(cwd, line);
  assertEquals([verdict, failure!.cause!.kind], ["RE", "recursion"]);
  assertMatch(failure!.cause!.text, /^any_endless_recursion.java:2: /);
});

processTest("Python is the interpreter behind the first command that works", async () => {
  const { stdout } = await run(["python3", "-c", "import sys; print(sys.executable)"]);
  assertEquals(findPython(["no-such-program", "true", "python3"]), stdout.trim());
  assertEquals(findPython(["no-such-program", "true"]), "no-such-program");
});

processTest("a report names a flag only if the source compiles with it", async (cwd) => {
  writeFiles(cwd, { ...LOST, "a.c": "int main() { return N; }", "a.py": "print(" });
  const line = task("judge", ...ONE_CASE.split(" "), "--json");
  const { stdout } = await run([...line, failing("roboti_gets.cpp"), "a.c", "a.py"], { cwd });
  const [gets, ...others] = JSON.parse(stdout).map(({ notes }: { notes: string[] }) => notes);
  assertMatch(gets[0], /judged with -std=c\+\+11\./);
  assertEquals(others, [[], []]);
});

processTest("an exit code, a missing file and a missing module get their advice", async (cwd) => {
  writeFiles(cwd, { ...LOST, "b.py": "import absent" });
  for (
    const [path, text] of [
      [failing("roboti_void_main.c"), /^Its output is right, but .* must end with 0/],
      [failing("roboti_no_slash.js"), /ENOENT[^]*readFileSync\(0, "utf8"\)\.$/],
      ["b.py", /import absent$/],
    ] as const
  ) assertMatch((await judge(cwd, `${ONE_CASE} ${path}`)).failure!.cause!.text, text);
});

processTest("a name's letters do not change what Java takes for a main", async (cwd) => {
  const inClass = (name: string) => `class ${name} { void main() { System.out.print("kraj 1"); } }`;
  writeFiles(cwd, { "class/a.java": inClass("Main"), "class/b.java": inClass("홍길동") });
  const [, version] = /version "(\d+)/.exec((await run(["java", "-version"])).stderr)!;
  const verdict = Number(version) >= 25 ? "AC" : "RE";
  assertEquals((await mark(cwd)).rows, [`${verdict} a.java`, `${verdict} b.java`]);
});

// The judge, with nothing but Deno. The GitHub workflow runs this file on macOS too.
import { exists } from "../../tools/cli/files.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, ROOT, run, sample } from "../support/process.ts";
import { judge, runTask, task, writeFiles } from "../support/tools.ts";

const ONE_CASE = "--case a.in --shrink-time 0";
const SOLVE = `import "${new URL("../../roboti.ts", import.meta.url)}";`;

function prepare(cwd: string, files: Record<string, string>, problem = "roboti") {
  writeFiles(cwd, { "a.in": sample(`${problem}.in`), ...files });
}

processTest("our own solvers are accepted from their source, in every form", async (cwd) => {
  for (
    const form of [
      "roboti",
      "lost_car",
      "lost_car --variant luogu",
      "station",
      "station --variant uoj",
    ]
  ) {
    const [name, ...variant] = form.split(" ");
    const flags = [name, ...variant, "--seed", "1", "--rows", "9", "--columns", "9"];
    await run(task("generate", ...flags, "--count", "2", "--dir", ".", "--force"), { cwd });
    const { stdout } = await run(
      task(
        "judge",
        name,
        ...variant,
        "--dir",
        ".",
        "--time-limit",
        "20",
        "--json",
        `${ROOT}${name}.ts`,
      ),
      { cwd },
    );
    const { verdict, passed, moves } = JSON.parse(stdout);
    assertEquals([verdict, passed, moves?.yours], ["AC", 2, moves?.ours], form);
    for (const file of Deno.readDirSync(cwd)) Deno.removeSync(`${cwd}/${file.name}`);
  }
});

processTest("a class gets a verdict each, and a table", async (cwd) => {
  prepare(cwd, {
    "class/1 right.ts": SOLVE,
    "class/2.ts": "console.log(",
    "class/3.ts": "console.log('kraj 1')",
    "class/4.ts": "throw new Error('boom')",
  });
  const { code, stdout } = await runTask(`judge roboti ${ONE_CASE} --time-limit 20 class/*.ts`, {
    cwd,
  });
  const table = stdout.trimEnd().split("\n").slice(0, 5);
  assertEquals(code, 1);
  assertEquals(table.map((line) => line.split(" ")[0]), ["Verdict", "AC", "CE", "WA", "RE"]);
  assertMatch(table[1], /1\/1 +[\d.]+ s .*class.1 right\.ts$/);
  assertStringIncludes(
    Deno.readTextFileSync(`${cwd}/reports-roboti-1/2.ts/report.txt`),
    "The compiler's message:",
  );
  assertStringIncludes(stdout, "Error: boom");
});

processTest("a batch solution's stdin is a regular file", async (cwd) => {
  const check = `import { fstatSync } from "node:fs";
    if (fstatSync(0).size !== ${sample("roboti.in").length}) Deno.exit(9);
    console.log(${JSON.stringify(sample("roboti.ans"))});`;
  prepare(cwd, { "a.ts": check });
  assertEquals((await judge(cwd, `roboti ${ONE_CASE} --time-limit 20 a.ts`)).verdict, "AC");
});

processTest(
  "a solution's own files stay out of the user's folder, and it gets a hint",
  async (cwd) => {
    prepare(cwd, { "a.ts": 'Deno.writeTextFileSync("a.in", "lost")' });
    const { verdict, failure } = await judge(cwd, `roboti ${ONE_CASE} --time-limit 20 a.ts`);
    assertEquals([verdict, Deno.readTextFileSync(`${cwd}/a.in`)], ["WA", sample("roboti.in")]);
    assertStringIncludes(failure!.cause!.text, "freopen");
  },
);

processTest("after AC, the first lines of stderr are shown", async (cwd) => {
  prepare(cwd, { "a.ts": `${SOLVE} for (let i = 1; i < 999; i++) console.error("debug " + i);` });
  const { stdout } = await runTask(`judge roboti ${ONE_CASE} --time-limit 20 a.ts`, { cwd });
  assertMatch(
    stdout,
    /^The solution wrote to stderr, first on a.in:\n {2}debug 1\n[^]*debug 5\n\nAC/,
  );
});

processTest("a time-out ends the solution and the processes that it started", async (cwd) => {
  const alive = JSON.stringify(`${cwd}/alive`);
  const child =
    `setInterval(() => Deno.writeTextFileSync(${alive}, ""), 20); setTimeout(Deno.exit, 60000)`;
  const code = JSON.stringify(child);
  prepare(cwd, {
    "a.ts": `new Deno.Command(Deno.execPath(), { args: ["eval", ${code}] }).outputSync();`,
  });
  assertEquals((await judge(cwd, `roboti ${ONE_CASE} --time-limit 3 a.ts`)).verdict, "TLE");
  Deno.removeSync(`${cwd}/alive`);
  await new Promise((resolve) => setTimeout(resolve, 300));
  assert(!exists(`${cwd}/alive`));
});

processTest("endless moves that read no reply are PLE", async (cwd) => {
  prepare(cwd, { "a.ts": 'while (true) console.log("MoveRobot N")' }, "station");
  assertEquals((await judge(cwd, `station ${ONE_CASE} --time-limit 20 a.ts`)).verdict, "PLE");
});

processTest("a source file after --, and a command in quotes, are named as such", async (cwd) => {
  prepare(cwd, { "mine.cpp": "int main() {}" });
  for (
    const [word, message] of [["mine.cpp", "it is a source file"], [
      "./mine.cpp",
      "it is a source file",
    ], ["python3 mine.py", "leave out the quotes"]]
  ) {
    const { code, stderr } = await run(task("judge", "roboti", "--", word), { cwd });
    assertEquals(code, 2);
    assertStringIncludes(stderr, message);
  }
});

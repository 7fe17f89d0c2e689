// `deno task test` runs the TypeScript in the docs. This checks the console output that they show.
import { assertEquals } from "../support/assert.ts";
import { processTest, ROOT, run } from "../support/process.ts";
import { runTask, task, writeFiles } from "../support/tools.ts";

processTest("the README shows what the judge really prints", async (cwd) => {
  const [, line, shown] = /```console\n\$ deno task (.*?)\n(.*?)```/s.exec(
    Deno.readTextFileSync(`${ROOT}README.md`),
  )!;
  // Run from elsewhere, so that the saved case stays out of the project.
  const [name, ...args] = line.replace(
    "tests/",
    `${ROOT}tests/`,
  ).split(" ");
  const { stdout } = await run(task(name, ...args), { cwd });
  const printed = stdout.replaceAll(Deno.execPath(), "deno").replaceAll(
    ROOT,
    "",
  ).replaceAll("--config deno.json ", "");
  const timeless = (text: string) => text.replace(/slowest .*|: on .*? others/g, "");
  assertEquals(timeless(printed), timeless(shown));
});

const CLASS = {
  "ann/main.py": "import board\nboard.play()",
  "ann/board.py": 'def play(): print("kraj 1")',
  "ann/tests/test_board.py": "import board",
  "bob/main.cpp": '#include "board.h"\nint main() { play(); }',
  "bob/include/board.h": "void play();",
  "bob/src/board.cpp": '#include <cstdio>\nvoid play() { std::puts("kraj 1"); }',
  "cara.py": "rows = int(input())",
  "dan.pdf": "",
};

processTest("the class's page shows a real folder, and the table that it gives", async (cwd) => {
  const page = Deno.readTextFileSync(`${ROOT}docs/class.md`);
  const [, tree, line, shown] = /```text\nclass\/\n(.*?)```.*?\$ deno task (.*?)\n(.*?)```/s.exec(
    page,
  )!;
  const files = tree.replace(
    /^ {2}(\S+\/)\n((?: {4}.*\n)+)/gm,
    (_, folder, inside) => inside.replace(/^ +/gm, folder),
  );
  assertEquals(files.trim().split(/\s+/), Object.keys(CLASS));

  writeFiles(`${cwd}/class`, CLASS);
  writeFiles(cwd, { "tests/1.in": "1 2\nIR\n6\n", "tests/2.in": "1 2\nIR\n5\n" });
  const { stdout } = await runTask(line, { cwd });
  const timeless = (text: string) => text.replace(/[\d.]+ s +\d+ MB/g, "").replace(/ +/g, " ");
  assertEquals(timeless(stdout), timeless(shown));
});

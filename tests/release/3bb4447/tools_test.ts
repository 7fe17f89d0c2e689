// What release 3bb4447 added to the tools: a program in several files, and a SKIP for one file.
import { assertEquals, assertMatch } from "../../support/assert.ts";
import { processTest, run } from "../../support/process.ts";
import { assertFields, installedWith } from "../../support/release.ts";
import { writeFiles } from "../../support/tools.ts";

/** What that release's docs/install.md grants. */
const installed = installedWith({
  judge: ["--allow-run", "--allow-read", "--allow-write", "--allow-env=PSModulePath,MSYSTEM"],
});

const FLAGS = "--dir t --shrink-time 0 --time-limit 20 --json";
const TEST = { "t/1.in": "1 2\nIR\n6\n" };
const MAIN = 'require("./game.js");';

processTest("a program in several files has one row, which names them", async (cwd) => {
  writeFiles(cwd, {
    ...TEST,
    "class/anna/main.js": MAIN,
    "class/anna/game.js": 'console.log("kraj 2");',
    "class/boris.zip": "",
  });
  const { code, stdout } = await run(installed(`judge roboti ${FLAGS} --csv m.csv class`), { cwd });
  const [anna, boris, ...others] = JSON.parse(stdout);
  assertEquals([code, anna.uses, boris.verdict, others], [1, ["game.js"], "SKIP", []]);
  assertMatch(Deno.readTextFileSync(`${cwd}/${anna.reportFile}`), /WA on test 1/);
  assertMatch(
    Deno.readTextFileSync(`${cwd}/m.csv`),
    /problem,file,verdict,passed,cases,seconds,megabytes,reason,report\b/,
  );
});

processTest("one file whose part lies elsewhere is SKIP, and exits with 2", async (cwd) => {
  writeFiles(cwd, { ...TEST, "a/main.js": MAIN, "a/old/game.js": "" });
  const { code, stdout } = await run(installed(`judge roboti ${FLAGS} a/main.js`), { cwd });
  assertEquals(code, 2);
  assertFields(stdout, { string: "verdict skip.why skip.text" });
});

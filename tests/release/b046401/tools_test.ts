// What release b046401 added to the tools: flags, fields of --json, and the CSV.
import { assertEquals, assertMatch } from "../../support/assert.ts";
import { processTest, run } from "../../support/process.ts";
import { assertFields, installedWith } from "../../support/release.ts";
import { INPUT, js, mistaken, writeFiles } from "../../support/tools.ts";

/** What that release's docs/install.md grants. */
const installed = installedWith({
  judge: ["--allow-run", "--allow-read", "--allow-write", "--allow-env=PSModulePath,MSYSTEM"],
});

const LOST = "1 2\nIR\n6\n";

processTest("a class has the released flags, fields and columns", async (cwd) => {
  writeFiles(cwd, { "t/1.in": LOST, "class/a.js": "null.a;", "m.csv": "old" });
  const flags = "--dir t --all --jobs 2 --csv m.csv --force --flags=--no-warnings --shrink-time 0";
  const { code, stdout } = await run(installed(`judge roboti ${flags} --json class`), { cwd });
  assertEquals(code, 1);
  assertFields(stdout, {
    string: `0.file 0.reportFile 0.failure.cause.kind 0.failure.cause.text 0.failure.saved.file
      0.failure.saved.output 0.failure.saved.rerun`,
    number: "0.notRun",
  });
  assertMatch(
    Deno.readTextFileSync(`${cwd}/m.csv`),
    /^\ufeff?problem,file,verdict,passed,cases,seconds,megabytes,reason.*\r\nroboti,class\/a\.js,RE,0,1,/,
  );
});

processTest("--json has the released fields for a pattern and a note", async (cwd) => {
  const crashesOnRobots = js(`if (${INPUT}.includes("R")) Deno.exit(1)`);
  writeFiles(cwd, { "a.in": LOST });
  const { stdout } = await run(
    installed("judge roboti --case a.in --time-limit 20 --json --", ...crashesOnRobots),
    { cwd },
  );
  assertFields(stdout, { string: "failure.pattern.text" });

  const line =
    "judge lost_car --variant luogu --rows 1 --cases 0 --shrink-time 0 --time-limit 20 --json --";
  const unpromised = await run(installed(line, ...mistaken("lost_car", "positions-kept")), { cwd });
  assertFields(unpromised.stdout, { string: "notes.0" });
});

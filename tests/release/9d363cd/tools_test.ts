// What release 9d363cd added to the tools: --reports, the folder of a marking, and fields of --json.
import { exists } from "../../../tools/cli/files.ts";
import { assertEquals, assertMatch } from "../../support/assert.ts";
import { processTest, ROOT, run, sample } from "../../support/process.ts";
import { assertFields, installedWith } from "../../support/release.ts";
import { writeFiles } from "../../support/tools.ts";

/** What that release's docs/install.md grants. */
const installed = installedWith({
  judge: ["--allow-run", "--allow-read", "--allow-write", "--allow-env=PSModulePath,MSYSTEM"],
});

processTest("a marking has the released folder, fields and columns", async (cwd) => {
  writeFiles(cwd, {
    "t/in1.txt": "1 2\nIR\n6\n",
    "class/Anna/main.ts": '\nthrow new Error("boom");',
    "class/essay.pdf": "",
  });
  const flags = "--dir t --shrink-time 0 --time-limit 20 --reports out --csv m.csv --json";
  const { code, stdout } = await run(installed(`judge roboti ${flags} class`), { cwd });
  assertEquals(code, 1);
  assertFields(stdout, {
    string: `0.failure.saved.page 0.failure.comparison.kind 0.failure.cause.message
      0.failure.cause.at.file 0.failure.cause.at.code 1.verdict 1.skip.why 1.skip.text`,
    number: "0.failure.cause.at.line",
  });
  for (const name of ["report.txt", "failure-roboti-1.in", "failure-roboti-1.html"]) {
    assertEquals(exists(`${cwd}/out/Anna/main.ts/${name}`), true, name);
  }
  assertMatch(Deno.readTextFileSync(`${cwd}/m.csv`), /,reason,report\b[^]*essay\.pdf,SKIP,,1,/);
});

processTest("the package still exports the three scripts", async () => {
  const { exports } = JSON.parse(Deno.readTextFileSync(`${ROOT}deno.json`));
  assertEquals(Object.keys(exports), [".", "./roboti", "./lost_car", "./station"]);
  const { stdout } = await run(["deno", "run", exports["./roboti"]], {
    input: sample("roboti.in"),
  });
  assertEquals(stdout, sample("roboti.ans"));
});

// Runs side by side: no failure is dropped, and none is of the judge's own making.
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest } from "../support/process.ts";
import { js, judge, sleep, writeFiles } from "../support/tools.ts";

const QUICK = "roboti --dir t --shrink-time 0 --time-limit 20";
const LOST = { "t/1.in": "1 2\nIR\n6\n", "t/2.in": "1 2\nIR\n5\n", "t/3.in": "1 2\nRI\n5\n" };
const WITH_A_LOCK = js(
  `Deno.mkdirSync("lock"); ${sleep(1)} Deno.removeSync("lock"); console.log("kraj 1")`,
);
/** A solution that does something more on its first run alone. */
const once = (code: string) =>
  js(`try { Deno.mkdirSync("once"); ${code} } catch {} console.log("kraj 1")`);

processTest("each run of a source file has a folder of its own", async (cwd) => {
  const script = `const fs = require("fs");
    fs.mkdirSync("scratch");
    fs.mkdirSync(__dirname + "/beside");
    console.log("kraj 1");`;
  writeFiles(cwd, { ...LOST, "a.js": script });
  assertEquals((await judge(cwd, `${QUICK} --jobs 3 a.js`)).verdict, "AC");
});

processTest("a command runs alone, and with --jobs a failure tells of the folder", async (cwd) => {
  writeFiles(cwd, LOST);
  assertEquals((await judge(cwd, QUICK, WITH_A_LOCK)).verdict, "AC");
  const { verdict, notes } = await judge(cwd, `${QUICK} --jobs 3`, WITH_A_LOCK);
  assertEquals(verdict, "RE");
  assertStringIncludes(notes.join(), "shared your folder, 3 at a time");
});

for (const [verdict, code] of [["WA", 0], ["RE", 3]]) {
  processTest(`a ${verdict} that does not come again counts, and is shown`, async (cwd) => {
    writeFiles(cwd, LOST);
    const command = once(`console.log("seen once"); Deno.exit(${code})`);
    const report = await judge(cwd, "roboti --dir t --time-limit 20 --jobs 3", command);
    const { cause, given } = report.failure!;
    assertEquals([report.verdict, cause!.kind, given], [verdict, "unsteady", "seen once\n"]);
  });
}

processTest("a time-out that passes alone is AC, with a note", async (cwd) => {
  writeFiles(cwd, LOST);
  const command = once(sleep(60));
  const { verdict, notes } = await judge(cwd, "roboti --dir t --time-limit 2 --jobs 3", command);
  assertEquals(verdict, "AC");
  assertMatch(notes[0], /timed out on t.\d\.in beside other runs, and passed that case alone/);
});

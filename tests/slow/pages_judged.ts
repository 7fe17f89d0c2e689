// The page that the judge writes says what the terminal says, and no more.
import { basename } from "node:path";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { stepOf, textOf, withFile } from "../support/browser.ts";
import { sized } from "../support/drawing.ts";
import { processTest, ROOT, run, sample } from "../support/process.ts";
import { AS_IT_IS, failing, sh, task, watchFailure, writeFiles } from "../support/tools.ts";

const LOST = "1 2\nIR\n6\n";
const CROWD = `${sized(["I.", "..", ...Array(38).fill("")].map((row) => row.padEnd(40, "R")))}5\n`;

/** The case that a solution is given, where it passes its problem's sample. */
const CASES: Record<string, string> = {
  "lost_car_carry.cpp": `1 65\n${".".repeat(63)}*.\n1\nE\n`,
  "lost_car_no_route.cpp": "1 1\n*\n1\nE\n",
  "roboti_1005_robots.cpp": CROWD,
  "roboti_short_array.cpp": CROWD,
  "roboti_no_kraj.py": LOST,
  "roboti_stale_counts.cpp": "1 5\nI..RR\n55\n",
};

processTest("the page has the terminal's words, for every failing solution", async (cwd) => {
  const printed = new Map<string, string>();
  for (const { name } of Deno.readDirSync(`${ROOT}tests/solutions/failing`)) {
    const problem = /^(lost_car|station)/.exec(name)?.[0] ?? "roboti";
    writeFiles(cwd, { [`${name}/a.in`]: CASES[name] ?? sample(`${problem}.in`) });
    const limit = name.startsWith("station") ? "0.5" : "20";
    const line = task("judge", problem, ...AS_IT_IS.split(" "), "--time-limit", limit);
    const { stdout } = await run([...line, failing(name)], { cwd: `${cwd}/${name}` });
    const page = /Watch it.*\n +(.*)/.exec(stdout)?.[1];
    // A CE has no case, and some are right on a small one.
    if (page) printed.set(`${cwd}/${name}/${page}`, stdout);
    else assertMatch(stdout, /^(AC|CE): /m, name);
  }
  assert(printed.size >= 16, `${printed.size} pages`);

  await withFile([...printed.keys()][0], {}, async (page) => {
    for (const [path, stdout] of printed) {
      await page.goto(`file://${path}`);
      await page.waitForSelector("#counter:not(:empty)");
      const summary = await textOf(page, "summary");
      const [head] = stdout.split("\n\n");
      assertEquals(summary.slice(0, head.length), head, basename(path));
      assertEquals(summary.split("\n").filter((line) => !stdout.includes(line)), []);
    }
  });
});

for (
  const [what, problem, input, script, summary] of [
    [
      "a crash while printing",
      "lost_car",
      "3 2\n*.\n..\n..\n1\nS\n",
      "printf '..\\n*'; exit 3",
      /^RE on a.in: exit code 3\nIts output stops in row 2, after column 1\. All .* is right\. Output .*$/,
    ],
    ["no output", "roboti", LOST, "true", /^WA on a.in: .*"kraj 1", found no output/],
    ["an endless output", "roboti", LOST, "yes", /^WA on a.in: the output goes on past/],
    [
      "a debug line",
      "lost_car",
      "1 5\n*....\n1\nE\n",
      "echo K = 1; echo '.****'",
      /^WA on a.in: found extra output before the right answer: "K = 1"/,
    ],
  ] as const
) {
  processTest(`${what} is told at the last step, and marks no cell`, async (cwd) => {
    writeFiles(cwd, { "a.in": input });
    await withFile(
      await watchFailure(cwd, `${problem} ${AS_IT_IS}`, sh(script)),
      {},
      async (page) => {
        assertMatch(await textOf(page, "summary"), summary);
        assertEquals([await stepOf(page), await page.isHidden("#differences")], [1, true]);
      },
    );
  });
}

processTest("a case that is too large for a page gets a word in its place", async (cwd) => {
  const road = `${".".repeat(2100)}\n`;
  writeFiles(cwd, { "a.in": `2100 2100\n*${road.repeat(2100).slice(1)}1\nE\n` });
  const { stdout } = await run(task("judge", "lost_car", ...AS_IT_IS.split(" "), "--", "true"), {
    cwd,
  });
  assertMatch(stdout, /too large for a page/);
  assertEquals([...Deno.readDirSync(cwd)].filter(({ name }) => name.endsWith(".html")), []);
});

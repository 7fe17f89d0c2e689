// One pass through each problem's page in Firefox, which Playwright cannot drive.
import puppeteer from "npm:puppeteer-core@26.3.0";
import { assertEquals, assertMatch } from "../support/assert.ts";
import { processTest, run, sample } from "../support/process.ts";
import { mistaken, sh, watchFailure, writeFiles } from "../support/tools.ts";

const FAILURES = {
  roboti: ["third-robot-survives", /third robot survives/, /a robot is extra/],
  lost_car: ["repeats-ignored", /repeated command is ignored/, /a star is extra.* No star/],
  station: ["numbered-from-zero", /You answered/, /That is row 1, column 1/],
} as const;

for (const [problem, [mistake, summary, note]] of Object.entries(FAILURES)) {
  processTest(
    `in Firefox, a ${problem} failure is shown, stepped, picked, reloaded and replaced`,
    async (cwd) => {
      const inputs: Record<string, string> = {
        roboti: "3 3\nR..\nR.I\nR..\n5\n",
        lost_car: "1 3\n*..\n2\nE E\n",
        station: sample("station.in"),
      };
      writeFiles(cwd, { "a.in": inputs[problem] });
      const path = await watchFailure(
        cwd,
        `${problem} --case a.in --shrink-time 0`,
        mistaken(problem, mistake),
      );
      const found = await run(sh("command -v firefox-esr || command -v firefox"));
      const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: found.stdout.trim(),
      });
      try {
        const page = await browser.newPage();
        const errors: unknown[] = [];
        page.on("pageerror", (error) => errors.push(error));
        const text = (id: string) => page.$eval(`#${id}`, (element) => element.textContent!);
        await page.goto(`file://${path}`);
        await page.waitForSelector("#counter:not(:empty)");
        assertMatch(await text("summary"), summary);
        if (problem === "station") {
          await page.focus("#board");
          await page.keyboard.press("ArrowDown");
        }
        assertMatch(await text("note"), note);

        const last = parseInt(await text("counter"));
        await page.click("#back");
        await page.reload();
        await page.waitForSelector("#counter:not(:empty)");
        assertEquals(parseInt(await text("counter")), last - 1);

        await page.click("#open");
        await page.type("#input", "1 2 IR 6");
        await page.click("#show");
        await page.waitForSelector("#paste:not([open])");
        assertEquals([await text("title"), errors], ["roboti", []]);
      } finally {
        await browser.close();
      }
    },
  );
}

// "Open…" loses nothing, and guesses nothing.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { drop, type Page, textOf, withPage } from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { writeFiles } from "../support/tools.ts";

const GAME = "1 2\nIR\n6\n";

const onSample = (cwd: string, body: (page: Page) => Promise<void>) =>
  withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, body);
const filesIn = (page: Page, box: string) => page.locator(`#${box}-box .name`).allTextContents();

processTest(
  "a box keeps its text through the file picker, Esc, Cancel, a reload and Show",
  async (cwd) => {
    await onSample(cwd, async (page) => {
      await page.click("#open");
      await page.fill("#input", GAME);
      await page.fill("#attempt", "kraj 1");
      await page.dispatchEvent("#input-file", "cancel", { bubbles: true });
      assert(await page.isVisible("#paste"));
      const closings = [
        () => page.keyboard.press("Escape"),
        () => page.click("#cancel"),
        () => page.reload().then(() => page.waitForSelector("#counter:not(:empty)")),
        () => page.click("#show"),
      ];
      for (const close of closings) {
        await close();
        await page.click("#open");
        assertEquals([await page.inputValue("#input"), await page.inputValue("#attempt")], [
          GAME,
          "kraj 1",
        ]);
      }
      assertEquals(await textOf(page, "summary"), "Your output is right.");
    });
  },
);

processTest("a file that is no good input waits in sight, and can be moved", async (cwd) => {
  await onSample(cwd, async (page) => {
    await page.click("#open");
    await page.fill("#attempt", "kraj 1");
    await page.click("#cancel");
    await drop(page, { "in.txt": "Input\n2 2\nI?\nR.\n6\n" });
    assertMatch(await page.innerText(".card"), /in\.txt is used[^]*I\?/);
    assert(await page.isHidden("#comparison"), "it was judged");
    await page.click(".move");
    await page.click("#show");
    assertStringIncludes(await textOf(page, "refusal"), "roboti: line 3, column 2");
    await page.click(".remove");
    assertEquals([await filesIn(page, "input"), await page.inputValue("#attempt")], [[], "kraj 1"]);
  });
});

processTest("an output and then an input are both kept, and wait for Show", async (cwd) => {
  await onSample(cwd, async (page) => {
    await drop(page, { "out.txt": "kraj 1" });
    await drop(page, { "in.txt": GAME });
    assertEquals(await textOf(page, "about"), "5×8");
    await drop(page, { "other.txt": "kraj 2", "out.txt": "kraj 1" });
    await page.click("#show");
    assertStringIncludes(await textOf(page, "refusal"), "found 2 files as the output");
    await page.click(".card:has-text('other.txt') .remove");
    await page.click("#show");
    assertEquals(await textOf(page, "about"), "1×2, with out.txt");
    await page.reload();
    await page.waitForSelector("#summary:text-is('Your output is right.')");
    assertEquals(await filesIn(page, "attempt"), ["out.txt"]);
  });
});

processTest("a good input alone is shown at once; a file is read when it is given", async (cwd) => {
  await onSample(cwd, async (page) => {
    await drop(page, { "in.txt": GAME });
    assertEquals([await textOf(page, "about"), await page.isVisible("#paste")], ["1×2", false]);
    writeFiles(cwd, { "out.txt": "kraj 1" });
    await page.click("#open");
    await page.setInputFiles("#attempt-file", `${cwd}/out.txt`);
    await page.waitForSelector("#attempt-box .card");
    writeFiles(cwd, { "out.txt": "saved again" });
    await page.click("#show");
    assertEquals(await textOf(page, "summary"), "Your output is right.");
  });
});

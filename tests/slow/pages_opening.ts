// "Open…" loses nothing, and guesses nothing.
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { drop, type Page, textOf, withPage } from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { runTask, writeFiles } from "../support/tools.ts";

const GAME = "1 2\nIR\n6\n";

const onSample = (cwd: string, body: (page: Page) => Promise<void>) =>
  withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, body);
const filesIn = (page: Page, box: string) =>
  page.locator(`#${box}-box .card:not([hidden]) .name`).allTextContents();
const typedIn = (page: Page) =>
  Promise.all(["#input", "#attempt"].map((id) => page.inputValue(id)));
const putBack = (page: Page, words: string) => page.click(`#shelf li:has-text('${words}') button`);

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

processTest(
  "a good input is the input wherever it is dropped, and a faulty one is no output",
  async (cwd) => {
    await withPage({ cwd, args: ["station"], input: sample("station.in") }, async (page) => {
      const faulty = sample("roboti.in").replace("I", "?");
      await drop(page, { "faulty.txt": faulty });
      assertMatch(await textOf(page, "refusal"), /^roboti: line \d+, column \d+: found "\?"/);
      await page.click("#input-box .remove");

      const noSizes = sample("lost_car.in").replace(/.*\n/, "");
      for (
        const text of [
          faulty,
          `Input:\n${faulty}`,
          sample("roboti.in"),
          sample("lost_car.in"),
          noSizes,
        ]
      ) {
        await page.fill("#attempt", text);
        await page.click("#show");
        assertMatch(
          await textOf(page, "refusal"),
          /holds an input for (roboti|lost_car), and not an output for station/,
        );
        assert(await page.isHidden("#comparison"), "it was judged");
      }

      await drop(page, { "good.txt": sample("roboti.in") }, "#attempt-box");
      await drop(page, { "out.txt": sample("roboti.ans") });
      assertEquals([await filesIn(page, "input"), await filesIn(page, "attempt")], [["good.txt"], [
        "out.txt",
      ]]);
      assertEquals(/\bnot\b|found/.exec(await page.innerText("#attempt-box")), null);
      assert(await page.isHidden("#refusal"));
    });
  },
);

processTest("typing in one box leaves the other alone", async (cwd) => {
  await onSample(cwd, async (page) => {
    await page.click("#open");
    await page.fill("#attempt", "kraj 1");
    await page.click("#show");
    await page.click("#open");
    await page.press("#input", "Space");
    await page.press("#input", "Backspace");
    await page.fill("#input", GAME);
    assertEquals(await typedIn(page), [GAME, "kraj 1"]);
  });
});

processTest(
  "whatever leaves a box is named, and can be put back, also after a reload",
  async (cwd) => {
    await onSample(cwd, async (page) => {
      await page.click("#open");
      await page.fill("#input", GAME);
      await page.fill("#attempt", "kraj 1");
      await drop(page, { "a.txt": "kraj 2" });
      await page.fill("#attempt", "kraj 3");
      await page.click("#own");
      assertEquals(await textOf(page, "open"), "Open… (4 set aside)");

      await page.reload();
      await page.waitForSelector("#counter:not(:empty)");
      await page.click("#open");
      assertEquals(await page.locator("#shelf span").allTextContents(), [
        'The output "kraj 3" is set aside.',
        'The input "1 2 IR 6" is set aside.',
        "The output a.txt is set aside.",
        'The output "kraj 1" is set aside.',
      ]);
      await putBack(page, "a.txt");
      assertEquals(await filesIn(page, "attempt"), ["a.txt"]);
      for (const words of ["IR", "kraj 1"]) await putBack(page, words);
      assertEquals([await typedIn(page), await page.locator("#shelf li").count()], [[
        GAME,
        "kraj 1",
      ], 2]);
    });
  },
);

processTest("an output and then an input are both kept, and wait for Show", async (cwd) => {
  await onSample(cwd, async (page) => {
    await drop(page, { "out.txt": "kraj 1" });
    await drop(page, { "in.txt": GAME });
    assertEquals(await textOf(page, "about"), "5×8");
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

processTest("an output with a debug line of numbers is still an output", async (cwd) => {
  await onSample(cwd, async (page) => {
    const board = sample("roboti.ans");
    for (const [i, text] of [`${board}3\n`, `2 4 1\n${board}`].entries()) {
      await drop(page, { [`${i}.out`]: text });
      await page.click("#show");
      assertMatch(await textOf(page, "summary"), /^Your output is wrong/);
    }
  });
});

processTest("Show is in sight on a small screen, when both boxes hold a file", async (cwd) => {
  const screen = { viewport: { width: 360, height: 640 } };
  await withPage({ cwd, args: ["roboti"], input: GAME, screen }, async (page) => {
    await drop(page, { "a.in": sample("roboti.in"), "a.out": sample("roboti.ans") });
    const { y, height } = (await page.locator("#show").boundingBox())!;
    assert(y + height <= 640, `it is at ${y}`);
  });
});

processTest("a typed text is kept when the page is written again", async (cwd) => {
  await onSample(cwd, async (page) => {
    await page.click("#open");
    await page.fill("#attempt", "kraj 1");
    await runTask("replay roboti --html page.html --force", { cwd, input: GAME });
    await page.reload().then(() => page.waitForSelector("#counter:not(:empty)"));
    assertEquals(await typedIn(page), ["", "kraj 1"]);
  });
});

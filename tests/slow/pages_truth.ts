// The page says only what is true, takes what a student has, and can be followed.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import {
  drop,
  type Page,
  paintedIn,
  pickByForm,
  stepOf,
  textOf,
  withFile,
  withPage,
} from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { TWO_PAIRS } from "../support/station.ts";
import { AS_IT_IS, watchFailure, writeFiles } from "../support/tools.ts";

const summaryHas = (page: Page, text: string) =>
  page.waitForSelector(`#summary:has-text("${text}")`);
const onSample = (cwd: string, body: (page: Page) => Promise<void>) =>
  withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, body);

processTest(
  "the judge's verdict and cause come first, and one case gives no more than a guess",
  async (cwd) => {
    writeFiles(cwd, {
      "a.in": "1 2\nIR\n6\n",
      "a.ts": "console.log('kraj 1');\nthrow new Error('<b>boom');",
    });
    await withFile(await watchFailure(cwd, `roboti ${AS_IT_IS} a.ts`, []), {}, async (page) => {
      assertEquals((await textOf(page, "summary")).split("\n"), [
        "RE on a.in: exit code 1",
        "Your output is right.",
        "a.ts:2: Error: <b>boom",
        "    throw new Error('<b>boom');",
      ]);
      await drop(page, { "out.txt": "kraj 0" });
      await page.click("#show");
      await summaryHas(page, "may be that the move that loses is not counted");
      assert(!/RE on|Count the moves/.test(await textOf(page, "summary")));
      assert(await page.isHidden("#link"), "there is no move 0");
    });
  },
);

processTest("it takes a student's files, whatever their names", async (cwd) => {
  await onSample(cwd, async (page) => {
    const show = async (files: Record<string, string>) => {
      await page.click("#open");
      for (const old of await page.locator("#attempt-box .remove:visible").all()) await old.click();
      await drop(page, files);
      await page.click("#show");
    };
    await show({ "b.txt": ".*\n", "a.txt": "1 2\n*.\n1\nE\n" });
    await summaryHas(page, "Your output is right");
    await show({ "station.ans": "Answer 13 10\n", "station.in": sample("station.in") });
    await summaryHas(page, "Your answer is right. This file has answers alone");
    await show({ "out.txt": "MoveRobot E\nAnswer 14 15\n" });
    await summaryHas(page, "cells 14 and 15 touch");
    assertStringIncludes(await textOf(page, "caption"), "jumps to 10");
    await show({ "in.txt": TWO_PAIRS, "mine.txt": "MoveRobot E\nAnswer 7 9\nAnswer 17 20\n" });
    await summaryHas(page, "7–9 (right), 17–20 (wrong)");
    assertMatch(await pickByForm(page, 3, 3), /a right pair\. Its twin is cell 9\./);
    assertMatch(
      await pickByForm(page, 5, 3),
      /a wrong pair\. Its twin is cell 19\. You paired it with cell 20\./,
    );
  });
});

processTest("a bad input gets the message of its own problem, or a question", async (cwd) => {
  await onSample(cwd, async (page) => {
    await page.click("#open");
    for (
      const [input, start] of [
        ["2 2\n..\n.R\n5\n", "roboti: line 2, column 1: found no start"],
        ["2 2\n..\n..\n56\n", "roboti: line 2"],
        ["2 2\n..\n..\n1\nE\n", "lost_car: line 2, column 1: found no start"],
        [sample("station.in").replace("7 8 1", "7 16 1"), "station: line 1, column 3"],
        ["5 5 1\n", "station: line 1, column 1"],
        [sample("station.in").replace("7 8 1", "7 8"), "station: line 1, column 4"],
        ["2 2\n", "This is not a good input. Which problem"],
      ]
    ) {
      await page.fill("#input", input);
      await page.click("#show");
      await page.waitForSelector(`#refusal:has-text("${start}")`);
    }
  });
});

processTest(
  "One command back stays in its place, and its text is wide, at each width",
  async (cwd) => {
    const input = "3 5\n..X..\n*.X..\n..X..\n3\nN S N\n";
    await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
      for (const width of [390, 768, 1280]) {
        await page.setViewportSize({ width, height: 900 });
        await page.click("#last");
        await pickByForm(page, 1, 5);
        const place = await page.locator("#earlier").boundingBox();
        await page.click("#earlier");
        await page.keyboard.press("Enter");
        assertEquals([await stepOf(page), await page.locator("#earlier").boundingBox()], [
          1,
          place,
        ]);
        assert((await page.locator("#note").boundingBox())!.width > width / 2);
      }
      await page.press("#row", "Escape");
      assertEquals([await page.inputValue("#row"), await textOf(page, "note")], [
        "",
        "Pick a cell to see why it is a star, or why not.",
      ]);
    });
  },
);

processTest(
  "an extra robot tells who met, over its explosion; after a reload no difference is skipped",
  async (cwd) => {
    writeFiles(cwd, { out: ".....\n.R..I\n....R\n" });
    await withPage({
      cwd,
      args: ["roboti", "--output", "out"],
      input: "3 5\nR....\n....I\nR....\n5\n",
    }, async (page) => {
      assertMatch(
        await textOf(page, "note"),
        /at an explosion.*2 robots meet .*one from row 1, column 1; one from row 3, column 1/,
      );
      assertEquals(
        await paintedIn(page, { rows: 3, columns: 5, cells: new Uint8Array() }, "glow"),
        [6],
      );
      await page.click("#back");
      await page.reload();
      await page.click("#next-difference");
      assertEquals(await textOf(page, "difference"), "1 of 2");
    });
  },
);

processTest(
  "at 1000×1000, neighbouring stars are seen, and a picked cell comes into view",
  async (cwd) => {
    const road = `${".".repeat(1000)}\n`;
    const middle = "*...X".padStart(505, ".").padEnd(1000, ".");
    const input = `1000 1000\n${road.repeat(500)}${middle}\n${road.repeat(499)}1\nE\n`;
    await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
      await page.click("#last");
      const amber = await page.evaluate<number>(`{
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 2] < 90).length;
    }`);
      assert(amber >= 10, `${amber} pixels`);
      await pickByForm(page, 900, 200);
      await page.click("#board");
      assertEquals([await page.inputValue("#row"), await page.inputValue("#column")], [
        "900",
        "200",
      ]);
    });
  },
);

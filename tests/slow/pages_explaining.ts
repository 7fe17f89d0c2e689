// What went wrong and why, in Chromium, on the page that the judge writes.
import { Buffer } from "node:buffer";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import {
  changeFrom,
  pickByForm,
  picture,
  slideTo,
  stepOf,
  textOf,
  withFile,
  withPage,
} from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { TWO_PAIRS } from "../support/station.ts";
import { AS_IT_IS, mistaken, sh, watchFailure, writeFiles } from "../support/tools.ts";

const TOWN = `4 4
*...
.X..
....
..X.
2
E S
`;

processTest(
  "the page opens on the difference, with its count and the mistake's name",
  async (cwd) => {
    writeFiles(cwd, { "a.in": TOWN });
    await withFile(
      await watchFailure(cwd, `lost_car ${AS_IT_IS}`, mistaken("lost_car", "always-slides")),
      {},
      async (page) => {
        assertEquals(await stepOf(page), 2);
        assertMatch(
          await textOf(page, "summary"),
          /^WA on a\.in: row 2, .*\nWrong in 4 cells: 4 missing\.\n.* always slides/,
        );
        assertMatch(
          await textOf(page, "note"),
          /a star is missing.* One route .* to row 2, column 3/,
        );
        await page.click("#previous-difference");
        assertEquals(await textOf(page, "difference"), "4 of 4");
        assertStringIncludes(await textOf(page, "note"), "row 3, column 4");
      },
    );
  },
);

processTest(
  "a full-size town with an output is at most 2 MiB, and jumps from one difference to the next",
  async (cwd) => {
    const input = PROBLEMS.lost_car.generate(new Random(5), { shape: "worst" });
    const right = PROBLEMS.lost_car.answer(input);
    const [star, road] = [right.indexOf("*", 300_000), right.indexOf(".", 800_000)];
    writeFiles(cwd, {
      "a.in": input,
      "out": `${right.slice(0, star)}.${right.slice(star + 1, road)}*${right.slice(road + 1)}`,
    });
    const path = await watchFailure(cwd, `lost_car ${AS_IT_IS}`, ["cat", "out"]);
    assert(Deno.statSync(path).size <= 2 * 2 ** 20);
    await withFile(path, { colorScheme: "dark" }, async (page) => {
      assertStringIncludes(await textOf(page, "summary"), "1 missing, 1 extra");
      // The view is centred on the cell, where a click finds it again.
      await page.click("#board");
      assertStringIncludes(await textOf(page, "note"), `row ${Math.floor(star / 1001) + 1}, `);
      await page.click("#next-difference");
      const column = road % 1001 + 1;
      assertMatch(
        await textOf(page, "note"),
        new RegExp(
          `a star is extra.* No star at row ${Math.floor(road / 1001) + 1}, column ${column}:`,
        ),
      );
    });
  },
);

processTest(
  "a wrong kraj leads to its move, and an output that is no board stays text",
  async (cwd) => {
    writeFiles(cwd, { "a.in": "1 4\nI..R\n555\n" });
    await withFile(
      await watchFailure(cwd, `roboti ${AS_IT_IS}`, ["echo", "kraj 2"]),
      {},
      async (page) => {
        assertStringIncludes(
          await textOf(page, "summary"),
          "wanted the game lost at move 3, found it lost at move 2",
        );
        assertEquals(await stepOf(page), 3);
        await page.click("#link");
        assertEquals(await stepOf(page), 2);
      },
    );
    await withFile(
      await watchFailure(cwd, `roboti ${AS_IT_IS}`, ["echo", "<b>é</script>"]),
      {},
      async (page) => {
        assertEquals([
          await page.innerText("#given"),
          await page.innerText("#wanted"),
          await page.locator("b").count(),
        ], ["<b>é</script>\n^", "kraj 3\n^", 0]);
      },
    );
  },
);

processTest(
  "a failed transcript opens on the failure, and leads to the move that rules out the answer",
  async (cwd) => {
    writeFiles(cwd, { "a.in": TWO_PAIRS });
    const solution = sh(
      "for way in S E E E N; do echo MoveRobot $way; done; echo Answer 7 17; echo Answer 9 19",
    );
    await withFile(await watchFailure(cwd, `station ${AS_IT_IS}`, solution), {}, async (page) => {
      assertEquals(await stepOf(page), 5);
      assertStringIncludes(
        await textOf(page, "summary"),
        "You answered 7–17 (wrong), 9–19 (wrong).",
      );
      assertMatch(await pickByForm(page, 5, 5), /cell 19: .*hidden teleport.*answered teleport/);
      await page.click("#link");
      assertEquals(await stepOf(page), 3);
    });
  },
);

processTest(
  "a cell with no star gets its cause, and the cells behind it can be asked in turn",
  async (cwd) => {
    await withPage({ cwd, args: ["lost_car"], input: TOWN }, async (page) => {
      await page.click("#last");
      assertEquals(
        await pickByForm(page, 4, 2),
        "No star at row 4, column 2: command 2 is south, and just before it the car could not be north of this cell, up to the obstacle at row 2.",
      );
      assertStringIncludes(await pickByForm(page, 3, 1), "up to the edge of the town");
      await page.click("#earlier");
      assertEquals(await stepOf(page), 1);
      assertStringIncludes(
        await textOf(page, "note"),
        "No star at row 2, column 1: command 1 is east, and directly west of this cell is the edge",
      );
      await page.click("#next-cell");
      assertStringIncludes(await textOf(page, "note"), "No star at row 1, column 1");
    });
  },
);

processTest("a route belongs to its step, and stepping back follows it", async (cwd) => {
  await withPage({ cwd, args: ["lost_car"], input: TOWN }, async (page) => {
    await page.click("#last");
    const bare = await picture(page);
    await page.click("#back");
    assertStringIncludes(await pickByForm(page, 1, 3), "E 2.");
    await page.click("#next");
    assertEquals([await textOf(page, "note"), await picture(page) === bare], [
      "Pick a cell to see why it is a star, or why not.",
      true,
    ]);
    await pickByForm(page, 4, 4);
    await page.click("#back");
    assertStringIncludes(await textOf(page, "note"), "Leg 1 of 2 is E 3, to row 1, column 4.");
  });
});

processTest(
  "Tab and the arrows pick a robot, which tells its life; Space presses the focused button",
  async (cwd) => {
    await withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, async (page) => {
      await page.focus("#zoom-in");
      for (const key of ["Tab", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) {
        await page.keyboard.press(key);
      }
      assertEquals(
        await page.textContent("[aria-live=polite]#note"),
        "This robot began at row 3, column 1, and it explodes at row 3, column 2, on move 1.",
      );
      await page.focus("#next");
      await page.keyboard.press(" ");
      assertEquals([await stepOf(page), await textOf(page, "play")], [1, "Play"]);
    });
  },
);

processTest(
  "the panel takes any case, keeps the last good one, and a reload keeps the map and the step",
  async (cwd) => {
    await withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, async (page) => {
      const paste = async (input: string, attempt = "") => {
        if (!await page.isVisible("#paste")) await page.click("#open");
        await page.fill("#input", input);
        await page.fill("#attempt", attempt);
        await page.click("#show");
      };
      await paste(TOWN, "....\n");
      assertStringIncludes(await textOf(page, "summary"), "wanted 4 rows of 4 cells, found 1 row");
      await paste(TOWN.replace("..X.", "..<b>"));
      assertStringIncludes(await textOf(page, "refusal"), 'lost_car: line 5, column 3: found "<"');
      assertEquals([await textOf(page, "title"), await stepOf(page)], ["lost_car", 2]);

      await page.setInputFiles("#input-file", {
        name: "big.in",
        mimeType: "text/plain",
        buffer: Buffer.from(`2100 2100\n*${`${".".repeat(2100)}\n`.repeat(2100).slice(1)}1\nE\n`),
      });
      await page.waitForSelector(".card:has-text('big.in')");
      await page.click("#show");
      await page.waitForSelector("#refusal:has-text('too large to show')");

      await paste(sample("station.in").replace("0 0 0\n", TWO_PAIRS));
      await page.selectOption("#map", { index: 1 });
      await slideTo(page, 2);
      await page.reload();
      await page.waitForSelector("#title:text-is('station')");
      assertEquals([await page.inputValue("#map"), await stepOf(page)], ["Map 2 of 2", 2]);

      await page.evaluate(`{
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["kraj 1"], "1.output"));
      dataTransfer.items.add(new File(["1 2\\nIR\\n6"], "1.in"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }`);
      await page.click("#show");
      await page.waitForSelector("#summary:text-is('Your output is right.')");
      await page.click("#open");
      await page.click("#own");
      assertEquals(await textOf(page, "about"), "5×8");
    });
  },
);

processTest("the zoom and the middle cell survive a resize", async (cwd) => {
  const input = PROBLEMS.roboti.generate(new Random(1), { shape: "worst" });
  await withPage({ cwd, args: ["roboti"], input }, async (page) => {
    for (const key of ["+", "+", "+", "Shift+ArrowLeft", "Shift+ArrowUp"]) {
      await page.keyboard.press(key);
    }
    const cellAt = async (right: number) => {
      const { width, height } = (await page.locator("#board").boundingBox())!;
      await page.click("#board", { position: { x: width / 2 + right, y: height / 2 } });
      return [await page.inputValue("#row"), await page.inputValue("#column")];
    };
    const before = [await cellAt(0), await cellAt(200)];
    const drawn = await picture(page);
    await page.setViewportSize({ width: 800, height: 700 });
    await changeFrom(page, drawn);
    assertEquals([await cellAt(0), await cellAt(200)], before);
  });
});

processTest(
  "at 320×568 the summary is whole, and with none the caption is on the screen",
  async (cwd) => {
    writeFiles(cwd, {
      board: sample("roboti.ans").replace("R", "."),
      words: "no board\n".repeat(20),
      wrong: sample("station.interaction").replace("10 13", "9 13"),
    });
    for (
      const args of [
        ["lost_car"],
        ["roboti", "--output", "board"],
        ["roboti", "--output", "words"],
        [
          "station",
          "--transcript",
          "wrong",
        ],
      ]
    ) {
      await withPage({
        cwd,
        args,
        input: sample(`${args[0]}.in`),
        screen: { viewport: { width: 320, height: 568 } },
      }, async (page) => {
        const { y, height } = (await page.locator("#caption").boundingBox())!;
        assert(args.length > 1 || y + height <= 568, `${args}: ${y + height}`);
        assert(await page.locator("#summary").evaluate((p) => p.scrollHeight <= p.clientHeight));
        assertEquals(await page.evaluate("document.documentElement.scrollWidth"), 320);
      });
    }
  },
);

// The page opens on the difference, on any screen, and judges only what it was given.
import { decode } from "../../lib/text.ts";
import { FILMS } from "../../tools/problems/films.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { Random } from "../../tools/kit/random.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import {
  drop,
  type Page,
  pickByForm,
  slideTo,
  textOf,
  withFile,
  withPage,
} from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { TWO_PAIRS } from "../support/station.ts";
import { AS_IT_IS, runTask, sh, watchFailure, writeFiles } from "../support/tools.ts";

const PHONE = { viewport: { width: 360, height: 740 } };
const GAME = "1 2\nIR\n6\n";

const onSample = (cwd: string, body: (page: Page) => Promise<void>) =>
  withPage({ cwd, args: ["roboti"], input: sample("roboti.in") }, body);
const widthOf = (page: Page) => page.evaluate<number>("document.documentElement.scrollWidth");

/** How many pixels of the board have one of the page's colours. */
const pixelsIn = (page: Page, colour: string) =>
  page.evaluate<number>(`{
    const rgb = getComputedStyle(board).getPropertyValue("--${colour}").match(/\\w\\w/g).map((part) => parseInt(part, 16));
    const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
    data.filter((_, i) => i % 4 === 0 && rgb.every((part, j) => Math.abs(data[i + j] - part) < 60)).length;
  }`);

processTest(
  "a far difference is in the terminal's window, and in sight on a phone",
  async (cwd) => {
    const road = `${".".repeat(150)}\n`;
    writeFiles(cwd, {
      "a.in": `50 150\n*${road.repeat(50).slice(1)}1\nW\n`,
      "out": `${road.repeat(40)}${".".repeat(100)}\n${road.repeat(9)}`,
      "a.sh": `cat out; echo "<b>${"long".repeat(90)}" >&2`,
    });
    const { stdout } = await runTask(`judge lost_car ${AS_IT_IS} -- sh a.sh`, { cwd });
    await withFile(`${cwd}/failure-lost_car-1.html`, PHONE, async (page) => {
      const [wanted, given] = [await textOf(page, "wanted"), await textOf(page, "given")];
      assert(wanted !== given);
      for (const text of [wanted, given]) {
        assertStringIncludes(stdout, `(around line 41, column 101):\n${text.replace(/^/gm, "  ")}`);
      }
      assertMatch(await page.innerText("#stderr"), /^<b>long/);
      assert(await page.isVisible("#given"));
      const isCaretInSight = await page.evaluate(`{
      const [range, at] = [new Range(), given.textContent.indexOf("^")];
      range.setStart(given.firstChild, at);
      range.setEnd(given.firstChild, at + 1);
      const [caret, box] = [range, given].map((each) => each.getBoundingClientRect());
      caret.left >= box.left && caret.right <= box.right && caret.bottom <= box.bottom;
    }`);
      assertEquals([isCaretInSight, await widthOf(page)], [true, 360]);
      await drop(page, { [`${"name".repeat(40)}.txt`]: road });
      assert(await page.evaluate("paste.scrollWidth <= paste.clientWidth"));
      await page.click("#show");
      assertEquals(await widthOf(page), 360);
    });
  },
);

processTest("a stopped output has its printed cells marked, with both symbols", async (cwd) => {
  writeFiles(cwd, { "a.in": "3 2\n*.\n..\n..\n1\nS\n" });
  const path = await watchFailure(cwd, `lost_car ${AS_IT_IS}`, sh("echo .X; exit 3"));
  await withFile(path, {}, async (page) => {
    assertEquals(await textOf(page, "difference"), "1 of 1");
    assertStringIncludes(await textOf(page, "note"), 'is "X", and the right one is "."');
  });
});

processTest("an old output is not judged against a new input unasked", async (cwd) => {
  await onSample(cwd, async (page) => {
    await page.click("#open");
    await page.selectOption("#problem", "roboti");
    await page.fill("#input", GAME);
    await page.fill("#attempt", "kraj 1");
    await page.click("#show");
    await drop(page, { "in.txt": sample("lost_car.in") });
    assertEquals(
      [
        await textOf(page, "about"),
        await page.isVisible("#paste"),
        await page.inputValue("#problem"),
      ],
      ["1×2, with pasted text", true, ""],
    );

    await page.click("#own");
    await drop(page, { "out.txt": sample("roboti.ans") });
    await page.click("#show");
    assertEquals(await textOf(page, "summary"), "Your output is right.");
  });
});

processTest(
  "station names the line with a typo or a debug text, and shows the right ones",
  async (cwd) => {
    await withPage({ cwd, args: ["station"], input: TWO_PAIRS }, async (page) => {
      for (
        const [answers, summary] of [
          [
            "Answer 7 9\nAnswr 17 19\n",
            /found "Answr 17 19".* line 2\. You answered 7–9 \(right\)/,
          ],
          ["7 9\n\n17 l9\n", /found "17 l9".* line 3\. You answered 7–9 \(right\)/],
          ["MoveRobot E\nAnswer 7 9\n> here\nAnswer 17 19\n", /found "> here".* line 3\./],
          ["MoveRobot E\nAnswer 7 9\n<debug>\nAnswer 17 19\n", /found "<debug>".* line 3\./],
          ["MoveRobot E\nAnswer 7 9\nAnswer 17 19\n", /^Your answer is right\.$/],
        ] as const
      ) {
        await page.click("#open");
        await page.fill("#attempt", answers);
        await page.click("#show");
        assertMatch(await textOf(page, "summary"), summary);
        assertMatch(await pickByForm(page, 3, 3), /in a right pair/);
      }
    });
  },
);

processTest("a grid of one row takes a click wherever it is drawn", async (cwd) => {
  const input = `1 1000\n${"*".padEnd(1000, ".")}\n1\nE\n`;
  await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
    const { x, y } = (await page.locator("#board").boundingBox())!;
    const drawn = await page.evaluate<number[]>(`{
      const { data } = board.getContext("2d").getImageData(500, 0, 1, board.height);
      [...Array(board.height).keys()].filter((y) => data[4 * y + 3] === 255);
    }`);
    assert(drawn.length >= 3);
    for (const row of drawn) {
      await page.keyboard.press("Escape");
      await page.mouse.click(x + 500, y + row + 0.5);
      assertEquals(await page.inputValue("#row"), "1", `pixel ${row}`);
    }
  });
});

processTest("stepping back from a picked explosion keeps its robots' tracks", async (cwd) => {
  const input = "5 7\nR......\n.......\n......I\n.......\nR......\n55\n";
  await withPage({ cwd, args: ["roboti"], input }, async (page) => {
    await page.click("#last");
    await pickByForm(page, 3, 3);
    await page.click("#back");
    assertMatch(await textOf(page, "note"), /^2 robots meet and explode/);
    const withTracks = await pixelsIn(page, "violet");
    await page.keyboard.press("Escape");
    assert(withTracks > await pixelsIn(page, "violet") + 100);
  });
});

const LARGEST_STATION = PROBLEMS.station.generate(new Random(1), {
  shape: "open",
  size: { rows: 15, columns: 15, pairs: 5, maps: 1 },
});

processTest(
  "a 15×15 station keeps its cell numbers under a verdict, on a low screen",
  async (cwd) => {
    writeFiles(cwd, { "a.in": LARGEST_STATION });
    const answers = sh(
      "echo MoveRobot N; for n in 3 5 7 9 11; do echo Answer $n 10$((n % 10)); done; cat >/dev/null",
    );
    const path = await watchFailure(cwd, `station ${AS_IT_IS}`, answers);
    await withFile(path, { viewport: { width: 1366, height: 650 } }, async (page) => {
      const written = await page.evaluate<string[]>(`{
      const texts = [];
      board.getContext("2d").fillText = (text) => texts.push(text);
      fit.click();
      texts;
    }`);
      assert(await page.isVisible("#summary"));
      assert(written.includes("169"), "the last cell has no number");
    });
  },
);

processTest("a proved teleport is not among the undecided cells", async (cwd) => {
  await withPage({ cwd, args: ["station"], input: LARGEST_STATION }, async (page) => {
    const film = FILMS.station(LARGEST_STATION)[0].make();
    const frames = Array.from({ length: film.steps }, (_, step) => film.frame(step));
    const step = frames.findLastIndex(({ caption }) => caption.includes("Probing"));
    const board = decode(frames[step].grid.cells);
    assertStringIncludes(board, "O");
    await slideTo(page, step);
    assertStringIncludes(
      await textOf(page, "caption"),
      `Probing: ${board.replace(/[^?!]/g, "").length} cell`,
    );
  });
});

processTest(
  "on a phone, both outputs can be read, and a difference's explanation is in sight",
  async (cwd) => {
    writeFiles(cwd, { long: `${"debug ".repeat(12)}\n`, marked: `${"R".repeat(8)}\n`.repeat(5) });
    await withPage(
      { cwd, args: ["roboti", "--output", "long"], input: GAME, screen: PHONE },
      async (page) => {
        assert(await page.evaluate("wanted.scrollWidth <= wanted.clientWidth"), "Wanted is cut");
      },
    );
    writeFiles(cwd, { "a.in": sample("roboti.in") });
    await withFile(
      await watchFailure(cwd, `roboti ${AS_IT_IS}`, sh("cat marked; seq 9 >&2")),
      PHONE,
      async (page) => {
        await page.click("#next-difference");
        for (const id of ["#note", "#next-difference"]) {
          const { y, height } = (await page.locator(id).boundingBox())!;
          assert(y >= 0 && y + height <= PHONE.viewport.height + 1, `${id} is off the screen`);
        }
      },
    );
  },
);

// What the page says of a step is true of that step, and can be followed on a phone.
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { centreOf, paintedIn, pickByForm, stepOf, textOf, withPage } from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { TWO_PAIRS } from "../support/station.ts";
import { writeFiles } from "../support/tools.ts";

processTest("station: later maps are not judged, and a cross hides nothing", async (cwd) => {
  writeFiles(cwd, { out: "MoveRobot E\nAnswer 7 9\nAnswer 18 20\nMoveRobot E\nAnswer 10 13\n" });
  const input = TWO_PAIRS.replace("0 0 0\n", sample("station.in"));
  await withPage({ cwd, args: ["station", "--transcript", "out"], input }, async (page) => {
    const { rows, columns } = PROBLEMS.station.measure(TWO_PAIRS);
    const [first, second] = await Promise.all(
      [0, 1].map((c) => centreOf(page, { rows, columns }, c)),
    );
    const size = second.x - first.x;
    const { x, y } = await centreOf(page, { rows, columns }, 4 * columns + 3);
    const corner = (left: number) => [x + left * size, y - 0.4 * size, size / 4, size / 4].join();
    // The share of red where the number of cell 18 stands, and where its letter does.
    const [atNumber, atLetter] = await Promise.all(
      [-0.4, 0.15].map((left) =>
        page.evaluate<number>(`{
        const { data } = board.getContext("2d").getImageData(${corner(left)});
        4 * data.filter((red, i) => i % 4 === 0 && red > 180 && data[i + 1] < 90).length / data.length;
      }`)
      ),
    );
    assert(atNumber === 0 && atLetter > 0.03 && atLetter < 0.35, `${atNumber} ${atLetter}`);
    await page.selectOption("#map", { index: 1 });
    assertMatch(await textOf(page, "caption"), /not judged: a judge stops at the failure on map 1/);
  });
});

processTest("roboti: a note is true of its step, and a loss has no explosion", async (cwd) => {
  const input = "5 7\nR......\n.......\nR......\n.......\n....R.I\n55\n";
  await withPage({ cwd, args: ["roboti"], input }, async (page) => {
    await pickByForm(page, 5, 5);
    await page.click("#next");
    assertMatch(await textOf(page, "note"), /^The picked robot is now at row 5, column 6\./);
  });
  const meeting = "3 5\nR....\n...I.\nR....\n654\n";
  await withPage({ cwd, args: ["roboti"], input: meeting }, async (page) => {
    await page.click("#last");
    assertEquals(await pickByForm(page, 2, 4), "That is row 2, column 4: player.");
    await page.click("#back");
    assertMatch(await pickByForm(page, 2, 3), /^No robot is at row 2, column 3/);
    await page.click("#first");
    assertMatch(await textOf(page, "note"), /^2 robots meet and explode .* on move 1/);
  });
  await withPage(
    { cwd, args: ["roboti"], input: "3 5\nR....\n...IR\nR....\n5\n" },
    async (page) => {
      await page.click("#last");
      assertMatch(await textOf(page, "caption"), /stays\. The player was caught/);
      assertEquals(
        await paintedIn(page, { rows: 3, columns: 5, cells: new Uint8Array() }, "amber"),
        [],
      );
      assertMatch(await pickByForm(page, 2, 2), /^2 robots meet as the game ends/);
    },
  );
});

processTest("lost_car: the page leads to the command that left no position", async (cwd) => {
  await withPage({ cwd, args: ["lost_car"], input: "1 3\n*..\n6\nE E E W E W\n" }, async (page) => {
    await page.click("#last");
    assertMatch(await textOf(page, "caption"), /the last position was lost at command 3\.$/);
    await page.click("#lead");
    assertEquals([await stepOf(page), await page.isHidden("#lead")], [3, true]);
  });
});

processTest("lost_car: in light mode, a few stars in a full-size maze stand out", async (cwd) => {
  const size = { rows: 1000, columns: 1000, commands: 1 };
  const input = PROBLEMS.lost_car.generate(new Random(1), { shape: "maze", size });
  await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
    // The maze itself blurs to grey, so this counts the pixels that are far from it.
    const [dark, light] = await page.evaluate<number[]>(`{
      const { data } = board.getContext("2d").getImageData(0, 0, board.width, board.height);
      const count = (test) => data.filter((red, i) => i % 4 === 0 && data[i + 3] === 255 && test(red)).length;
      [count((red) => red < 40), count((red) => red > 250)];
    }`);
    assert(dark >= 30 && light >= 30, `${dark} dark and ${light} light pixels`);
  });
});

processTest("on a phone a tap is explained in sight, and the buttons stay", async (cwd) => {
  const name = "the-output-of-my-third-solution.txt";
  writeFiles(cwd, { [name]: "kraj 1" });
  const screen = { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true };
  const input = sample("roboti.in").replace("523", "52355");
  await withPage({ cwd, args: ["roboti", "--output", name], input, screen }, async (page) => {
    assert(await page.locator("#about").evaluate((span) => span.scrollWidth <= span.clientWidth));
    const places = new Set();
    for (let step = await stepOf(page); step > 0; step--) {
      places.add(
        await page.locator("#back").evaluate((button) => (button as HTMLElement).offsetTop),
      );
      await page.tap("#back");
    }
    assertEquals(places.size, 1);
    await page.evaluate("scrollTo(0, 0)");
    await page.tap("#board");
    const { y, height } = (await page.locator("#note").boundingBox())!;
    assert(y >= 0 && y + height <= 661, `${y} + ${height}`);
  });
});

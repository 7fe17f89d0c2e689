// Playing a film, in Chromium.
import { Robot } from "../../lib/station/robot.ts";
import { type Grid, lostCar, roboti } from "../../mod.ts";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { parseCaseFile } from "../../tools/problems/station/case_file.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import {
  centreOf,
  changeFrom,
  paintedIn,
  picture,
  slideTo,
  stepOf,
  textOf,
  withPage,
} from "../support/browser.ts";
import { processTest, sample } from "../support/process.ts";
import { explore } from "../support/station.ts";

const generate = (name: string, shape: string, size: Record<string, number>) =>
  PROBLEMS[name].generate(new Random(5), { shape, size });

const cellsOf = ({ cells }: Grid, kind: number) =>
  [...cells.keys()].filter((cell) => cells[cell] === kind);

processTest(
  "the buttons, the slider, the keys and the speed all move through the steps",
  async (cwd) => {
    const input = generate("roboti", "survivor", {
      rows: 8,
      columns: 8,
      moves: 60,
    });
    await withPage({ cwd, args: ["roboti"], input }, async (page) => {
      const steps = [];
      for (
        const id of ["back", "next", "next", "back", "last", "next", "first"]
      ) {
        await page.click(`#${id}`);
        steps.push(await stepOf(page));
      }
      await slideTo(page, 30);
      for (
        const key of ["ArrowRight", "ArrowLeft", "ArrowLeft", "End", "Home"]
      ) {
        await page.keyboard.press(key);
        steps.push(await stepOf(page));
      }
      assertEquals(steps, [0, 1, 2, 1, 60, 60, 0, 31, 30, 29, 60, 0]);

      await page.click("#play");
      await page.waitForSelector("#counter:not(:text-is('0 / 60'))");
      await page.keyboard.press(" ");
      const paused = await stepOf(page);
      await page.waitForTimeout(700);
      assertEquals(
        [await stepOf(page), await textOf(page, "play")],
        [paused, "Play"],
      );

      await page.keyboard.press("ArrowUp");
      assertEquals(await page.inputValue("#speed"), "10");
      await page.selectOption("#speed", "200");
      await page.click("#play");
      await page.waitForSelector("#counter:text-is('60 / 60')");
      assertEquals(await textOf(page, "play"), "Play");
    });
  },
);

processTest(
  "roboti shows the solver's board at every step, and the move that lost",
  async (cwd) => {
    const input = sample("roboti.in").replace("523", "52355");
    const { board, moves } = roboti.parse(input);
    await withPage({ cwd, args: ["roboti"], input }, async (page) => {
      for (const step of [3, 0, 2, 1]) {
        await slideTo(page, step);
        const outcome = roboti.solve({ board, moves: moves.slice(0, step) });
        assert(outcome.survived);
        assertEquals(
          await paintedIn(page, board, "red"),
          cellsOf(outcome.board, roboti.ROBOT),
        );
        assertEquals(
          await paintedIn(page, board, "blue"),
          cellsOf(outcome.board, roboti.PLAYER),
        );
      }
      assertEquals(await paintedIn(page, board, "amber"), [17]);
      assertStringIncludes(await textOf(page, "caption"), "3 robots explode");
      await page.click("#last");
      assertStringIncludes(
        await textOf(page, "caption"),
        PROBLEMS.roboti.answer(input).trim(),
      );
      assertStringIncludes(await textOf(page, "legend"), "the player lost here");
    });
  },
);

processTest(
  "lost_car shows the solver's positions, and a route to the one clicked",
  async (cwd) => {
    const input = generate("lost_car", "random", {
      rows: 9,
      columns: 12,
      commands: 7,
    });
    const { town, commands } = lostCar.parse(input);
    await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
      let stars: number[] = [];
      for (const step of [4, 1, 7]) {
        await slideTo(page, step);
        stars = cellsOf(
          lostCar.solve({ town, commands: commands.slice(0, step) }),
          lostCar.CAR,
        );
        assertEquals(await paintedIn(page, town, "amber"), stars);
        assertStringIncludes(
          await textOf(page, "caption"),
          `in ${stars.length} cell`,
        );
      }
      const before = await picture(page);
      await page.click("#board", {
        position: await centreOf(page, town, stars[0]),
      });
      const legs = [...(await textOf(page, "note")).matchAll(/([NESW]) (\d+)/g)];
      const end = legs.reduce(
        (cell, [, way, length]) => cell + +length * { N: -12, E: 1, S: 12, W: -1 }[way]!,
        town.cells.indexOf(lostCar.CAR),
      );
      assertEquals([legs.map(([, way]) => way), end], [commands, stars[0]]);
      assert(await picture(page) !== before);

      const other = [...town.cells.keys()].find((cell) => !stars.includes(cell))!;
      await page.click("#board", {
        position: await centreOf(page, town, other),
      });
      assertStringIncludes(await textOf(page, "note"), "No star at");
    });
  },
);

processTest(
  "a full-size town is at most 2 MiB, and zooms and pans",
  async (cwd) => {
    const input = generate("lost_car", "worst", {});
    await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
      assert(Deno.statSync(`${cwd}/page.html`).size <= 2 * 2 ** 20);
      await page.click("#last");
      const count = PROBLEMS.lost_car.answer(input).split("*").length - 1;
      assertStringIncludes(
        await textOf(page, "caption"),
        count.toLocaleString("en"),
      );

      const whole = await picture(page);
      const columnAt = async (x: number) => {
        await page.mouse.click(x, 300);
        return Number(
          [...(await textOf(page, "note")).matchAll(/column (\d+)/g)].at(-1)![1],
        );
      };
      await page.mouse.move(500, 300);
      await page.mouse.wheel(0, -1500);
      await changeFrom(page, whole);
      const [left, right] = [await columnAt(400), await columnAt(600)];
      assert(right - left > 0 && right - left < 10, `${left} to ${right}`);
      await page.mouse.down();
      await page.mouse.move(400, 300, { steps: 4 });
      await page.mouse.up();
      assertEquals(await columnAt(400), right);
      await page.click("#fit");
      assert(await columnAt(600) - await columnAt(400) > 300);
    });
  },
);

processTest(
  "station shows each map's true robot, and ends with all of it proved",
  async (cwd) => {
    const input = generate("station", "bites", {
      rows: 12,
      columns: 12,
      pairs: 3,
      maps: 2,
    });
    await withPage({ cwd, args: ["station"], input }, async (page) => {
      for (
        const [index, hidden] of [...parseCaseFile(input).entries()].reverse()
      ) {
        await page.selectOption("#map", { index });
        const { dialogue } = explore(hidden);
        assertEquals(await textOf(page, "counter"), `0 / ${dialogue.length}`);
        const robot = new Robot(hidden);
        for (const [i, [direction, moved]] of dialogue.entries()) {
          robot.move(direction);
          if (i % 9 !== 0) continue;
          await slideTo(page, i + 1);
          assertStringIncludes(
            await textOf(page, "caption"),
            `reply ${Number(moved)}`,
          );
          assertEquals(await paintedIn(page, hidden.room.map, "blue"), [
            robot.cell,
          ]);
        }
        await page.click("#last");
        const pairs = hidden.pairs.map((pair) => pair.join("–")).join(", ");
        assertStringIncludes(
          await textOf(page, "caption"),
          `leave 1 layout. It answers ${pairs}.`,
        );
        assertEquals(await paintedIn(page, hidden.room.map, "glow"), []);
      }
    });
  },
);

processTest(
  "a transcript is replayed, and its name and its lines stay text",
  async (cwd) => {
    const name = "<img src=x onerror=alert(1)>$&<!-- data -->.txt";
    Deno.writeTextFileSync(
      `${cwd}/${name}`,
      sample("station.interaction").replace(
        />Answer.*/s,
        () => "></script><b>$'",
      ),
    );
    await withPage({
      cwd,
      args: ["station", "--transcript", name],
      input: sample("station.in"),
    }, async (page) => {
      assertStringIncludes(await textOf(page, "about"), name);
      await slideTo(page, 1);
      assertStringIncludes(
        await textOf(page, "caption"),
        "enters teleport 13, jumps to 10 and lands in cell 11",
      );
      assertMatch(await textOf(page, "summary"), /PV, .*"<\/script><b>\$'"/);
      assertEquals(await page.locator("img, b").count(), 0);
    });
  },
);

processTest(
  "a lone star in a full-size town can be seen, and clicked",
  async (cwd) => {
    const road = `${".".repeat(1000)}\n`;
    const middle = `${".".repeat(500)}*.X${".".repeat(497)}\n`;
    const input = `1000 1000\n${road.repeat(500)}${middle}${road.repeat(499)}1\nE\n`;
    await withPage({ cwd, args: ["lost_car"], input }, async (page) => {
      await page.click("#last");
      const { x, y } = await centreOf(
        page,
        { rows: 1000, columns: 1000 },
        500_501,
      );
      await page.click("#board", { position: { x: x + 5, y: y - 5 } });
      assertStringIncludes(
        await textOf(page, "note"),
        "to row 501, column 502: E 1.",
      );
    });
  },
);

processTest("a transcript's page opens on the map that failed", async (cwd) => {
  const dialogue = sample("station.interaction");
  Deno.writeTextFileSync(
    `${cwd}/dialogue`,
    dialogue.replace("<0 0 0\n", dialogue.replace(/10 13.*/s, "10 14\n")),
  );
  const input = sample("station.in").replace("0 0 0\n", sample("station.in"));
  await withPage(
    { cwd, args: ["station", "--transcript", "dialogue"], input },
    async (page) => {
      assertEquals(await page.inputValue("#map"), "Map 2 of 2 (failed)");
    },
  );
});

processTest("each page fits a phone, in light and in dark", async (cwd) => {
  for (const name of Object.keys(PROBLEMS)) {
    const screen = {
      viewport: { width: 360, height: 700 },
      hasTouch: true,
      isMobile: true,
    };
    await withPage(
      { cwd, args: [name], input: sample(`${name}.in`), screen },
      async (page) => {
        await page.tap("#next");
        assertEquals(await stepOf(page), 1);
        assertEquals(
          await page.evaluate("document.documentElement.scrollWidth"),
          360,
        );
        const light = await picture(page);
        await page.emulateMedia({ colorScheme: "dark" });
        await changeFrom(page, light);
      },
    );
  }
});

// Takes the README's pictures, into docs/images/. Needs Chromium.
import { fileURLToPath } from "node:url";
import { centreOf, slideTo, withPage } from "../../tests/support/browser.ts";
import type { BatchProblem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { root } from "../packaging/deno.ts";
import { FILMS } from "../problems/films.ts";
import { PROBLEMS } from "../problems/mod.ts";

interface Shot {
  readonly seed: number;
  readonly shape: string;
  readonly size: Record<string, number>;
  readonly step: number;
  readonly colorScheme: "light" | "dark";
}

const SHOTS: Record<string, Shot> = {
  roboti: {
    seed: 36,
    shape: "pile-up",
    size: { rows: 10, columns: 16, moves: 12 },
    step: 1,
    colorScheme: "light",
  },
  lost_car: {
    seed: 85,
    shape: "random",
    size: { rows: 13, columns: 21, commands: 6 },
    step: 6,
    colorScheme: "light",
  },
  station: {
    seed: 3,
    shape: "bites",
    size: { rows: 12, columns: 15, pairs: 4, maps: 1 },
    step: 80,
    colorScheme: "dark",
  },
};

const cwd = Deno.makeTempDirSync();
for (
  const [name, { seed, shape, size, step, colorScheme }] of Object.entries(
    SHOTS,
  )
) {
  const input = PROBLEMS[name].generate(new Random(seed), { shape, size });
  const screen = { viewport: { width: 800, height: 820 }, colorScheme };
  await withPage({ cwd, args: [name], input, screen }, async (page) => {
    await slideTo(page, step);
    const film = FILMS[name](input)[0].make();
    if (name === "lost_car") {
      const { grid } = film.frame(step);
      const star = grid.cells.indexOf("*".charCodeAt(0));
      await page.click("#board", {
        position: await centreOf(page, grid, star),
      });
    }
    await page.locator("#slider").blur();
    await page.screenshot({
      path: fileURLToPath(new URL(`docs/images/${name}.png`, root)),
    });
  });
}
const town = PROBLEMS.lost_car.generate(new Random(85), {
  shape: "random",
  size: { rows: 9, columns: 18, commands: 4 },
});
const mistake = (PROBLEMS.lost_car as BatchProblem).mistakes.find(({ name }) =>
  name === "drives-through-obstacles"
)!;
Deno.writeTextFileSync(`${cwd}/mine.output`, mistake.solve(town)!);
const screen = { viewport: { width: 1000, height: 820 } };
await withPage(
  { cwd, args: ["lost_car", "--output", "mine.output"], input: town, screen },
  async (page) => {
    await page.screenshot({ path: fileURLToPath(new URL("docs/images/difference.png", root)) });
  },
);
Deno.removeSync(cwd, { recursive: true });

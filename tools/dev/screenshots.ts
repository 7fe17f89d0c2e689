// Takes the README's pictures, into docs/images/. Needs Chromium.
import { fileURLToPath } from "node:url";
import { centreOf, slideTo, withPage } from "../../tests/support/browser.ts";
import type { BatchProblem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { root } from "../packaging/deno.ts";
import { FILMS } from "../problems/films.ts";
import { PROBLEMS } from "../problems/mod.ts";

interface Shot {
  readonly problem: string;
  /** The output of this mistake is marked. */
  readonly mistake?: string;
  readonly seed: number;
  readonly shape: string;
  readonly size: Record<string, number>;
  readonly step: number;
}

const SHOTS: Record<string, Shot> = {
  roboti: {
    problem: "roboti",
    seed: 36,
    shape: "pile-up",
    size: { rows: 10, columns: 16, moves: 12 },
    step: 1,
  },
  lost_car: {
    problem: "lost_car",
    seed: 85,
    shape: "random",
    size: { rows: 13, columns: 21, commands: 6 },
    step: 6,
  },
  station: {
    problem: "station",
    seed: 3,
    shape: "bites",
    size: { rows: 12, columns: 15, pairs: 4, maps: 1 },
    step: 80,
  },
  difference: {
    problem: "lost_car",
    mistake: "drives-through-obstacles",
    seed: 85,
    shape: "random",
    size: { rows: 9, columns: 18, commands: 4 },
    step: 4,
  },
};

const cwd = Deno.makeTempDirSync();
for (const [name, { problem, mistake, seed, step, ...options }] of Object.entries(SHOTS)) {
  const input = PROBLEMS[problem].generate(new Random(seed), options);
  const wrong = (PROBLEMS[problem] as BatchProblem).mistakes.find(({ name }) => name === mistake);
  if (wrong) Deno.writeTextFileSync(`${cwd}/mine.output`, wrong.solve(input)!);
  const args = wrong ? [problem, "--output", "mine.output"] : [problem];
  const colorScheme = name === "station" ? "dark" : "light";
  const screen = { viewport: { width: wrong ? 1100 : 800, height: 860 }, colorScheme } as const;
  await withPage({ cwd, args, input, screen }, async (page) => {
    await slideTo(page, step);
    if (name === "lost_car") {
      const { grid } = FILMS[name](input)[0].make().frame(step);
      await page.click("#board", {
        position: await centreOf(page, grid, grid.cells.indexOf("*".charCodeAt(0))),
      });
    }
    await page.locator("#slider").blur();
    await page.screenshot({ path: fileURLToPath(new URL(`docs/images/${name}.png`, root)) });
  });
}
Deno.removeSync(cwd, { recursive: true });

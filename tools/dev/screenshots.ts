// Takes the README's pictures, into docs/images/. Needs Chromium.
import { fileURLToPath } from "node:url";
import { centreOf, slideTo, withPage } from "../../tests/support/browser.ts";
import { deno, root } from "../packaging/deno.ts";
import { FILMS } from "../problems/films.ts";
import { lostCar } from "../problems/lost_car/mod.ts";

/** For each picture: how its case is generated, and the step that is shown. */
const SHOTS: Record<string, [generate: string, step: number]> = {
  roboti: ["roboti --seed 36 --shape pile-up --rows 10 --columns 16 --moves 12", 1],
  lost_car: ["lost_car --seed 85 --shape random --rows 13 --columns 21 --commands 6", 6],
  station: ["station --seed 3 --shape bites --rows 12 --columns 15 --pairs 4 --maps 1", 80],
  difference: ["lost_car --seed 85 --shape random --rows 9 --columns 18 --commands 4", 4],
};
const MISTAKE = lostCar.mistakes.find(({ name }) => name === "drives-through-obstacles")!;

const cwd = Deno.makeTempDirSync();
for (const [name, [generate, step]] of Object.entries(SHOTS)) {
  const [problem, ...flags] = generate.split(" ");
  const input = await deno(["run", "tools/generate.ts", problem, ...flags]);
  const wrong = name === "difference";
  if (wrong) Deno.writeTextFileSync(`${cwd}/mine.output`, MISTAKE.solve(input)!);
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

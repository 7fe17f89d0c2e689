// A headless Chromium on a page that tools/replay.ts wrote.
import { type BrowserContextOptions, chromium, type Page } from "npm:playwright-core@1.66.1";
import type { Grid } from "../../lib/grid.ts";
import { assert, assertEquals } from "./assert.ts";
import { run } from "./process.ts";
import { task } from "./tools.ts";

export type { Page };

/** $CHROMIUM, or the first browser on the PATH. */
async function findBrowser() {
  const { stdout } = await run([
    "sh",
    "-c",
    'command -v "${CHROMIUM:-chromium}" || command -v google-chrome || command -v chromium-browser',
  ]);
  if (!stdout) {
    throw new Error(
      "found no chromium on the PATH; install it, or set CHROMIUM",
    );
  }
  return stdout.trim();
}

/** Writes the page for `input` in `cwd`, and opens it. */
export async function withPage(
  replay: { cwd: string; args: string[]; input: string; screen?: BrowserContextOptions },
  body: (page: Page) => Promise<void>,
) {
  const { cwd, args, input, screen } = replay;
  const { code, stderr } = await run(task("replay", ...args, "--html", "page.html", "--force"), {
    cwd,
    input,
  });
  assertEquals(code, 0, stderr);
  await withFile(`${cwd}/page.html`, screen, body);
}

/** Opens a page offline, and fails on any error or request. */
export async function withFile(
  path: string,
  screen: BrowserContextOptions | undefined,
  body: (page: Page) => Promise<void>,
) {
  const browser = await chromium.launch({
    executablePath: await findBrowser(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1000, height: 800 },
      offline: true,
      ...screen,
    });
    const trouble: string[] = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && trouble.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        request.isNavigationRequest() && request.url().startsWith("file:") ||
        trouble.push(request.url()),
    );
    page.setDefaultTimeout(15_000);
    await page.goto(`file://${path}`);
    await page.waitForSelector("#counter:not(:empty)");
    await body(page);
    assertEquals(trouble, []);
  } finally {
    await browser.close();
  }
}

export const slideTo = (page: Page, step: number) => page.fill("#slider", String(step));

/** Where a cell's centre is on the canvas, while the whole grid is shown. */
export async function centreOf(
  page: Page,
  { rows, columns }: { rows: number; columns: number },
  cell: number,
) {
  const { width, height } = (await page.locator("#board").boundingBox())!;
  const size = Math.min(120, width / columns, height / rows);
  return {
    x: width / 2 + (cell % columns + 0.5 - columns / 2) * size,
    y: height / 2 + (Math.floor(cell / columns) + 0.5 - rows / 2) * size,
  };
}

export const textOf = async (page: Page, id: string) => (await page.textContent(`#${id}`))!;
export const stepOf = async (page: Page) => parseInt(await textOf(page, "counter"));
export const picture = (page: Page) =>
  page.evaluate<string>(`document.getElementById("board").toDataURL()`);

/** Waits for the board to be drawn otherwise. (The page forbids the `eval` that waitForFunction needs.) */
export async function changeFrom(page: Page, before: string) {
  for (let tries = 0; await picture(page) === before; tries++) {
    assert(tries < 200, "the board did not change");
    await page.waitForTimeout(50);
  }
}

/** The cells of which over a tenth is painted in one of the page's colours. */
export function paintedIn(page: Page, { rows, columns }: Grid, colour: string) {
  return page.evaluate<number[]>(`{
    const canvas = document.getElementById("board");
    const hex = getComputedStyle(canvas).getPropertyValue("--${colour}");
    const rgb = hex.match(/\\w\\w/g).map((part) => parseInt(part, 16));
    const size = Math.min(120, canvas.width / ${columns}, canvas.height / ${rows});
    [...Array(${rows * columns}).keys()].filter((cell) => {
      const x = canvas.width / 2 + (cell % ${columns} - ${columns / 2}) * size;
      const y = canvas.height / 2 + (Math.floor(cell / ${columns}) - ${rows / 2}) * size;
      const { data } = canvas.getContext("2d").getImageData(x, y, size, size);
      const hits = data.filter((_, i) => i % 4 === 0 && rgb.every((part, j) => data[i + j] === part));
      return hits.length > size * size / 10;
    });
  }`);
}

export async function pickByForm(page: Page, row: number, column: number) {
  await page.fill("#row", String(row));
  await page.fill("#column", String(column));
  await page.press("#column", "Enter");
  return textOf(page, "note");
}

/** Drops files on the page, and waits until it has read them. */
export async function drop(page: Page, files: Record<string, string>, target = "body") {
  const entries = JSON.stringify(Object.entries(files));
  await page.evaluate(`{
    const dataTransfer = new DataTransfer();
    for (const [name, text] of ${entries}) dataTransfer.items.add(new File([text], name));
    document.querySelector("${target}").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }`);
  for (const name of Object.keys(files)) {
    await page.waitForSelector(`.card .name:text-is("${name}")`, { state: "attached" });
  }
}

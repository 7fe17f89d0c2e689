// `deno task test` runs the docs' TypeScript itself. This is the README's console output.
import { assertEquals } from "../support/assert.ts";
import { processTest, ROOT, run } from "../support/process.ts";
import { task } from "../support/tools.ts";

processTest("the README shows what the judge really prints", async (cwd) => {
  const [, line, shown] = /```console\n\$ deno task (.*?)\n(.*?)```/s.exec(
    Deno.readTextFileSync(`${ROOT}README.md`),
  )!;
  // Run from elsewhere, so that the saved case stays out of the project.
  const [name, ...args] = line.replace(
    "tests/",
    `${ROOT}tests/`,
  ).split(" ");
  const { stdout } = await run(task(name, ...args), { cwd });
  const printed = stdout.replaceAll(Deno.execPath(), "deno").replaceAll(
    ROOT,
    "",
  ).replaceAll("--config deno.json ", "");
  const timeless = (text: string) => text.replace(/slowest .*|: on .*? others/g, "");
  assertEquals(timeless(printed), timeless(shown));
});

import { quoteCommand } from "../../tools/cli/command_line.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";
import { processTest, ROOT, run } from "../support/process.ts";
import { AWKWARD_WORDS, sh, task, writeFiles } from "../support/tools.ts";

processTest("a printed command gives each word back, and shows no control character", async () => {
  const line = quoteCommand(["printf", "%s|", ...AWKWARD_WORDS], "posix");
  assert(!/[^\n\P{Cc}]|\p{Cf}/u.test(line), line);
  assertEquals((await run(sh(line))).stdout, `${AWKWARD_WORDS.join("|")}|`);
});

processTest(
  "in a subfolder with tasks of its own, a printed command names our deno.json",
  async (cwd) => {
    await run(["cp", "-r", ...["deno.json", "lib", "tools"].map((name) => ROOT + name), cwd]);
    writeFiles(cwd, { "mine/deno.json": "{}", "plain/readme": "" });
    for (
      const [folder, start] of [["mine", `deno task --config ${cwd}/deno.json judge`], [
        "plain",
        "deno task judge",
      ]]
    ) {
      const options = { cwd: `${cwd}/${folder}` };
      const { stdout } = await run([
        "deno",
        "run",
        "-A",
        "../tools/judge.ts",
        "roboti",
        "--shrink-time",
        "0",
        "--json",
        "--",
        "true",
      ], options);
      const { rerun } = JSON.parse(stdout).failure.saved;
      assert(rerun.startsWith(start), rerun);
      assertStringIncludes(
        (await run(sh(rerun.replace("deno", Deno.execPath())), options)).stdout,
        "WA: 0 of 1",
      );
    }
  },
);

processTest("bash gets its own quoting, though the machine sets PSModulePath", async (cwd) => {
  const line = task("judge", "roboti", "--shrink-time", "0", "--json", "--", "echo", "$a");
  const script = `${quoteCommand(line, "posix").replace("deno", Deno.execPath())}; true`;
  const { stdout } = await run(["bash", "-c", script], { cwd, env: { PSModulePath: "/modules" } });
  assertStringIncludes(JSON.parse(stdout).failure.saved.rerun, "echo '$a'");
});

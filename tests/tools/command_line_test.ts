import { join } from "node:path";
import { quoteCommand } from "../../tools/cli/command_line.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";
import { processTest, run, unixTest } from "../support/process.ts";
import {
  AWKWARD_WORDS,
  copyProject,
  runPrinted,
  sh,
  SILENT,
  task,
  writeFiles,
} from "../support/tools.ts";

unixTest("a printed command gives each word back, and shows no control character", async () => {
  const line = quoteCommand(["printf", "%s|", ...AWKWARD_WORDS], "posix");
  assert(!/[^\n\P{Cc}]|\p{Cf}/u.test(line), line);
  assertEquals((await run(sh(line))).stdout, `${AWKWARD_WORDS.join("|")}|`);
});

processTest(
  "in a subfolder with tasks of its own, a printed command names our deno.json",
  async (cwd) => {
    copyProject(cwd);
    writeFiles(cwd, { "mine/deno.json": "{}", "plain/readme": "" });
    const config = quoteCommand(["--config", join(cwd, "deno.json")]);
    for (
      const [folder, start] of [["mine", `deno task ${config} judge`], ["plain", "deno task judge"]]
    ) {
      const line = "deno run -A ../tools/judge.ts roboti --shrink-time 0 --time-limit 20 --json --";
      const { stdout } = await run([...line.split(" "), ...SILENT], { cwd: `${cwd}/${folder}` });
      const { rerun } = JSON.parse(stdout).failure.saved;
      assert(rerun.startsWith(start), rerun);
      assertStringIncludes((await runPrinted(rerun, `${cwd}/${folder}`)).stdout, "WA: 0 of 1");
    }
  },
);

unixTest("bash gets its own quoting, though the machine sets PSModulePath", async (cwd) => {
  const line = task("judge", "roboti", "--shrink-time", "0", "--json", "--", "echo", "$a");
  const script = `${quoteCommand(line, "posix").replace("deno", Deno.execPath())}; true`;
  const { stdout } = await run(["bash", "-c", script], { cwd, env: { PSModulePath: "/modules" } });
  assertStringIncludes(JSON.parse(stdout).failure.saved.rerun, "echo '$a'");
});

// However the judge ends, it leaves nothing running.
import { exists } from "../../tools/cli/files.ts";
import { assertEquals, assertStringIncludes } from "../support/assert.ts";
import { finish, ROOT, run, start, unixTest } from "../support/process.ts";
import { sh } from "../support/tools.ts";

/** Runs the judge until its solution writes to the pipe `held`, then interrupts it, or not. */
async function untilHeld(
  cwd: string,
  { flags, script, interrupt }: {
    flags: string;
    script: string;
    interrupt?: Deno.Signal;
  },
) {
  await run(["mkfifo", "held"], { cwd });
  const reader = start(["timeout", "90", "cat", "held"], { cwd });
  const child = start([
    "deno",
    "run",
    "-A",
    `${ROOT}tools/judge.ts`,
    "roboti",
    "--jobs=1",
    ...flags.split(" "),
    "--",
    ...sh(script),
  ], { cwd });
  for await (const _ of reader.stdout.values({ preventCancel: true })) break;
  if (interrupt) child.kill(interrupt);
  await Promise.all([reader.stdin.close(), child.stdin.close()]);
  const result = await finish(child);
  // Each fork holds the pipe open, so its reader ends by itself only when all of them have.
  const giveUp = setTimeout(() => reader.kill(), 20_000);
  assertEquals((await finish(reader)).code, 0);
  clearTimeout(giveUp);
  return result;
}

for (const [limit, code] of [[2, 1], [60, 130]]) {
  unixTest(
    `not even a daemon is left after ${code === 1 ? "a time-out" : "Ctrl-C"}`,
    async (cwd) => {
      const daemon = `new Deno.Command("sleep", { args: ["60"], detached: true }).spawn().unref()`;
      const script =
        `exec >held; sleep 60 & '${Deno.execPath()}' eval '${daemon}'; echo up; sleep 60`;
      const flags = `--shrink-time 0 --time-limit ${limit}`;
      assertEquals(
        (await untilHeld(cwd, { flags, script, interrupt: code === 130 ? "SIGINT" : undefined }))
          .code,
        code,
      );
    },
  );
}

unixTest(
  "Ctrl-C while shrinking reports the failure found so far",
  async (cwd) => {
    const script = "test -e seen || exec touch seen; exec >held; echo up; sleep 60";
    const flags = `--case ${ROOT}tests/samples/roboti.in --shrink-time 60 --time-limit 60`;
    const { code, stdout } = await untilHeld(cwd, {
      flags,
      script,
      interrupt: "SIGINT",
    });
    assertEquals(code, 1);
    assertStringIncludes(stdout, "Saved as failure-roboti-1.in");
  },
);

for (const [interrupt, code] of [["SIGHUP", 129], ["SIGKILL", 137]] as const) {
  unixTest(`nothing is left after ${interrupt}`, async (cwd) => {
    const script = "exec >held; sleep 60 & echo up; sleep 60";
    assertEquals(
      (await untilHeld(cwd, { flags: "--time-limit 60", script, interrupt })).code,
      code,
    );
  });
}

unixTest("a child that has left the group does not outlive an AC", async (cwd) => {
  const script = "setsid sh -c 'echo up; exec sleep 60' > held 2>&- & sleep 0.2; echo kraj 1";
  Deno.writeTextFileSync(`${cwd}/a.in`, "1 2\nIR\n6\n");
  assertEquals((await untilHeld(cwd, { flags: "--case a.in", script })).code, 0);
});

unixTest("a count that Ctrl-C has cut short says so, and goes into no CSV", async (cwd) => {
  const script = "test -e seen || exec touch seen; exec >held; echo up; sleep 60";
  const flags = "--all --csv m.csv --shrink-time 0 --time-limit 60";
  const { stdout } = await untilHeld(cwd, { flags, script, interrupt: "SIGINT" });
  assertStringIncludes(stdout, "After Ctrl-C, the last 229 cases did not run.");
  assertEquals(exists(`${cwd}/m.csv`), false);
});

// Time, memory and signals, on a system that tells the judge about its processes.
import { exists } from "../../tools/cli/files.ts";
import { activityOf, fromPs } from "../../tools/running/activity.ts";
import { linesThatMatter } from "../../tools/running/stderr.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, pureTest, ROOT, run, sample, start, unixTest } from "../support/process.ts";
import { INPUT, js, judge, sh, SILENT, sleep, task, writeFiles } from "../support/tools.ts";

const ONE_CASE = "--case a.in --shrink-time 0";
const ANSWER = `cat '${ROOT}tests/samples/roboti.ans'`;

function withSample(cwd: string) {
  writeFiles(cwd, { "a.in": sample("roboti.in") });
}

pureTest("ps is read as macOS prints it", () => {
  assertEquals(fromPs("  7 S   0:00.50  2048\n  8 R+  9:00.00 1\n  7 R   1:01.25  1024\n", 7), [
    { cpuSeconds: 0.5, busy: false, megabytes: 2 },
    { cpuSeconds: 61.25, busy: true, megabytes: 1 },
  ]);
});

processTest(
  "a solution that computes or sleeps past the limit is TLE, though it then answers",
  async (cwd) => {
    withSample(cwd);
    for (const wait of [sleep(5), "while (performance.now() < 5000);"]) {
      const answer = `console.log(${JSON.stringify(sample("roboti.ans"))})`;
      const { verdict } = await judge(
        cwd,
        `roboti ${ONE_CASE} --time-limit 0.3`,
        js(wait + answer),
      );
      assertEquals(verdict, "TLE");
    }
  },
);

unixTest("memory is reported, noted past 256 MB, and limited on request", async (cwd) => {
  withSample(cwd);
  const greedy = sh(`perl -e '$n = 300; $text = "x"; $text x= $n << 20'; ${ANSWER}`);
  const free = await judge(cwd, `roboti ${ONE_CASE} --time-limit 20`, greedy);
  assert(
    free.verdict === "AC" && free.peakMegabytes! > 300 && free.cpuSeconds! > 0,
    JSON.stringify(free),
  );
  assertStringIncludes(free.notes[0], "many judges allow 256");
  const limited = await judge(cwd, `roboti ${ONE_CASE} --time-limit 20 --memory-limit 100`, greedy);
  assertEquals(limited.verdict, "MLE");
  assertStringIncludes(limited.failure!.saved!.rerun, "--memory-limit 100");
});

unixTest(
  "without GNU time the judge says that memory is not measured, and still names a signal",
  async (cwd) => {
    withSample(cwd);
    const line = `judge roboti ${ONE_CASE} -- /bin/sh -c`.split(" ");
    const { stdout } = await run([
      "deno",
      "run",
      "-A",
      `${ROOT}tools/judge.ts`,
      ...line.slice(1),
      "kill -SEGV $$",
    ], { cwd, env: { PATH: cwd } });
    assertMatch(stdout, /killed by SIGSEGV[^]*CPU [\d.]+ s; memory not measured/);
  },
);

processTest("the exit code is the verdict's, though nobody reads the report", async (cwd) => {
  withSample(cwd);
  const child = start(task("judge", "roboti", ...ONE_CASE.split(" "), "--", ...SILENT), { cwd });
  await Promise.all([child.stdin.close(), child.stdout.cancel()]);
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 1]);
});

pureTest("of a long crash report, the name and the place are shown", () => {
  const noise = (text: string) => `${text}\n`.repeat(300);
  const report = [
    noise("debug"),
    "==7==ERROR: AddressSanitizer: heap-buffer-overflow\n    #0 in main a.cpp:5\n",
    noise("    #1 frame"),
    "SUMMARY: AddressSanitizer: a.cpp:5\n",
    noise("  Heap left redzone: fa"),
  ].join("");
  const lines = linesThatMatter({ start: "", end: report }).trimEnd().split("\n");
  assertEquals([lines.length, lines[0], lines[1], lines.at(-1)], [
    10,
    "==7==ERROR: AddressSanitizer: heap-buffer-overflow",
    "    #0 in main a.cpp:5",
    "SUMMARY: AddressSanitizer: a.cpp:5",
  ]);
});

unixTest("the system's readings tell a process that computes from one that sleeps", async () => {
  for (
    const [script, busy] of [["echo; while :; do :; done", true], ["echo; read x", false]] as const
  ) {
    const child = new Deno.Command("sh", {
      args: ["-c", script],
      stdin: "piped",
      stdout: "piped",
      detached: true,
    }).spawn();
    for await (const _ of child.stdout) break;
    // A shell that has just printed needs a moment to reach its read, even more on a busy machine.
    while (
      !busy && !(await run(["ps", "-o", "state=", "-p", `${child.pid}`])).stdout.startsWith("S")
    ) {
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    const readings = [];
    for (let i = 0; i < 10; i++) readings.push((await activityOf(child.pid))!.busy);
    child.kill();
    await Promise.all([child.status, child.stdin.close()]);
    assertEquals(readings, Array(10).fill(busy), script);
  }
});

unixTest("the time is checked once more when a run ends", async (cwd) => {
  withSample(cwd);
  // With nothing on the PATH, the judge gets no reading while the solution runs.
  const line = `roboti ${ONE_CASE} --time-limit 0.2 -- /usr/bin/perl -e`.split(" ");
  const command = ["deno", "run", "-A", `${ROOT}tools/judge.ts`, ...line, "1 while times < 0.4"];
  assertMatch((await run(command, { cwd, env: { PATH: cwd } })).stdout, /^TLE/);
});

unixTest("a solution is killed as soon as it passes the memory limit", async (cwd) => {
  withSample(cwd);
  const greedy = sh(`perl -e '$n = 200; $text = "x"; $text x= $n << 20; sleep 9'; touch survived`);
  const report = await judge(cwd, `roboti ${ONE_CASE} --time-limit 20 --memory-limit 100`, greedy);
  assertEquals([report.verdict, exists(`${cwd}/survived`)], ["MLE", false]);
});

processTest(
  "the slowest run is reported, and the judge's own files are gone at the end",
  async (cwd) => {
    writeFiles(cwd, { "t/1.in": "1 2\nIR\n6\n", "t/2.in": "1 2\nIR\n5\n", "temporary/.keep": "" });
    const command = js(`if (${INPUT}.includes("6")) ${sleep(0.6)} console.log("kraj 1")`);
    const { stdout } = await run(
      task("judge", "roboti", "--dir", "t", "--time-limit", "20", "--json", "--", ...command),
      {
        cwd,
        env: { TMPDIR: `${cwd}/temporary`, TMP: `${cwd}/temporary` },
      },
    );
    assert(JSON.parse(stdout).slowestSeconds >= 0.5);
    assertEquals([...Deno.readDirSync(`${cwd}/temporary`)].length, 1);
  },
);

processTest("a variant's limits are the default, and a flag comes before them", async (cwd) => {
  const line = `station --variant uoj --case ${ROOT}tests/release/e24e4fb/uoj.in --shrink-time 0`;
  const { reason, saved } = (await judge(cwd, line, js(sleep(60)))).failure!;
  assertStringIncludes(reason, "still running after 1 s");
  assertStringIncludes(saved!.rerun, "--time-limit 1 --memory-limit 256");
  const { failure } = await judge(cwd, `${line} --time-limit 9 --memory-limit 99`, SILENT);
  assertStringIncludes(failure!.saved!.rerun, "--time-limit 9 --memory-limit 99");
});

// Time, memory and signals, on a system that tells the judge about its processes.
import { quoteCommand } from "../../tools/cli/command_line.ts";
import { type Activity, fromPs } from "../../tools/running/activity.ts";
import { Clock } from "../../tools/running/clock.ts";
import { linesThatMatter } from "../../tools/running/stderr.ts";
import { Timeline } from "../../tools/running/timeline.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, ROOT, run, sample } from "../support/process.ts";
import { judge, sh, task, writeFiles } from "../support/tools.ts";

const ONE_CASE = "--case a.in --shrink-time 0";
const ANSWER = `cat '${ROOT}tests/samples/roboti.ans'`;

function withSample(cwd: string) {
  writeFiles(cwd, { "a.in": sample("roboti.in") });
}

/** Runs a clock with a limit of 0.2 s for `seconds`, on a solution that is always in one state. */
async function timesOut(
  seconds: number,
  activity: (progress: Timeline) => Omit<Activity, "megabytes">,
) {
  const progress = new Timeline();
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const probe = () => Promise.resolve({ megabytes: 0, ...activity(progress) });
  const clock = new Clock(0.2, { progress, probe, onTimeUp: () => resolve(true) });
  const timer = setTimeout(() => resolve(false), seconds * 1000);
  const result = await promise;
  clock.stop();
  clearTimeout(timer);
  return result;
}

Deno.test("the clock charges CPU time and sleep, but not a wait for the machine or for us", async () => {
  const results = await Promise.all([
    timesOut(9, (progress) => ({ busy: true, cpuSeconds: progress.onThisMap })),
    timesOut(9, () => ({ busy: false, cpuSeconds: 0 })),
    timesOut(0.8, () => ({ busy: true, cpuSeconds: 0.09 })),
    timesOut(0.8, (progress) => {
      progress.note(0, progress.moves + 1);
      return { busy: false, cpuSeconds: 0.09 };
    }),
  ]);
  assertEquals(results, [true, true, false, false]);
});

Deno.test("ps is read as macOS prints it", () => {
  assertEquals(fromPs("  7 S   0:00.50  2048\n  8 R+  9:00.00 1\n  7 R   1:01.25  1024\n", 7), [
    { cpuSeconds: 0.5, busy: false, megabytes: 2 },
    { cpuSeconds: 61.25, busy: true, megabytes: 1 },
  ]);
});

processTest(
  "a solution that computes or sleeps past the limit is TLE, though it then answers",
  async (cwd) => {
    withSample(cwd);
    for (const wait of ["sleep 5", "perl -e '1 while times < 5'"]) {
      const { verdict } = await judge(
        cwd,
        `roboti ${ONE_CASE} --time-limit 0.3`,
        sh(`${wait}; ${ANSWER}`),
      );
      assertEquals(verdict, "TLE");
    }
  },
);

processTest("memory is reported, noted past 256 MB, and limited on request", async (cwd) => {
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

processTest(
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
  const line = quoteCommand(
    task("judge", "roboti", "--case", "a.in", "--json", "--", "true"),
    "posix",
  );
  const script = `set -o pipefail; ${line.replace("deno", Deno.execPath())} | true`;
  assertEquals((await run(["bash", "-c", script], { cwd })).code, 1);
});

Deno.test("of a long crash report, the name and the place are shown", () => {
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

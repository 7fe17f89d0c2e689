// The marks, the edit loop, and runs side by side.
import { describeReport } from "../../tools/report/describe.ts";
import { formatCsv } from "../../tools/report/marks.ts";
import { Queue } from "../../tools/running/queue.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, pureTest, ROOT, run, unixTest } from "../support/process.ts";
import { echo, INPUT, js, judge, runTask, sh, sleep, writeFiles } from "../support/tools.ts";

const QUICK = "--shrink-time 0 --time-limit 20";
const TESTS = {
  "t/1.in": "1 2\nIR\n6\n",
  "t/2.in": "1 1\nI\n5\n",
  "t/3.in": "1 2\nIR\n5\n",
};
const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

pureTest("a name that looks like a formula stays text", () => {
  const report = {
    verdict: "AC",
    passed: 1,
    cases: 1,
    notRun: 0,
    slowestSeconds: 3,
    chargedSeconds: 1,
    notes: [],
  } as const;
  const csv = formatCsv(["=1+1.py", 'a,"b".py'].map((file) => ({ ...report, file })), "roboti");
  assertEquals(csv.split("\r\n").slice(1, 3), [
    "roboti,'=1+1.py,AC,1,1,1,,,,",
    'roboti,"a,""b"".py",AC,1,1,1,,,,',
  ]);
  assertStringIncludes(
    describeReport(report),
    "slowest 1.00 s;",
  );
});

processTest("with --all, three time-outs are the end", async (cwd) => {
  const { verdict, cases, notRun, notes } = await judge(
    cwd,
    "roboti --all --shrink-time 0 --time-limit 0.1",
    js(sleep(9)),
  );
  assertEquals([verdict, cases - notRun], ["TLE", 3]);
  assertStringIncludes(notes[0], `${notRun} cases did not run`);
});

processTest(
  "the first failure in the cases' order is reported, though a later one ends first",
  async (cwd) => {
    writeFiles(cwd, TESTS);
    const { failure, passed } = await judge(
      cwd,
      `roboti --dir t ${QUICK} --jobs 3`,
      js(`if (${INPUT}.includes("6")) ${sleep(0.3)} console.log("0")`),
    );
    assertEquals([failure!.case, passed], ["t/1.in", 0]);
  },
);

pureTest("a queue keeps its order and its width", async () => {
  let [running, most] = [0, 0];
  const results = await Array.fromAsync(new Queue(3).map(Array(50).keys(), async (item) => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, item % 4));
    running--;
    return item;
  }));
  assertEquals([results, most], [[...Array(50).keys()], 3]);
});

processTest(
  "a case that is saved already keeps its files, and its output and its page are renewed",
  async (cwd) => {
    writeFiles(cwd, { "a.in": TESTS["t/1.in"] });
    await judge(cwd, `roboti --case a.in ${QUICK}`, echo("first"));
    for (const file of ["a.in", "failure-roboti-1.in"]) {
      const { saved } = (await judge(cwd, `roboti --case ${file} ${QUICK}`, echo(file)))
        .failure!;
      assertEquals([saved!.file, Deno.readTextFileSync(`${cwd}/${saved!.output}`)], [
        "failure-roboti-1.in",
        `${file}\n`,
      ]);
    }
    assertStringIncludes(Deno.readTextFileSync(`${cwd}/failure-roboti-1.html`), "WA on failure-");
    assertEquals(namesIn(cwd).length, 4);
  },
);

processTest("a case is not saved again after an earlier one was deleted", async (cwd) => {
  writeFiles(cwd, { "a.in": TESTS["t/1.in"], "failure-roboti-2.in": TESTS["t/1.in"] });
  const { failure } = await judge(cwd, `roboti --case a.in ${QUICK}`, echo("no"));
  assertEquals(failure!.saved!.file, "failure-roboti-2.in");
});

unixTest("a failure whose output cannot be written is not saved at all", async (cwd) => {
  writeFiles(cwd, { "a.in": TESTS["t/1.in"] });
  const line =
    `trap "" XFSZ; ulimit -f 40; exec "$0" run -A --no-code-cache ${ROOT}tools/judge.ts roboti --case a.in ${QUICK} -- seq 99999`;
  assertStringIncludes(
    (await run([...sh(line), Deno.execPath()], { cwd })).stderr,
    "the case is not saved",
  );
  assertEquals(namesIn(cwd), ["a.in"]);
});

processTest(
  "--dir skips a stale .out, a stray input.txt and another problem's failure, and says so",
  async (cwd) => {
    writeFiles(cwd, {
      "1.in": TESTS["t/1.in"],
      "1.ans": "kraj 1\n",
      "1.out": "stale\n",
      "input.txt": "",
      "failure-lost_car-1.in": "1 1\n*\n1\nE\n",
    });
    const { code, stderr } = await runTask("judge roboti --dir .", { cwd }, echo("kraj 1"));
    assertEquals(code, 0);
    assertMatch(stderr, /another problem: .*lost_car-1\.in\n.*1\.out\n.*input\.txt/);
  },
);

import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { finish, processTest, ROOT, sample, start } from "../support/process.ts";
import { SAMPLE_MAP } from "../support/station.ts";
import { denoRun, INPUT, js, judge, runTask, SILENT, sleep, task } from "../support/tools.ts";

const ARGUMENTS = {
  testlib: "case.in out.txt",
  icpc: "case.in case.ans ./",
  plain: "case.in",
};

async function codes(cwd: string, input: string, flags = "") {
  const results = [];
  for (const [protocol, words] of Object.entries(ARGUMENTS)) {
    results.push(
      (await runTask(`interactor --protocol ${protocol} ${words}${flags}`, {
        cwd,
        input,
      })).code,
    );
  }
  return results;
}

const withSample = (cwd: string) => Deno.writeTextFileSync(`${cwd}/case.in`, sample("station.in"));

processTest("each protocol has its exit codes", async (cwd) => {
  withSample(cwd);
  const move = "MoveRobot W\n";
  for (
    const [input, wanted] of [
      [`${move.repeat(32_767)}Answer 13 10`, [0, 42, 0]],
      [`${move.repeat(32_768)}Answer 13 10\n`, [1, 43, 1]],
      ["", [2, 43, 1]],
      [`${move}Answer 10 13\nmore\n`, [2, 43, 1]],
      [`${move}Answer 10 14\n`, [1, 43, 1]],
    ] as const
  ) assertEquals(await codes(cwd, input), wanted);
  assertMatch(
    (await runTask(`interactor --protocol testlib ${ARGUMENTS.testlib}`, { cwd })).stderr,
    /^PV: .*ended/,
  );
  assertStringIncludes(
    Deno.readTextFileSync(`${cwd}/judgemessage.txt`),
    "wanted a hidden pair: 10 13",
  );
});

processTest(
  "a bad flag or case file is the judge's own failure",
  async (cwd) => {
    assertEquals(await codes(cwd, ""), [3, 2, 2]);
    withSample(cwd);
    assertEquals(await codes(cwd, "", " --bad"), [3, 43, 2]);
    assertEquals(await codes(cwd, "", " --transcript ./case.in --force"), [
      3,
      2,
      2,
    ]);
    assertEquals((await runTask("interactor case.in", { cwd })).code, 2);
    Deno.writeTextFileSync(`${cwd}/case.in`, "7 8 1\n");
    assertEquals(await codes(cwd, ""), [3, 2, 2]);
  },
);

processTest(
  "the sample's moves are recorded as the sample transcript",
  async (cwd) => {
    withSample(cwd);
    const transcript = sample("station.interaction");
    const side = (mark: string) =>
      transcript.split("\n").filter((line) => line[0] === mark).map((line) => `${line.slice(1)}\n`)
        .join("");
    const record = () =>
      runTask("interactor --protocol plain case.in --transcript dialogue", {
        cwd,
        input: side(">"),
      });
    assertEquals(await record(), {
      code: 0,
      stdout: side("<"),
      stderr: "AC: moves 7\n",
    });
    assertEquals((await record()).code, 2);
    assertEquals(Deno.readTextFileSync(`${cwd}/dialogue`), transcript);
  },
);

/** Joins a solution to the interactor. As problemtools does, it ends the solution's input only after the interactor. */
async function hosted(cwd: string, command: string[]) {
  const words = `--protocol icpc ${ARGUMENTS.icpc}`.split(" ");
  const interactor = start(["deno", "run", "-RW", `${ROOT}tools/interactor.ts`, ...words], { cwd });
  const solution = start(command, { cwd });
  const toSolution = interactor.stdout.pipeTo(solution.stdin, { preventCancel: true })
    .catch(() => interactor.stdout.pipeTo(new WritableStream()));
  const fromSolution = solution.stdout.pipeTo(interactor.stdin).catch(() => {});
  const [{ code }, stderr] = await Promise.all([
    interactor.status,
    new Response(interactor.stderr).text(),
  ]);
  const giveUp = setTimeout(() => solution.kill(), 1000);
  const ended = solution.status.then(() => clearTimeout(giveUp));
  await Promise.all([ended, solution.stderr.cancel(), toSolution, fromSolution]);
  return { code, verdict: stderr.split(":")[0] };
}

const ANSWERS = "console.log('MoveRobot W\\nAnswer 10 13');";
const FLOODS = js("while (true) console.log('MoveRobot W')");

processTest(
  "it plays our solver, and outlasts one that dies or never reads, over real pipes",
  async (cwd) => {
    withSample(cwd);
    for (
      const [solution, code] of [[denoRun("station.ts"), 42], [SILENT, 43], [FLOODS, 43]] as const
    ) {
      assertEquals((await hosted(cwd, solution)).code, code);
    }
  },
);

processTest(
  "plain keeps its own deadline, and ends though its stdin never closes",
  async (cwd) => {
    withSample(cwd);
    for (
      const [said, code] of [
        ["MoveRobot N\n", 1],
        ["MoveRobot N\nAnswer 10 13\n", 0],
      ] as const
    ) {
      const child = start(
        task(
          "interactor",
          "--protocol",
          "plain",
          "case.in",
          "--time-limit",
          "1",
        ),
        { cwd },
      );
      const writer = child.stdin.getWriter();
      await writer.write(new TextEncoder().encode(said));
      const result = await finish(child);
      assertEquals(
        [
          result.code,
          /may have crashed.*still running.*not flushed/.test(result.stderr),
        ],
        [code, code === 1],
      );
      await writer.close().catch(() => {});
    }
  },
);

processTest("the arguments that a host may add are accepted", async (cwd) => {
  withSample(cwd);
  const input = "MoveRobot W\n<b>é\n";
  const report = async (words: string) => {
    assertEquals(
      (await runTask(`interactor --protocol testlib case.in out ans ${words}`, { cwd, input }))
        .code,
      2,
    );
    return Deno.readTextFileSync(`${cwd}/report`);
  };
  assertMatch(await report("report"), /^PV: .*"<b>é"/);
  assertMatch(
    await report("report -appes"),
    /^<\?xml .*\?><result outcome = "presentation-error">PV[^<é]*&#60;b&#62;&#233;[^<]*<\/result>\n$/,
  );
  assertEquals(
    (await runTask("interactor --protocol testlib case.in out ans report -x", { cwd })).code,
    3,
  );
  const extra = "case_sensitive --most 5 -x";
  assertEquals(
    (await runTask(`interactor --protocol icpc case.in ans ./ ${extra}`, {
      cwd,
      input: "MoveRobot W\nAnswer 10 13\n",
    })).code,
    42,
  );
  assertEquals(
    (await runTask(`validate station --protocol icpc ${extra}`, {
      cwd,
      input: sample("station.in"),
    })).code,
    42,
  );
});

processTest(
  "after a refusal, plain tells the solution to stop, and the others leave that to the host",
  async (cwd) => {
    withSample(cwd);
    const input = "MoveRobot W\nAnswer 10 14\n";
    for (const [protocol, words] of Object.entries(ARGUMENTS)) {
      const { stdout } = await runTask(`interactor --protocol ${protocol} ${words}`, {
        cwd,
        input,
      });
      assertEquals(stdout, protocol === "plain" ? `${SAMPLE_MAP}0\n0 0 0\n` : `${SAMPLE_MAP}0\n`);
    }
  },
);

processTest(
  "over pipes that the host holds open, each solution gets the judge's verdict",
  async (cwd) => {
    withSample(cwd);
    const readsLate = `console.log(Array(32767).fill('MoveRobot W').join('\\n')); ${sleep(0.2)}` +
      "let read = 0; for await (const { length } of Deno.stdin.readable) if ((read += length) > 65534) break;" +
      "console.log('Answer 10 13');";
    for (
      const [solution, verdict] of [
        [js(ANSWERS + INPUT), "AC"],
        [js(readsLate), "AC"],
        [js(`${ANSWERS} console.log('more')`), "PV"],
        [FLOODS, "PLE"],
      ] as const
    ) {
      const line = "station --case case.in --time-limit 20 --shrink-time 0";
      const verdicts = [await hosted(cwd, solution), await judge(cwd, line, solution)];
      assertEquals(verdicts.map((each) => each.verdict), [verdict, verdict], solution.at(-1));
    }
  },
);

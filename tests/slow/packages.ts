// The contest packages, checked as a host would: `deno task test:packages`. Needs node, python3 and
// unzip. The file's name keeps it out of `deno test`, as it takes minutes.
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { processTest, run, sample } from "../support/process.ts";
import { runTask, sh, writeFiles } from "../support/tools.ts";

const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

function inputsOf(folder: string) {
  return ["sample", "secret"].flatMap((group) =>
    namesIn(`${folder}/data/${group}`).filter((name) => name.endsWith(".in")).map((name) =>
      `${folder}/data/${group}/${name}`
    )
  );
}

/** Writes the package, and gives the folder of its zip, unpacked. */
async function unpacked(cwd: string, name: string) {
  const { code, stderr } = await runTask(`package ${name} --dir out --seed 1`, { cwd });
  assertEquals(code, 0, stderr);
  const folder = `out/${name.replace("_", "")}`;
  await run(["unzip", "-q", `${folder}.zip`, "-d", "zip"], { cwd });
  assertEquals((await run(["diff", "-r", folder, "zip"], { cwd })).code, 0);
  return `${cwd}/zip`;
}

/** Node under problemtools' limit on address space. */
const NODE = 'ulimit -v 1048576; exec node "$0"';

/** The folder in submissions/ to which a solution belongs, by its first test that is not AC. */
async function folderFor(submission: string, folder: string, interactive: boolean) {
  const seconds = submission.includes("time_limit") ? 8 : 60;
  for (const input of inputsOf(folder)) {
    const answer = input.replace(/in$/, "ans");
    const solution = `timeout ${seconds} sh -c '${NODE}' "$0"`;
    const script = interactive
      ? `{ ${solution} < pipe; echo $? > code; } | output_validators/interactor/run "$1" "$2" ./ > pipe; [ $? = 42 ]`
      : `{ ${solution} < "$1"; echo $? > code; } | cmp -s - "$2"`;
    const { code } = await run(["sh", "-c", script, submission, input, answer], { cwd: folder });
    const ownCode = Number(Deno.readTextFileSync(`${folder}/code`));
    if (ownCode === 124) return "time_limit_exceeded";
    if (code !== 0) return interactive || ownCode === 0 ? "wrong_answer" : "run_time_error";
    if (ownCode !== 0) return "run_time_error";
  }
  return "accepted";
}

for (const { name, interactive, mistakes, measure, sizes } of Object.values(PROBLEMS)) {
  processTest(
    `${name}: the validators accept each test, and each submission gets its verdict`,
    async (cwd) => {
      const folder = await unpacked(cwd, name);
      const validator = `${folder}/input_validators/validate`;
      assertEquals((await run(["./build"], { cwd: validator })).code, 0);
      const inputs = inputsOf(folder).map((path) => Deno.readTextFileSync(path));
      for (const input of [...inputs, ""]) {
        assertEquals(
          (await run([`${validator}/run`, "a_flag"], { cwd, input })).code,
          input ? 42 : 43,
        );
      }
      assert(inputs.slice(-5).every((input) => measure(input).rows === sizes.rows.max));

      await run(["mkfifo", "pipe"], { cwd: folder });
      let count = 0;
      for (const verdict of namesIn(`${folder}/submissions`)) {
        for (const file of namesIn(`${folder}/submissions/${verdict}`)) {
          assertEquals(
            await folderFor(`${folder}/submissions/${verdict}/${file}`, folder, interactive),
            verdict,
            file,
          );
          count++;
        }
      }
      assertEquals(count, 2 + mistakes.filter(({ variant }) => !variant).length);
    },
  );
}

processTest("on a host with Deno and no Node, the validators run all the same", async (cwd) => {
  const folder = await unpacked(cwd, "station");
  await run(sh(`mkdir bin; ln -s '${Deno.execPath()}' $(command -v dirname) bin`), { cwd });
  const env = { PATH: `${cwd}/bin` };
  assertEquals(
    (await run([`${folder}/input_validators/validate/run`], {
      cwd,
      env,
      input: sample("station.in"),
    })).code,
    42,
  );
  const interactor = [
    `${folder}/output_validators/interactor/run`,
    `${folder}/data/sample/1.in`,
    "-",
    "./",
  ];
  assertEquals(
    (await run(interactor, { cwd, env, input: "MoveRobot E\nAnswer 10 13\n" })).code,
    42,
  );
});

processTest("the teams' testing tool agrees with the referee, and holds no solver", async (cwd) => {
  const folder = await unpacked(cwd, "station");
  assertEquals(namesIn(`${folder}/attachments`), ["sample.in", "testing_tool.py"]);
  const test = (input: string, solution: string[]) =>
    run(["python3", "testing_tool.py", input, ...solution], { cwd: `${folder}/attachments` });
  for (const input of inputsOf(folder).slice(0, 12)) {
    assertMatch(
      (await test(input, ["node", "../submissions/accepted/fast.js"])).stdout,
      /\nAccepted\n$/,
    );
  }
  assertMatch((await test("sample.in", sh("kill -SEGV $$"))).stderr, /killed by signal 11/);
  for (
    const script of [
      "echo Answer 10 13",
      "echo MoveRobot N; echo Answer 10 14",
      "echo MoveRobot N; echo Answer 10 13; echo more",
      "true",
    ]
  ) {
    const { code, stderr } = await test("sample.in", sh(script));
    assertEquals([code, stderr.split(":")[0]], [1, "Wrong"]);
  }
});

processTest("package tells its seed, and replaces nothing without --force", async (cwd) => {
  const line = "package roboti --dir .";
  const [seed] = /--seed \d+/.exec((await runTask(line, { cwd })).stderr)!;
  const lastTest = () => Deno.readTextFileSync(`${cwd}/roboti/data/secret/random-30.in`);
  const first = lastTest();
  writeFiles(cwd, { "roboti/data/secret/random-30.in": "mine", "roboti/notes": "mine" });
  assertEquals([(await runTask(line, { cwd })).code, lastTest()], [2, "mine"]);
  await runTask(`${line} ${seed} --force`, { cwd });
  assertEquals([lastTest(), Deno.readTextFileSync(`${cwd}/roboti/notes`)], [first, "mine"]);
});

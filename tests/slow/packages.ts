// The contest packages, checked as a host would. Needs node, python3 and unzip.
import { exists } from "../../tools/cli/files.ts";
import { samplesOf } from "../../tools/packaging/statement.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { PACKAGE_FACTS } from "../../tools/problems/packages.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { fromCondaForge } from "../support/conda.ts";
import { verdictOfScript } from "../support/in_process.ts";
import { type Options, processTest, run, sample } from "../support/process.ts";
import { runTask, sh, writeFiles } from "../support/tools.ts";

const namesIn = (folder: string) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

function inputsOf(folder: string) {
  return ["sample", "secret"].flatMap((group) =>
    namesIn(`${folder}/data/${group}`).filter((name) => name.endsWith(".in")).map((name) =>
      `${folder}/data/${group}/${name}`
    )
  );
}

const packages = new Map<string, Promise<string>>();

/** Writes a problem's package once for all the tests, and gives the folder of its zip, unpacked. */
function unpacked(name: string) {
  if (!packages.has(name)) packages.set(name, unpack(name));
  return packages.get(name)!;
}

async function unpack(name: string) {
  const cwd = Deno.makeTempDirSync();
  addEventListener("unload", () => Deno.removeSync(cwd, { recursive: true }));
  const { code, stderr } = await runTask(`package ${name} --dir out --seed 1`, { cwd });
  assertEquals(code, 0, stderr);
  const folder = `out/${name.replace("_", "")}`;
  await run(["unzip", "-q", `${folder}.zip`, "-d", "zip"], { cwd });
  assertEquals((await run(["diff", "-r", folder, "zip"], { cwd })).code, 0);
  return `${cwd}/zip`;
}

/** Node under problemtools' limit on address space. */
const NODE = 'ulimit -v 2097152; exec node "$0"';

const FOLDERS: Record<string, string> = {
  AC: "accepted",
  WA: "wrong_answer",
  PV: "wrong_answer",
  PLE: "wrong_answer",
  TLE: "time_limit_exceeded",
};
const read = (path: string) => Deno.readTextFileSync(path);

/** The verdict on one test under a real Node and, for station, the package's own interactor. */
async function hostsVerdict(submission: string, input: string, { cwd, env }: Options) {
  const folder = submission.replace(/\/submissions\/.*/, "");
  const interactor = `${folder}/output_validators/interactor/run`;
  const limit = /timelimit = (\d+)/.exec(read(`${folder}/domjudge-problem.ini`))![1];
  const solution = `timeout ${submission.includes("time_limit") ? limit : 60} sh -c '${NODE}' "$0"`;
  const script = exists(interactor)
    ? `mkfifo pipe; { ${solution} < pipe; echo $? > code; } | ${interactor} "$1" "$2" ./ > pipe; [ $? = 42 ]`
    : `{ ${solution} < "$1"; echo $? > code; } | cmp -s - "$2"`;
  const { code } = await run(["sh", "-c", script, submission, input, input.replace(/in$/, "ans")], {
    cwd,
    env,
  });
  const ownCode = Number(read(`${cwd}/code`));
  if (ownCode === 124) return "TLE";
  if (code !== 0) return "WA";
  return ownCode === 0 ? "AC" : "RE";
}

for (const problem of Object.values(PROBLEMS)) {
  const { name, interactive, measure, sizes } = problem;

  processTest(
    `${name}: each test is valid and has its answer, and the validator runs`,
    async (cwd) => {
      const folder = await unpacked(name);
      for (const path of inputsOf(folder)) {
        assertEquals(problem.validate(read(path)), [], path);
        assertEquals(read(path.replace(/in$/, "ans")), problem.answer(read(path)), path);
      }
      const inputs = inputsOf(folder).map(read);
      assert(inputs.slice(-5).every((input) => measure(input).rows === sizes.rows.max));
      const validator = `${folder}/input_validators/validate`;
      assertEquals((await run(["./build"], { cwd: validator })).code, 0);
      for (const input of [inputs[0], inputs.at(-1), ""]) {
        const { code } = await run([`${validator}/run`, "a_flag"], { cwd, input });
        assertEquals(code, input ? 42 : 43);
      }
    },
  );

  processTest(`${name}: each submission gets the verdict of its folder`, async (cwd) => {
    const folder = await unpacked(name);
    const inputs = inputsOf(folder);
    const paths = namesIn(`${folder}/submissions`).flatMap((verdict) =>
      namesIn(`${folder}/submissions/${verdict}`).map((file) =>
        `${folder}/submissions/${verdict}/${file}`
      )
    );
    assertEquals(paths.length, 2 + PACKAGE_FACTS[name].wrongSubmissions.length);
    for (const path of paths) {
      // In process we find the test that decides, and a real Node then runs that one.
      const source = read(path);
      const fails = (input: string) => verdictOfScript(source, problem, read(input)) !== "AC";
      const heavy = inputs.find((input) => /heaviest|comb/.test(input)) ?? inputs.at(-1)!;
      const deciding = (path.includes("time_limit") ? undefined : inputs.find(fails)) ?? heavy;
      if (!path.includes("accepted")) {
        assert(source.startsWith("// ") && source.split("\n").length < 250, path);
      }
      assertStringIncludes(path, `/${FOLDERS[await hostsVerdict(path, deciding, { cwd })]}/`);
    }
  });

  processTest(`${name}: the settings and both statements say what a host needs`, async () => {
    const folder = await unpacked(name);
    const { title, timeLimit, page } = PACKAGE_FACTS[name];
    const statement = page.split(/^## (?:The problem|Sample)/m)[1].replaceAll("```text", "");
    const yaml = read(`${folder}/problem.yaml`).split("\n");
    const kind = interactive ? "validation: custom interactive" : "validator_flags: case_sensitive";
    for (const line of [`name: ${title}`, kind, "limits:", "  memory: 2048"]) {
      assert(yaml.includes(line), line);
    }
    assertEquals(read(`${folder}/domjudge-problem.ini`), `timelimit = ${timeLimit}\n`);

    const latex = read(`${folder}/problem_statement/problem.en.tex`);
    const html = read(`${folder}/problem.html`);
    assertMatch(latex, /^\\problemname\{.+\}\n[^]*\\section\*\{Source\}/);
    assertMatch(latex, /~\$\\le\$~/);
    assert(!/[`≤]|^#/m.test(latex) && !/`|^#/m.test(html), "Markdown is left");
    assertStringIncludes(html, `<h1>${title}</h1>`);
    const [{ input, shown }] = samplesOf(PACKAGE_FACTS[name]);
    assertEquals([input, shown], [
      sample(`${name}.in`),
      sample(`${name}.${interactive ? "interaction" : "ans"}`),
    ]);
    assert(!html.includes("plain"), "a solution is in the statement");
    assertStringIncludes(
      html,
      `<pre>${shown.trimEnd().replaceAll("<", "&#60;").replaceAll(">", "&#62;")}</pre>`,
    );
    for (const word of statement.match(/[a-z]+/gi)!) {
      assert(latex.includes(word) && html.includes(word), word);
    }
  });
}

processTest("with neither runtime, the interactor says what to install", async (cwd) => {
  await run(sh("mkdir bin; ln -s $(command -v dirname) bin"), { cwd });
  const interactor = `${await unpacked("station")}/output_validators/interactor/run`;
  const { code, stderr } = await run([interactor], { cwd, env: { PATH: `${cwd}/bin` } });
  assertEquals([code, stderr.includes("apt install nodejs")], [1, true]);
});

// The oldest and the newest that docs/hosting.md names.
for (const version of [16, 26]) {
  processTest(`the validators and the accepted submissions run on Node ${version}`, async (cwd) => {
    const programs = await fromCondaForge(`nodejs=${version}`, `${cwd}/node`);
    const env = { PATH: `${programs}:${Deno.env.get("PATH")}` };
    assertMatch((await run(sh("node --version"), { env })).stdout, new RegExp(`^v${version}`));
    for (const name of Object.keys(PROBLEMS)) {
      const folder = await unpacked(name);
      const path = inputsOf(folder).at(-1)!;
      assertEquals(
        (await run([`${folder}/input_validators/validate/run`], { env, input: read(path) })).code,
        42,
      );
      for (const file of ["plain.js", "fast.js"]) {
        assertEquals(
          await hostsVerdict(`${folder}/submissions/accepted/${file}`, path, { cwd, env }),
          "AC",
          name + file,
        );
      }
    }
  });
}

processTest("on a host with Deno and no Node, the validators run all the same", async (cwd) => {
  const folder = await unpacked("station");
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

processTest("the teams' testing tool agrees with the referee, and holds no solver", async () => {
  const folder = await unpacked("station");
  assertEquals(namesIn(`${folder}/attachments`), ["sample.in", "testing_tool.py"]);
  const test = (input: string, solution: string[]) =>
    run(["python3", "testing_tool.py", ...input.includes("/") ? ["-f"] : [], input, ...solution], {
      cwd: `${folder}/attachments`,
    });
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

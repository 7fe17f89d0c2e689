// The tools as release a810e9e offered them: their paths, permissions and flags, the fields of
// --json, and the files that users stored.
import { assertEquals, assertMatch, assertStringIncludes } from "../../support/assert.ts";
import { processTest, ROOT, run, sample } from "../../support/process.ts";
import { assertFields, installedWith } from "../../support/release.ts";
import { denoRun, echo } from "../../support/tools.ts";

/** What that release's docs/install.md grants. */
const PERMISSIONS: Record<string, string[]> = {
  judge: ["--allow-run", "--allow-read", "--allow-write"],
  generate: ["--allow-read", "--allow-write"],
  validate: [],
  interactor: ["--allow-read", "--allow-write"],
  replay: ["--allow-read", "--allow-write"],
};

const installed = installedWith(PERMISSIONS);

/** Copies the stored case file and transcript into `cwd`, and gives their texts. */
function storedFiles(cwd: string) {
  return ["station.in", "station.interaction"].map((name) => {
    Deno.copyFileSync(`${ROOT}tests/release/a810e9e/${name}`, `${cwd}/${name}`);
    return Deno.readTextFileSync(`${cwd}/${name}`);
  });
}

const FAILURE = `verdict failure.case failure.reason failure.input failure.stderr
  failure.saved.file failure.saved.rerun`;

processTest("--json has the released fields for a batch problem", async (cwd) => {
  const line = "judge roboti --cases 2 --seed 1 --time-limit 9 --shrink-time 0 --json --";
  const { code, stdout } = await run(installed(line, ...echo("no")), { cwd });
  assertEquals(code, 1);
  assertFields(stdout, {
    string: `${FAILURE} failure.wanted failure.given`,
    number: "passed cases seed slowestSeconds",
    boolean: "failure.shrunk",
  });
});

processTest("--json has the released fields for station", async (cwd) => {
  storedFiles(cwd);
  const line = "judge station --case station.in --shrink-time 0 --json --";
  const { code, stdout } = await run(installed(line, ...echo("no")), { cwd });
  assertEquals(code, 1);
  assertFields(stdout, {
    string: `${FAILURE} failure.hidden failure.transcriptEnd failure.saved.transcript`,
    number: `passed cases slowestSeconds
      moves.yours.mean moves.yours.worst moves.ours.mean moves.ours.worst`,
    boolean: "failure.shrunk",
  });
});

processTest("a stored case file is valid, and is judged whole", async (cwd) => {
  const [input] = storedFiles(cwd);
  assertEquals((await run(installed("validate station"), { cwd, input })).code, 0);
  assertEquals((await run(installed("validate station --protocol icpc"), { cwd, input })).code, 42);
  const judge = installed("judge station --dir . --time-limit 20 --", ...denoRun("station.ts"));
  assertMatch((await run(judge, { cwd })).stdout, /^AC: 1 of 1 passed/);
});

processTest("the interactor records a stored transcript again, in each protocol", async (cwd) => {
  const [, transcript] = storedFiles(cwd);
  const input = transcript.replace(/^<.*\n|^>/gm, "");
  const CODES = {
    "plain station.in --time-limit 20": 0,
    "testlib station.in out.txt station.ans": 0,
    "icpc station.in station.ans ./": 42,
  };
  for (const [words, code] of Object.entries(CODES)) {
    const line = `interactor --transcript again --force --protocol ${words}`;
    assertEquals((await run(installed(line), { cwd, input })).code, code);
    assertEquals(Deno.readTextFileSync(`${cwd}/again`), transcript);
  }
});

processTest("a stored transcript is replayed to its last move", async (cwd) => {
  const [input, transcript] = storedFiles(cwd);
  const line = "replay station --transcript station.interaction";
  const { stdout } = await run(installed(line), { cwd, input });
  assertEquals(stdout.match(/^Move \d+ /gm)!.length, transcript.match(/MoveRobot/g)!.length);
  assertEquals(stdout.match(/answer is right/g)!.length, 2);
  const page = await run(installed(`${line} --map 2 --html a.html --force`), { cwd, input });
  assertEquals(page.code, 0);
  assertStringIncludes(Deno.readTextFileSync(`${cwd}/a.html`), ">MoveRobot");
});

processTest("generate, validate and judge work together on each batch problem", async (cwd) => {
  for (const name of ["roboti", "lost_car"]) {
    const flags = `--seed 1 --shape random --rows 5 --columns 6 --count 2 --dir ${name} --force`;
    assertEquals((await run(installed(`generate ${name} ${flags}`), { cwd })).code, 0);
    const input = sample(`${name}.in`);
    assertEquals((await run(installed(`validate ${name}`), { cwd, input })).code, 0);
    const line = `judge ${name} --dir ${name} --time-limit 20 --`;
    const { stdout } = await run(installed(line, ...denoRun(`${name}.ts`)), { cwd });
    assertMatch(stdout, /^AC: 2 of 2 passed/);
  }
});

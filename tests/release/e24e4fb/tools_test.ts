// What release e24e4fb added to the tools: flags, fields of --json, permissions, and UOJ's case file.
import { assertEquals, assertMatch, assertStringIncludes } from "../../support/assert.ts";
import { processTest, ROOT, run, WINDOWS } from "../../support/process.ts";
import { assertFields, installedWith } from "../../support/release.ts";
import { denoRun, echo, mistaken, writeFiles } from "../../support/tools.ts";

/** What that release's docs/install.md grants. */
const installed = installedWith({
  judge: ["--allow-run", "--allow-read", "--allow-write", "--allow-env=PSModulePath,MSYSTEM"],
  generate: ["--allow-read", "--allow-write"],
  validate: ["--allow-read"],
  interactor: ["--allow-read", "--allow-write"],
  package: ["--allow-run", "--allow-read", "--allow-write"],
  replay: ["--allow-read", "--allow-write"],
});

/** Windows tells neither. */
const USE = "0.cpuSeconds 0.peakMegabytes";

const FLAGS = {
  judge: `variant cases seed shape rows columns moves commands pairs maps case dir time-limit
    memory-limit shrink-time`,
  generate: "variant seed shape rows columns moves commands pairs maps count dir edges force",
  validate: "protocol case variant",
  interactor: "protocol transcript time-limit force",
  package: "dir seed force",
  replay: "case variant html output transcript map force",
};

processTest("each tool knows its released flags", async (cwd) => {
  for (const [tool, names] of Object.entries(FLAGS)) {
    const flags = names.split(/\s+/).map((name) => `--${name}=1`);
    const { stderr } = await run(installed(tool, ...flags, "--unheard-of"), { cwd });
    assertStringIncludes(stderr, 'unknown flag "--unheard-of"');
  }
});

processTest("--json gives an array for several files, with the released fields", async (cwd) => {
  writeFiles(cwd, {
    "a.in": "1 2\nIR\n6\n",
    "right.ts": 'console.log("kraj 1"); console.error("debug");',
    "wrong.ts": 'console.log("kraj 2");',
    "broken.ts": "console.log(",
  });
  const flags = "--case a.in --time-limit 20 --memory-limit 2000 --shrink-time 0 --json";
  const line = `judge roboti ${flags} right.ts wrong.ts broken.ts`;
  const { code, stdout } = await run(installed(line), { cwd });
  const verdicts = JSON.parse(stdout).map(({ verdict }: { verdict: string }) => verdict);
  assertEquals([code, verdicts], [1, ["AC", "WA", "CE"]]);
  assertFields(stdout, {
    string: `0.file 0.stderr.case 0.stderr.text 1.failure.saved.file 1.failure.saved.output
      2.file 2.failure.case 2.failure.reason 2.failure.input 2.failure.stderr`,
    number: `0.passed 0.cases 0.slowestSeconds 2.passed 2.cases ${WINDOWS ? "" : USE}`.trim(),
    boolean: "2.failure.shrunk",
  });
});

processTest("--json has the released fields for a mistake", async (cwd) => {
  writeFiles(cwd, { "a.in": "1 2\nIR\n6\n" });
  const line = "judge roboti --case a.in --time-limit 20 --shrink-time 0 --json --";
  const command = installed(line, ...mistaken("roboti", "fatal-move-not-counted"));
  assertFields((await run(command, { cwd })).stdout, {
    string: "failure.mistake.name failure.mistake.text failure.mistake.mend",
  });
});

processTest("a stored UOJ case file is validated, judged and replayed", async (cwd) => {
  Deno.copyFileSync(`${ROOT}tests/release/e24e4fb/uoj.in`, `${cwd}/uoj.in`);
  const theCase = "station --variant uoj --case uoj.in";
  assertEquals((await run(installed(`validate ${theCase}`), { cwd })).code, 0);
  const judge = installed(`judge ${theCase} --time-limit 20 --`, ...denoRun("station.ts"));
  assertMatch((await run(judge, { cwd })).stdout, /^AC: 1 of 1 passed/m);
  assertStringIncludes((await run(installed(`replay ${theCase}`), { cwd })).stdout, "9–13, 11–25");

  const wrong = echo("MoveRobot N\nAnswer 9 11\nAnswer 13 25");
  const { stdout } = await run(installed(`judge ${theCase} --shrink-time 0 --json --`, ...wrong), {
    cwd,
  });
  const { file, transcript } = JSON.parse(stdout).failure.saved;
  const replay = `replay station --variant uoj --case ${file} --transcript ${transcript}`;
  assertEquals((await run(installed(`${replay} --html a.html`), { cwd })).code, 0);
});

processTest("generate writes the edge cases, and replay marks an output", async (cwd) => {
  const line = "generate lost_car --variant luogu --edges --rows 1 --columns 1 --dir edges";
  assertEquals((await run(installed(line), { cwd })).code, 0);
  writeFiles(cwd, { "a.in": "1 2\n*.\n1\nE\n", "a.output": "**\n" });
  const replay = installed("replay lost_car --case a.in --output a.output");
  assertStringIncludes((await run(replay, { cwd })).stdout, "+ *");
});

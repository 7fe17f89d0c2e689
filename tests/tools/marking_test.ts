// A class is marked, and handed back: nobody is missing, and nothing is mixed up.
import { delimiter } from "node:path";
import { exists } from "../../tools/cli/files.ts";
import { walk } from "../../tools/judging/walk.ts";
import type { ReportJson } from "../../tools/report/json.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { finish, processTest, ROOT, run, start, unixTest, WINDOWS } from "../support/process.ts";
import { copyProject, runPrinted, runTask, sh, withSlashes, writeFiles } from "../support/tools.ts";

const MARK = "judge roboti --dir t --shrink-time 0 --time-limit 20";
const TESTS = { "t/1.in": "1 2\nIR\n6\n", "t/2.in": "1 1\nI\n5\n", "t/3.in": "1 2\nIR\n5\n" };
const RIGHT = `import "${new URL("../../roboti.ts", import.meta.url)}";`;
const prints = (text: string) => `console.log("${text}")`;

const read = (path: string) => Deno.readTextFileSync(path);
const filesIn = (folder: string) => walk(folder).map(({ path }) => path.slice(folder.length + 1));

processTest("a marking gives a table, a CSV, and a new folder of reports", async (cwd) => {
  writeFiles(cwd, { ...TESTS, "class/김/main.ts": prints("kraj 1"), "class/right.ts": RIGHT });
  const { code, stdout, stderr } = await runTask(`${MARK} --all --csv marks.csv class/`, { cwd });
  assertEquals([code, stderr], [1, ""]);
  assertMatch(
    stdout,
    /^Verdict +Passed.*\nAC +3\/3 .*right\.ts\nWA +2\/3 .*김\/main\.ts +It prints the same.*\n\nThe reports are in reports-roboti-1\n$/,
  );
  assertEquals(filesIn(`${cwd}/reports-roboti-1`).slice(1), [
    "right.ts/report.txt",
    ...["failure-roboti-1.html", "failure-roboti-1.in", "failure-roboti-1.output", "report.txt"]
      .map((name) => `김/main.ts/${name}`),
  ]);
  assertMatch(
    withSlashes(read(`${cwd}/marks.csv`)),
    /^\ufeff?problem,file,verdict,passed,cases,seconds,megabytes,reason,report,uses\r\nroboti,class\/right\.ts,AC,3,3,[\d.]+,\d*,,reports-roboti-1\/right\.ts\/report\.txt,\r\nroboti,class\/김\/main\.ts,WA,2,3,.*\r\n$/,
  );

  // The second marking leaves the first alone, and takes no folder of reports for a student.
  writeFiles(cwd, { "class/김/main.ts": RIGHT });
  await runTask(`${MARK} --reports class/mine class`, { cwd });
  const again = await runTask(`${MARK} --json class`, { cwd });
  const reports: ReportJson[] = JSON.parse(again.stdout);
  assertEquals([again.code, reports.map(({ reportFile }) => withSlashes(reportFile!))], [0, [
    "reports-roboti-2/right.ts/report.txt",
    "reports-roboti-2/김/main.ts/report.txt",
  ]]);
  assertStringIncludes(read(`${cwd}/reports-roboti-1/김/main.ts/report.txt`), "WA on test 2");
});

processTest("names that are alike never share a folder", async (cwd) => {
  const long = "x".repeat(70);
  const names = ["li na.js", "li-na.js", "Anna/a.js", "anna-2/a.js", "Ａnna/a.js"]
    .concat(`Boris/${long}/a.js`, `Vera/${long}/a.js`, WINDOWS ? [] : ["anna/a.js", "ANNA/A.js"]);
  writeFiles(cwd, { "t/1.in": TESTS["t/1.in"] });
  for (const name of names) writeFiles(cwd, { [`class/${name}`]: prints(name) });
  const reports: ReportJson[] = JSON.parse((await runTask(`${MARK} --json class`, { cwd })).stdout);
  for (const { file, failure } of reports) {
    assertEquals(`class/${read(`${cwd}/${failure!.saved!.output}`)}`, `${file}\n`);
  }
  const tops = reports.map(({ reportFile }) =>
    reportFile!.split(/[\\/]/)[1].normalize("NFKC").toLowerCase()
  );
  assertEquals(new Set(tops).size, names.length);
});

processTest(
  "a report has no path of the coach's, and its command works in a clone",
  async (cwd) => {
    writeFiles(cwd, {
      "secret [place]/t/1.in": TESTS["t/1.in"],
      "secret [place]/class/a b/throws.ts": "throw new Error('boom');",
      "secret [place]/class/c/broken.ts": "console.log(",
      "secret [place]/class/d/throws.js": "null.a;",
    });
    const coach = `${cwd}/secret [place]`;
    const line = [
      "--dir",
      `${coach}/t`,
      "--shrink-time",
      "0",
      "--time-limit",
      "20",
      `${coach}/class`,
    ];
    await run(["deno", "run", "-A", `${ROOT}tools/judge.ts`, "roboti", ...line], { cwd });
    const folder = `${cwd}/reports-roboti-1`;
    for (const name of filesIn(folder)) {
      const text = read(`${folder}/${name}`);
      const paths = [cwd, "secret", ROOT, Deno.execPath(), "/judge-"];
      assertEquals(paths.filter((path) => text.includes(path)), [], name);
    }

    const report = read(`${folder}/a b/throws.ts/report.txt`);
    assertMatch(report, /^a b\/throws\.ts\n[^]*throws\.ts:1: Error: boom[^]*at throws\.ts:1/);
    writeFiles(cwd, {
      "clone/throws.ts": read(`${coach}/class/a b/throws.ts`),
      "clone/failure-roboti-1.in": read(`${folder}/a b/throws.ts/failure-roboti-1.in`),
    });
    copyProject(`${cwd}/clone`);
    const [command] = /deno task judge .*/.exec(report)!;
    assertMatch((await runPrinted(command, `${cwd}/clone`)).stdout, /^RE on failure-/);
  },
);

processTest("everybody has a row, and only a source that is lost gives 2", async (cwd) => {
  const papers = Array.from({ length: 11 }, (_, i) => [`class/pascal/${i}.pdf`, ""]);
  writeFiles(cwd, {
    ...TESTS,
    ...Object.fromEntries(papers),
    "class/pascal/z.pas": "",
    "class/notepad/main.cpp.txt": "",
    "class/right/a.ts": RIGHT,
    "class/right/notes.md": "",
    "class/zipped.zip": "",
    "class/.git/a.py": "",
    "class/__MACOSX/a.py": "",
  });
  Deno.mkdirSync(`${cwd}/class/empty`);
  const mark = async () => {
    const line = ["deno", "run", "-A", `${ROOT}tools/judge.ts`, ...MARK.split(" ").slice(1)];
    // With this PATH, the machine has no Go.
    const { code, stdout } = await run([...line, "--csv", "m.csv", "--force", "class"], {
      cwd,
      env: { PATH: cwd },
    });
    const rows = stdout.split("\n\n")[0].split("\n").slice(1);
    assertEquals(read(`${cwd}/m.csv`).trim().split("\n").length, rows.length + 1);
    return { code, rows: rows.map((row) => row.replace(/ .*?class\/(\S+) */, " $1 ")).join("\n") };
  };
  const first = await mark();
  assertEquals(first.code, 0);
  assertStringIncludes(read(`${cwd}/m.csv`), "class/empty,SKIP,,3,");
  assertMatch(
    first.rows,
    /^SKIP empty it is empty.*\nSKIP notepad .*rename it to main\.cpp\nSKIP pascal .*z\.pas.*\nAC right\/a\.ts \nSKIP zipped\.zip .*unpack it$/,
  );

  writeFiles(cwd, { "class/a.go": "" });
  const second = await mark();
  assertEquals(second.code, 2);
  assertMatch(second.rows, /a\.go Go needs go[^]*AC right/);
});

unixTest("a broken link, and a name that is not UTF-8, get their rows", async (cwd) => {
  writeFiles(cwd, { ...TESTS, "class/right.ts": RIGHT });
  await run(sh(`cd class; touch "$(printf 'a\\377.pdf')"`), { cwd });
  const first = await runTask(`${MARK} class`, { cwd });
  assertMatch(first.stdout, /pdf, wanted/);
  const names = `touch "$(printf 'b\\377.py')"; mkdir "$(printf 'e\\377.Smith')"`;
  await run(sh(`cd class; ln -s gone link.py; ln -s gone lost; ${names}`), { cwd });
  const second = await runTask(`${MARK} class`, { cwd });
  assertMatch(
    second.stdout,
    /b.\.py .*not UTF-8.*\n.*Smith +a name is not UTF-8.*\n.*link\.py .*nowhere.*\n.*lost .*nowhere.*\nAC/,
  );
  assertEquals([first.code, second.code], [0, 2]);
});

processTest("a CSV or a folder that cannot be written is told before the judging", async (cwd) => {
  writeFiles(cwd, {
    ...TESTS,
    "class/a.ts": `Deno.writeTextFileSync("${withSlashes(cwd)}/ran", "")`,
    "full/a": "",
  });
  for (
    const flags of [
      "--csv full --force",
      WINDOWS ? "--csv none/m.csv" : "--csv /proc/m.csv",
      "--reports full",
      "--reports t/1.in",
    ]
  ) {
    const { code, stderr } = await runTask(`${MARK} ${flags} class`, { cwd });
    assertEquals([code, exists(`${cwd}/ran`), exists(`${cwd}/reports-roboti-1`)], [
      2,
      false,
      false,
    ]);
    assertMatch(
      stderr,
      flags.includes("--force") ? /cannot write full: it is a folder/ : /cannot write/,
    );
  }
});

unixTest("after Ctrl-C the finished reports stay, and the marking is not whole", async (cwd) => {
  const waits = `Deno.writeTextFileSync("${cwd}/waiting", "up"); setInterval(() => {}, 1000);`;
  writeFiles(cwd, {
    "t/1.in": TESTS["t/1.in"],
    "class/a.ts": prints("kraj 1"),
    "class/b.ts": waits,
  });
  await run(["mkfifo", "waiting"], { cwd });
  const words = [...MARK.split(" ").slice(1), "--jobs", "1", "--csv", "m.csv", "class"];
  const child = start(["deno", "run", "-A", `${ROOT}tools/judge.ts`, ...words], { cwd });
  await Deno.readTextFile(`${cwd}/waiting`);
  child.kill("SIGINT");
  await child.stdin.close();
  const { code, stdout, stderr } = await finish(child);
  assertEquals([code, exists(`${cwd}/m.csv`)], [130, false]);
  assertMatch(stdout, /\nAC .*a\.ts\nSKIP .*b\.ts +Ctrl-C/);
  assertStringIncludes(stderr, "It is not whole");
  assert(exists(`${cwd}/reports-roboti-1/a.ts/report.txt`));
});

processTest("a compiler that does not work is no student's CE", async (cwd) => {
  const [stub, script] = WINDOWS ? ["javac.bat", "@exit 1"] : ["javac", "#!/bin/sh\nexit 1"];
  writeFiles(cwd, { ...TESTS, "class/a.java": "", [`bin/${stub}`]: script });
  Deno.chmodSync(`${cwd}/bin/${stub}`, 0o755);
  const env = { PATH: [`${cwd}/bin`, Deno.env.get("PATH")].join(delimiter) };
  const { code, stdout } = await runTask(`${MARK} class`, { cwd, env });
  assertEquals(code, 2);
  assertMatch(stdout, /\nSKIP .*Java does not work on this machine/);
});

processTest("a student's own code is quoted as it is, and a flag loses its path", async (cwd) => {
  const code = 'require("fs").readFileSync("/home/no-such-anna/solution.py");';
  writeFiles(cwd, { "t/1.in": TESTS["t/1.in"], "class/a.js": code, "class/empty.js": "" });
  await runTask(`${MARK} --flags=--require=${cwd}/class/empty.js class`, { cwd });
  const report = read(`${cwd}/reports-roboti-1/a.js/report.txt`);
  assertStringIncludes(report, code);
  assertMatch(withSlashes(report), /open '(?:\w:)?\/home\/no-such-anna\/solution\.py'/);
  assertStringIncludes(report, "--flags=--require=empty.js");
});

processTest("a case from a student's folder is run again, and the folder stays", async (cwd) => {
  writeFiles(cwd, { "t/1.in": TESTS["t/1.in"], "class/a.js": prints("a"), "b.js": prints("b") });
  await runTask(`${MARK} class`, { cwd });
  const stem = "reports-roboti-1/a.js/failure-roboti-1";
  await runTask(`judge roboti --case ${stem}.in --shrink-time 0 --time-limit 20 b.js`, { cwd });
  assertEquals([stem, "failure-roboti-1"].map((each) => read(`${cwd}/${each}.output`)), [
    "a\n",
    "b\n",
  ]);
});

processTest("a row's reason is the true one, whatever the names and the code hold", async (cwd) => {
  writeFiles(cwd, {
    "t/1.in": TESTS["t/1.in"],
    "class/a.js": 'console.log("error: no input"',
    "class/b/a.c.o": "",
    "class/b/b.py.txt": "",
    "class/c.py.zip": "",
  });
  const { code, stdout } = await runTask(`${MARK} class`, { cwd });
  assertMatch(stdout, /a\.js +SyntaxError.*\n.*rename it to b\.py\n.*unpack it\n/);
  assertEquals(code, 1);
});

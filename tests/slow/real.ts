// The judge with real compilers and a real PowerShell.
import { dirname } from "node:path";
import { station } from "../../mod.ts";
import { quoteCommand } from "../../tools/cli/command_line.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { finish, processTest, ROOT, run, sample, start, unixTest } from "../support/process.ts";
import { SAMPLE_MAP } from "../support/station.ts";
import { AWKWARD_WORDS, judge, runTask, task, writeFiles } from "../support/tools.ts";

const ONE_CASE = "--case a.in --shrink-time 0 --time-limit 20";

function prepare(cwd: string, files: Record<string, string>) {
  writeFiles(cwd, { "a.in": "1 2\nIR\n6\n", ...files });
}

/** Each prints the answer to a.in, and has a brace too many if `}` is added. */
const SOURCES = {
  "a.c": '#include <stdio.h>\nint main() { puts("kraj 1"); }',
  "-my file.CPP":
    '#include <bits/stdc++.h>\n#ifdef ONLINE_JUDGE\nint main() { std::cout << "kraj 1"; }\n#endif\n',
  "random.py": 'import random\nprint("kraj", random.choice([1]))',
  "8972.java":
    '\ufeffpackage a.b;\n// public class No {\nclass Cell {}\npublic class Main { static class In {} public static void main(String[] a) { System.out.println("kraj 1"); } }',
  "Other.java":
    'class Cell {}\nclass Main { public static void main(String[] a) { System.out.println("kraj 1"); } }',
  "a.js": 'input = require("fs").readFileSync("/dev/stdin"); console.log("kraj 1");',
  "a.ts": 'const input: string = require("fs").readFileSync(0, "utf8"); console.log("kraj 1");',
  "my file.rs": 'fn main() { println!("kraj 1"); }',
  "a_test.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println("kraj 1") }',
};

for (const [name, text] of Object.entries(SOURCES)) {
  processTest(`${name} is compiled away from the user's folder, and is AC or CE`, async (cwd) => {
    prepare(cwd, {
      [`good/${name}`]: text,
      [`bad/${name}`]: `${text}\n}`,
      "package.json": '{ "type": "module" }',
    });
    const line = [
      "judge",
      "roboti",
      ...ONE_CASE.split(" "),
      "--json",
      `good/${name}`,
      `bad/${name}`,
    ] as const;
    const [good, bad] = JSON.parse((await run(task(...line), { cwd })).stdout);
    assertEquals([good.verdict, bad.verdict], ["AC", "CE"], JSON.stringify(good));
    assert(bad.failure.stderr);
    assertEquals([...Deno.readDirSync(`${cwd}/good`)].length, 1);
  });
}

processTest("a missing compiler is wrong usage, and is named", async (cwd) => {
  prepare(cwd, { "a.rs": "" });
  const { code, stderr } = await run([
    "deno",
    "run",
    "-A",
    `${ROOT}tools/judge.ts`,
    "roboti",
    "a.rs",
  ], { cwd, env: { PATH: cwd } });
  assertEquals(code, 2);
  assertStringIncludes(stderr, "needs rustc");
});

processTest("mmap of stdin and 200 MB of locals work", async (cwd) => {
  prepare(cwd, {
    "a.c": `#include <stdio.h>
      #include <sys/mman.h>
      int main() {
        volatile char locals[200 << 20];
        locals[0] = *(char *) mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0);
        printf("kraj %c", locals[0]);
      }`,
  });
  assertEquals((await judge(cwd, `roboti ${ONE_CASE} a.c`)).verdict, "AC");
});

processTest(
  "a sanitizer's error and its source line are shown, after a crash and after AC",
  async (cwd) => {
    prepare(cwd, {
      "address.c": "int cells[4];\nint main(int n, char **_) {\n  return cells[n + 3];\n}",
      "undefined.c":
        '#include <stdio.h>\nint main(int n, char **_) {\n  printf("kraj %d", (1 << 40 * n) != 3);\n}',
    });
    for (
      const [name, shown] of [["address", /global-buffer-overflow[^]*address\.c:3/], [
        "undefined",
        /undefined\.c:3.*shift exponent[^]*\nAC/,
      ]] as const
    ) {
      await run(["gcc", "-g", `-fsanitize=${name}`, `${name}.c`, "-o", name], { cwd });
      assertMatch((await runTask(`judge roboti ${ONE_CASE} -- ./${name}`, { cwd })).stdout, shown);
    }
  },
);

processTest(
  "a solution for Luogu is told the flag, whether it reads words or 50 columns",
  async (cwd) => {
    const solve = `import { lostCar } from "${new URL("../../mod.ts", import.meta.url)}";
    const text = await new Response(Deno.stdin.readable).text();
    const journey = lostCar.parse(text);
    if (fits()) console.log(lostCar.format(lostCar.solve(journey)));`;
    prepare(cwd, {
      "words.ts": `${solve} function fits() { return /[A-Z]{4}\\n$/.test(text); }`,
      "small.ts": `${solve} function fits() { return journey.town.columns <= 50; }`,
      "wrong.ts": `${solve} function fits() { return journey.town.columns <= 49; }`,
    });
    const reports = [
      await judge(
        cwd,
        "lost_car --seed 1 --shrink-time 0 --time-limit 20 words.ts small.ts wrong.ts",
      ),
    ].flat();
    assertEquals(reports.map(({ passesVariant }) => passesVariant), ["luogu", "luogu", undefined]);
    assertStringIncludes(reports[0].notes.at(-1)!, "add --variant luogu");
  },
);

function powerShell(line: string, cwd: string) {
  const PATH = `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`;
  return run(["pwsh", "-NoProfile", "-Command", line], {
    cwd,
    env: {
      PATH,
      DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
      POWERSHELL_TELEMETRY_OPTOUT: "1",
      POWERSHELL_UPDATECHECK: "Off",
    },
  });
}

processTest("PowerShell gets each printed word back", async (cwd) => {
  const line = quoteCommand(
    ["sh", "-c", 'printf "%s|" "$@"', "sh", ...AWKWARD_WORDS],
    "powershell",
  );
  assertEquals((await powerShell(line, cwd)).stdout.trimEnd(), `${AWKWARD_WORDS.join("|")}|`);
});

processTest("the commands that the judge prints in PowerShell work there", async (cwd) => {
  prepare(cwd, { "it's $mine.py": "print(0)" });
  const command = quoteCommand(task("judge", "roboti", "--case", "a.in", "--json"), "powershell");
  const judged = await powerShell(
    `${command} 'it''s $mine.py'`,
    cwd,
  );
  const { rerun, file } = JSON.parse(judged.stdout).failure.saved;
  assertStringIncludes((await powerShell(rerun, cwd)).stdout, "WA: 0 of 1");
  assertEquals(
    (await powerShell(quoteCommand(task("validate", "roboti", "--case", file), "powershell"), cwd))
      .code,
    0,
  );
});

processTest("the README's PowerShell form solves the sample", async () => {
  const [line] = /Get-Content [^`\n]*/.exec(Deno.readTextFileSync(`${ROOT}README.md`))!;
  assertEquals((await powerShell(line, ROOT)).stdout, sample("roboti.ans"));
});

const PRINTS = 'console.log("kraj 1");';

/** Right solutions, as people save them: the files, of which the first is judged, and any flags. */
const AS_SAVED: [Record<string, string>, string?][] = [
  [{
    "a.cpp": '#include "own/print.h"\nint main() { print(); }',
    "own/print.h": '#include <cstdio>\nvoid print() { puts("kraj 1"); }',
  }],
  [{
    "a.cpp":
      '#include <cstdio>\nconsteval int one() { return 1; }\nint main() { printf("kraj %d", one() * ONE); }',
  }, "-std=c++20  -DONE=1"],
  [{ "a.rs": 'fn main() { let async = 1; println!("kraj {}", async); }' }, "--edition=2015"],
  [{
    "a.java":
      'class T { public static void main(String[] a) {} }\npublic interface Own { static void main(String[] a) { System.out.println("kraj 1"); } }',
  }],
  [{ "a.ts": `import "./b.ts"; // no require( here\n`, "b.ts": PRINTS }],
  [{
    "a.ts":
      `import { EOL } from "node:os";\nconst fs = require ("fs");\nfs.writeSync(1, "kraj 1" + EOL);`,
  }],
  [{
    "a.ts": `import fs = require("fs");\nif (require.main === module) fs.writeSync(1, "kraj 1");`,
  }],
];

for (const [i, [files, flags]] of AS_SAVED.entries()) {
  const [file] = Object.keys(files);
  processTest(`right solution ${i + 1}, ${file}, is AC`, async (cwd) => {
    prepare(cwd, files);
    const line = task(
      "judge",
      "roboti",
      ...ONE_CASE.split(" "),
      ...flags ? [`--flags=${flags}`] : [],
      file,
    );
    assertMatch((await run(line, { cwd })).stdout, /^AC/);
  });
}

processTest("other encodings, an unlimited stack and a second main are AC", async (cwd) => {
  prepare(cwd, {});
  const inCp949 = (text: string) =>
    Uint8Array.from(text.replaceAll("가", "\xb0\xa1"), (c) => c.charCodeAt(0));
  const java = (word: string) =>
    `class Main { public static void main(String[] a) { System.out.println("kraj " + ${word}); } } // 가`;
  Deno.writeFileSync(`${cwd}/comment.py`, inCp949('print("kraj 1") # 가'));
  Deno.writeFileSync(`${cwd}/comment.java`, inCp949(java("1")));
  Deno.writeFileSync(`${cwd}/word.java`, inCp949(java('"가".length()')));
  const saved = ["gbk.py", "stack_limit.py", "two_mains.java"].map((name) =>
    `${ROOT}tests/solutions/failing/roboti_${name}`
  );
  const reports = [
    await judge(cwd, `roboti ${ONE_CASE} comment.py comment.java ${saved.join(" ")}`),
  ].flat();
  assertEquals(reports.map(({ verdict }) => verdict), Array(5).fill("AC"));
  const line = task("judge", "roboti", "--case", "a.in", "--flags", "-encoding MS949", "word.java");
  assertMatch((await run(line, { cwd })).stdout, /^AC/);
});

processTest(
  "a rerun keeps the flags, and several languages refuse them",
  async (cwd) => {
    prepare(cwd, { "a.c": "int main() { return N; }", "b.py": "" });
    assertStringIncludes(
      (await judge(cwd, `roboti ${ONE_CASE} --flags=-DN=3 a.c`)).failure!.saved!.rerun,
      "--flags=-DN=3",
    );
    assertEquals((await runTask("judge roboti --flags=-O0 a.c b.py", { cwd })).code, 2);
  },
);

processTest("a sleep before each move is charged", async (cwd) => {
  const line = `station --case ${ROOT}tests/samples/station.in --time-limit 1 --shrink-time 0`;
  assertEquals(
    (await judge(cwd, `${line} ${ROOT}tests/solutions/failing/station_sleeps.py`)).verdict,
    "TLE",
  );
});

processTest("Ctrl-C during a compile leaves no temporary file", async (cwd) => {
  prepare(cwd, { "a.cpp": '#include "wait"', "temporary/.keep": "" });
  await run(["mkfifo", "wait"], { cwd });
  const child = start(["deno", "run", "-A", `${ROOT}tools/judge.ts`, "roboti", "a.cpp"], {
    cwd,
    env: { TMPDIR: `${cwd}/temporary` },
  });
  using _opensOnceTheCompilerReads = await Deno.open(`${cwd}/wait`, { write: true });
  child.kill("SIGINT");
  await child.stdin.close();
  assertEquals([(await finish(child)).code, [...Deno.readDirSync(`${cwd}/temporary`)].length], [
    130,
    1,
  ]);
});

const ON_A_TERMINAL = "import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) >> 8)";

unixTest("on a terminal, station asks again after a mistyped reply", async () => {
  const room = station.parse(SAMPLE_MAP);
  const move = station.simulate(room, [[10, 13]]);
  let input = `${SAMPLE_MAP}y\n1 1\n`;
  station.solveWith(room, (direction) => {
    const moved = move(direction);
    input += `${Number(moved)}\n`;
    return moved;
  });
  const command = ["python3", "-c", ON_A_TERMINAL, Deno.execPath(), "run", "station.ts"];
  const { code, stdout } = await run(command, { input: `${input}0 0 0\n` });
  assertEquals(code, 0, stdout);
  assertMatch(stdout, /(?:not the reply to MoveRobot.*Type it again[^]*){2}Answer 10 13/);
});

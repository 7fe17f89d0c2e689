// The judge with real compilers and a real PowerShell.
import { dirname } from "node:path";
import { quoteCommand } from "../../tools/cli/command_line.ts";
import { exists } from "../../tools/cli/files.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, ROOT, run, sample } from "../support/process.ts";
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
  const { rerun, replay, file } = JSON.parse(judged.stdout).failure.saved;
  assertStringIncludes((await powerShell(rerun, cwd)).stdout, "WA: 0 of 1");
  assertEquals((await powerShell(replay, cwd)).code, 0);
  assert(exists(`${cwd}/failure-roboti-1.html`));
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

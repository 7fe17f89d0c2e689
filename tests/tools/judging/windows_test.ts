// The code for Windows and for other compilers, on any system.
import { delimiter } from "node:path";
import { encode } from "../../../lib/text.ts";
import { findAbort } from "../../../tools/diagnosis/traces.ts";
import { PROBLEMS } from "../../../tools/problems/mod.ts";
import { inShort } from "../../../tools/report/words.ts";
import { readStderr } from "../../../tools/running/stderr.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../../support/assert.ts";
import { labOf, runnerOfFunction } from "../../support/in_process.ts";
import { processTest, ROOT, run, sample, unixTest } from "../../support/process.ts";
import { writeFiles } from "../../support/tools.ts";

const urlOf = (path: string) => new URL(`../../../${path}`, import.meta.url).href;

/** Runs Deno with `words`, and tells the script that it is on Windows. */
function asOnWindows(cwd: string, words: string[], input?: string) {
  writeFiles(cwd, {
    "windows.js": `import process from "node:process";
      import "node:path";
      Object.defineProperty(Deno, "build", { value: { ...Deno.build, os: "windows" } });
      Object.defineProperty(process, "platform", { value: "win32" });`,
  });
  return run(["deno", "run", "-A", "--preload=./windows.js", ...words], {
    cwd,
    input,
    env: { MSYSTEM: "", PATH: [`${cwd}/bin`, Deno.env.get("PATH")].join(delimiter) },
  });
}

processTest("on Windows the interactor does not ask what its pipes are", async (cwd) => {
  writeFiles(cwd, {
    "case.in": sample("station.in"),
    "fs.js": 'export * from "node:fs"; export function fstatSync() { throw new Error("EISDIR"); }',
    "map.json": JSON.stringify({
      scopes: { [urlOf("tools/dialogue/")]: { "node:fs": "./fs.js" } },
    }),
  });
  const words = [
    "--import-map=map.json",
    `${ROOT}tools/interactor.ts`,
    "--protocol=plain",
    "case.in",
  ];
  const { code, stderr } = await asOnWindows(cwd, words, "MoveRobot W\nAnswer 10 13\n");
  assertEquals([code, stderr], [0, "AC: moves 1\n"]);
});

unixTest(
  "on Windows C++ is linked statically, and MinGW is given no other letters",
  async (cwd) => {
    writeFiles(cwd, {
      "홍길동/Perić.cpp": "int main() {}",
      "bin/g++": `#!/bin/sh\necho "$@" >>"${cwd}/calls"`,
      "build.js": `import { built } from "${urlOf("tests/support/in_process.ts")}";
      await built("홍길동/Perić.cpp");`,
    });
    Deno.chmodSync(`${cwd}/bin/g++`, 0o755);
    await asOnWindows(cwd, ["build.js"]);
    assertMatch(
      Deno.readTextFileSync(`${cwd}/calls`),
      /^[ -~]* -c [ -~]*\n[ -~]* -static [ -~]*\n$/,
    );
  },
);

processTest(
  'in PowerShell, a command that has lost its "--" is told to quote that',
  async (cwd) => {
    for (const command of ["./mine", "python3 a.py", "java -cp . Main", ""]) {
      const words = `roboti ${command}`.trim().split(" ");
      const { stderr } = await asOnWindows(cwd, [`${ROOT}tools/judge.ts`, ...words]);
      assertStringIncludes(stderr, 'after "--" (in PowerShell, type its quotes too)');
    }
  },
);

const inUtf16 = (text: string) => [...text].map((character) => `${character}\0`).join("");

processTest("each C library's words for an abort are read", async (cwd) => {
  writeFiles(cwd, { "a.cpp": "" });
  const files = [{ path: `${cwd}/a.cpp`, saveAs: "main-file.cpp" }];
  const runner = runnerOfFunction(PROBLEMS.roboti, () => "");
  const lab = labOf(PROBLEMS.roboti, runner);
  Object.assign(lab.subject.program, { files });
  const failed = "a.cpp:4: Assertion `f(a, b) > 0' failed";
  for (
    const [printed, told] of [
      ["main-file: main-file.cpp:4: int main(): Assertion `f(a, b) > 0' failed.\n", failed],
      ["Assertion failed: f(a, b) > 0, file main-file.cpp, line 4\r\n", failed],
      ["Assertion failed: (f(a, b) > 0), function main, file main-file.cpp, line 4.\n", failed],
      [
        inUtf16(
          "Assertion failed!\r\n\r\nProgram: C:\\a.exe\r\nFile: main-file.cpp, Line 4\r\n\r\nExpression: f(a, b) > 0\r\n",
        ),
        failed,
      ],
      ["terminate called after throwing an instance of 'E'\r\n  what():  boom\r\n", "boom"],
      [
        "terminate called after throwing an instance of 'int'\r\n",
        "terminate called after throwing an instance of 'int'",
      ],
      ["libc++abi: terminating due to uncaught exception of type E: boom\n", "E: boom"],
    ]
  ) {
    const stderr = await readStderr(ReadableStream.from([encode(printed)]).getReader());
    assertEquals(inShort(findAbort({ ...await runner("1 1\nI\n5\n", {}), stderr }, lab)!), told);
  }
});

// --dir, on folders as people have them.
import { findCases } from "../../tools/judging/folder.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { processTest, sample, unixTest } from "../support/process.ts";
import { echo, runTask, writeFiles } from "../support/tools.ts";

processTest("each input is paired with its answers, by any usual name", (cwd) => {
  const names =
    `1.in 1.out 2.IN 2.Ans 3.in 3.ok 3.a 10.in Input4.txt OUTPUT4.TXT input/input5.txt output/output5.txt
    9.out notes.md ._1.in __MACOSX/1.in`.split(/\s+/);
  writeFiles(cwd, Object.fromEntries(names.map((name) => [name, ""])));
  const { cases, others } = findCases(`${cwd}/`);
  const short = (paths: readonly string[]) => paths.join(" ").replaceAll(`${cwd}/`, "");
  assertEquals(cases.map(({ input, answers }) => short([input, ...answers])), [
    "1.in 1.out",
    "2.IN 2.Ans",
    "3.in 3.a 3.ok",
    "10.in",
    "input/input5.txt output/output5.txt",
    "Input4.txt OUTPUT4.TXT",
  ]);
  assertEquals(short(others), "9.out notes.md");
});

unixTest("a link is followed once, and letter case may tell two tests apart", (cwd) => {
  const names = ["t/x.in", "t/X.in", "t/x.ans", "t/X.ans", "far/6.in"];
  writeFiles(cwd, Object.fromEntries(names.map((name) => [name, ""])));
  Deno.symlinkSync(`${cwd}/far`, `${cwd}/t/link`);
  Deno.symlinkSync(`${cwd}/t`, `${cwd}/far/back`);
  const paired = findCases(`${cwd}/t`).cases.map(({ input, answers }) =>
    [input, ...answers].join(" ")
  );
  assertEquals(paired.map((pair) => pair.replaceAll(`${cwd}/t/`, "")), [
    "link/6.in",
    "x.in x.ans",
    "X.in X.ans",
  ]);
});

processTest("a word and a number pair the tests of COCI and of the editors' tools", (cwd) => {
  const pairs = [
    "a.in1 a.ans1",
    "b_input0.txt b_output0.txt",
    "in1.txt ans1.txt",
    "roboti.dummy.in.1 roboti.dummy.out.1",
    "roboti.in.1 roboti.out.1",
    "roboti.in.2b roboti.out.2b",
  ];
  const unused = ["1.in.bak", "a.out1", "in.txt", "in1.py", "main1.txt", "out.txt"];
  const names = [...pairs.join(" ").split(" "), ...unused];
  writeFiles(cwd, Object.fromEntries(names.map((name) => [name, ""])));
  const { cases, others } = findCases(cwd);
  const short = (paths: readonly string[]) => paths.join(" ").replaceAll(`${cwd}/`, "");
  assertEquals(cases.map(({ input, answers }) => short([input, ...answers])), pairs);
  assertEquals(short(others), unused.join(" "));
});

processTest("beside surer tests, a numbered file that is no test is skipped", async (cwd) => {
  writeFiles(cwd, { "1.in": "1 2\nIR\n6\n", "in1.txt": "1 2\nIR\n5\n", "out1.txt": "stale\n" });
  const { code, stderr } = await runTask("judge roboti --dir .", { cwd }, echo("kraj 1"));
  assertEquals(code, 0);
  assertMatch(stderr, /skipped .*in1\.txt/);
});

processTest("a wrong .out, and a station answer with other words, stop the judge", async (cwd) => {
  writeFiles(cwd, {
    "r/1.in": sample("roboti.in"),
    "r/1.out": "kraj 1\n",
    "r/readme": "",
    "s/1.in": sample("station.in"),
    "s/1.ans": "Answer 10 13\nall is well\n",
  });
  const wrong = await runTask("judge roboti --dir r -- true", { cwd });
  assertEquals([wrong.code, wrong.stdout], [1, ""]);
  assertMatch(wrong.stderr, /skipped 1 file .*r\/readme\n.*r\/1.out disagrees/);
  const wordy = await runTask("judge station --dir s -- true", { cwd });
  assertEquals([wordy.code, wordy.stdout], [1, ""]);
  assertStringIncludes(wordy.stderr, 's/1.ans: line 2, column 1: found "all"');
});

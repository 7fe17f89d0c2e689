// Each cause, from a real solution under the real judge. Needs each language's tools.
import { resolve } from "node:path";
import { findCause } from "../../tools/diagnosis/experiments.ts";
import { Lab, type Runner } from "../../tools/diagnosis/lab.ts";
import { runTrial } from "../../tools/judging/trial.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { inFull } from "../../tools/report/words.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { sized } from "../support/drawing.ts";
import { built } from "../support/in_process.ts";
import { processTest, run, sample } from "../support/process.ts";
import { failing, judge, runTask, sh, writeFiles } from "../support/tools.ts";

/** The cause of a solution's failure on one case, as "kind: text". It makes no pattern, to save time. */
async function causeOf(
  cwd: string,
  path: string,
  { name = "roboti", input = sample(`${name}.in`) } = {} as { name?: string; input?: string },
) {
  const problem = PROBLEMS[name];
  const { source, program } = await built(resolve(cwd, path));
  // To fill a stack takes a busy machine some seconds.
  const timeLimit = /deep|recursion/.test(path) ? 20 : 1;
  const options = { program, timeLimit };
  const runner: Runner = (input, changes) =>
    runTrial(problem, { input }, { ...options, ...changes });
  const lab = new Lab({ ...options, problem, source, runner });
  const cause = await findCause(await runner(input, {}), lab, { quickOnly: false });
  return cause ? `${cause.kind}: ${inFull(cause)}` : lab.notes().map(inFull).join();
}

const READ_MAP = "for (int i = 0; i < 8; i++) fgets(line, 99, stdin);";
const inC = (body: string) => `#include <stdio.h>\nchar line[99];\nint main() {\n  ${body}\n}`;

const CAUSES: Record<string, [source: string, cause: RegExp]> = {
  "my one.py": [
    "import json\ndef f():\n  json.loads('')\nf()",
    /^exception: my one.py:3: json.*Error: .*\n +json.loads/,
  ],
  "thread.py": [
    "import threading\nthreading.Thread(target=lambda: 1 // 0).start()",
    /^exception: thread.py:2: ZeroDivisionError/,
  ],
  "my one.js": ["let a;\na.b;", /^exception: my one.js:2: TypeError: Cannot read/],
  "미친 one.ts": ["let a: any;\na.b;", /^exception: 미친 one.ts:2: TypeError: Cannot read/],
  "a.rs": [
    'fn main() {\n  let v = vec![1];\n  println!("{}", v[v.len()]);\n}',
    /^exception: a.rs:3: index out of bounds/,
  ],
  "deep.rs": [
    'fn f(n: u64) -> u64 { let b = std::hint::black_box; b(f(b(n + 1))) }\nfn main() { println!("{}", f(0)); }',
    /^recursion: .*overflowed its stack/,
  ],
  "context.cpp": [
    "struct Context { int a[2];\n int at(int i) { return *(a + i); } };\nint main(int n, char **) { return (new Context)->at(n + 1) + 1; }",
    /^undefined-behaviour: context.cpp:2: /,
  ],
  "a.go": [
    "package main\nfunc main() {\n  var v []int\n  v[1] = 0\n}",
    /^exception: a.go:4: runtime error: index out of range/,
  ],
  "vector.cpp": [
    '#include <vector>\nint main() {\n  std::vector<int> v(2);\n  __builtin_printf("%d", v[2] + 1); return 1;\n}',
    /^undefined-behaviour: vector.cpp:4: an index is out of bounds/,
  ],
  "at.cpp": [
    "#include <vector>\nint main() {\n  return std::vector<int>(2).at(2);\n}",
    /^exception: at.cpp:3: vector::_M_range_check/,
  ],
  "overflow.c": [
    inC('int n = 1 << 30; printf("%d", n * getchar());'),
    /^undefined-behaviour: overflow.c:4: signed integer overflow/,
  ],
  "unset.c": [
    inC('int n; printf("%d", n + getchar());'),
    /^The compiler warns: unset.c:4: .*uninitialized/,
  ],
  "leak.c": [
    inC('char *p = __builtin_malloc(9); p = 0; printf("%d", getchar() + getchar() + getchar());'),
    /^$/,
  ],
  "file.c": [inC('freopen("in.txt", "r", stdin);'), /^ignores-input: It prints nothing .*freopen/],
  "crashing_file.c": [
    inC('return freopen("in.txt", "r", stdin) == NULL;'),
    /^ignores-input: It prints nothing .*freopen/,
  ],
  "exit.c": [inC("return 1;"), /^$/],
  "Main.java": [
    "class Main { public static void main(String[] a) { new java.io.PrintWriter(System.out).print(1); } }",
    /^ignores-input: .*differ\. Its source has a PrintWriter, but no flush/,
  ],
  "spins.py": ["while True: pass", /^stuck: .*tiny case\. It was computing/],
  "sleeps.py": ["import time\ntime.sleep(60)", /^stuck: .* It was not computing/],
  "station_buffer.c": [
    inC(`${READ_MAP} puts("MoveRobot N"); while (1) getchar();`),
    /^unflushed: Its next line, "MoveRobot N", comes only when its output has no buffer/,
  ],
  "station_no_break.py": [
    "print('MoveRobot N', end='', flush=True)\nopen(0).read()",
    /^unflushed: .*no line break/,
  ],
  "station_reads_all.py": [
    "open(0).read()\nprint('MoveRobot N')",
    /^stuck: It waits for input.* 0 moves/,
  ],
  "station_writer.go": [
    'package main\nimport ("bufio"; "io"; "os")\nfunc main() { w := bufio.NewWriter(os.Stdout); w.WriteString("MoveRobot N\\n"); io.ReadAll(os.Stdin); w.Flush() }',
    /^unflushed: .*only when its input is closed/,
  ],
};

for (const [name, [source, cause]] of Object.entries(CAUSES)) {
  processTest(`${name} gets its cause`, async (cwd) => {
    writeFiles(cwd, { [name]: source });
    assertMatch(
      await causeOf(cwd, name, { name: name.startsWith("station") ? "station" : "roboti" }),
      cause,
    );
  });
}

processTest("the failing solutions get their causes", async (cwd) => {
  const rows = ["I.", "..", ...Array(38).fill("")].map((start) => start.padEnd(40, "R"));
  const crowd = `${sized(rows)}5\n`;
  assertMatch(
    await causeOf(cwd, failing("roboti_short_array.cpp"), { input: crowd }),
    /^undefined-behaviour: roboti_short_array.cpp:13: index 1000 is out of bounds for int\[1000\]\n.*robotRow\[n\] = r/,
  );
  assertMatch(
    await causeOf(cwd, failing("roboti_no_return.cpp")),
    /cpp:3: the function returns nothing/,
  );
  assertMatch(
    await causeOf(cwd, failing("any_thread_crash.java")),
    /^exception: any_thread_crash.java:3: /,
  );
  assertMatch(
    await causeOf(cwd, failing("any_ignores_input.js")),
    /^ignores-input: It prints the same .*differ\.$/,
  );
  assertMatch(
    await causeOf(cwd, failing("station_never_answers.py"), { name: "station" }),
    /^stuck: It waits for input.* 0 of 1 answers\.$/,
  );
});

processTest(
  "a slow solution is told what is fast enough, and keeps a case that is well over",
  async (cwd) => {
    const { failure } = await judge(
      cwd,
      `lost_car --cases 0 --time-limit 1 ${failing("lost_car_slow.cpp")}`,
    );
    assertEquals([failure!.cause!.kind, failure!.shrunk], ["slow", false]);
    assertMatch(failure!.cause!.text, /answer is right[^]*as bits/);
  },
);

processTest(
  "a solution that fails only where no route fits is told so, and gets no mistake",
  async (cwd) => {
    const line = `lost_car --variant luogu --rows 9 --cases 0 ${failing("lost_car_no_route.cpp")}`;
    const { verdict, passed, failure, notes } = await judge(cwd, line);
    assertEquals([verdict, passed > 30, failure!.mistake], ["WA", true, undefined]);
    assertMatch(failure!.pattern!.text, /^It fails only when no route fits: on all/);
    assertStringIncludes(notes[0], "your own judge may have none");
  },
);

processTest(
  "a solution that sleeps is told the limit and its cause, and no hidden pair",
  async (cwd) => {
    writeFiles(cwd, { "a.py": "import time\ntime.sleep(60)" });
    const { stdout } = await runTask("judge station --time-limit 0.4 --shrink-time 0.1 a.py", {
      cwd,
    });
    assertMatch(
      stdout,
      /^TLE.* after 0\.4 s, which is the time limit.*\n.*1\.00 s \(2\.5 times.*asleep/,
    );
    assertMatch(stdout, /\nTLE: stopped at 1 of \d+ cases \(--seed \d+\); moves/);
    assertEquals(stdout.includes("Input"), false);
  },
);

processTest("a time-out that is shown with more time still names the limit", async (cwd) => {
  const sleepsOnWide = sh('read r c; [ "$c" -gt 2 ] && sleep 60; echo');
  writeFiles(cwd, { "a.in": "1 5\nI....\n5\n" });
  const { failure } = await judge(
    cwd,
    "roboti --case a.in --time-limit 0.4 --shrink-time 2",
    sleepsOnWide,
  );
  assertEquals([failure!.shrunk, failure!.reason], [
    true,
    "still running after 0.4 s, which is the time limit",
  ]);
});

processTest("Java and Go with no main are told that", async (cwd) => {
  writeFiles(cwd, {
    "a.java": "public class Test { public static void Main(String[] a) {} }",
    "a.go": "package solution",
  });
  for (const name of ["a.java", "a.go"]) {
    const { stdout } = await runTask(`judge roboti --seed 1 ${name}`, { cwd });
    assertEquals(stdout, "CE: it has no main\n\nCE: no case was run (--seed 1)\n");
  }
});

processTest("a recursion in a type named Node gets its line", async (cwd) => {
  assertMatch(
    await causeOf(cwd, failing("any_node_recursion.cpp")),
    /^recursion: any_node_recursion.cpp:4: /,
  );
});

processTest("a compiler with no sanitizers still checks a vector, and says so", async (cwd) => {
  const { stdout: compiler } = await run(sh("command -v g++"));
  writeFiles(cwd, {
    "a.in": sample("roboti.in"),
    "a.cpp": "#include <vector>\nint main() { return std::vector<int>()[2]; }",
    "bin/g++": `#!/bin/sh\ncase "$*" in *-fsanitize*) exit 1; esac\nexec ${compiler.trim()} "$@"`,
  });
  Deno.chmodSync(`${cwd}/bin/g++`, 0o755);
  const env = { PATH: `${cwd}/bin:${Deno.env.get("PATH")}` };
  const { stdout } = await runTask("judge roboti --case a.in a.cpp", { cwd, env });
  assertMatch(stdout, /an index is out of bounds[^]*could not build it with sanitizers/);
});

for (
  const [file, told] of [
    ["lost_car_carry.cpp", /^It fails with 65 columns; passed with 64\.$/],
    ["roboti_1005_robots.cpp", /^[^\n]*index 1005 .*\n.*(\nIt fails with \d+ robots; [^.]*\.)?$/],
    ["roboti_getline.cpp", /^On 7 different cases, .* before any move is played/],
    ["roboti_stale_counts.cpp", /^Each of these 2 moves passes alone/],
  ] as const
) {
  processTest(`${file} is told the step or the size that goes wrong`, async (cwd) => {
    const problem = file.startsWith("roboti") ? "roboti" : "lost_car";
    const { failure, notes } = await judge(cwd, `${problem} --cases 0 ${failing(file)}`);
    assertMatch([failure!.cause?.text ?? [], notes].flat().join("\n"), told);
  });
}

const WRITES_PAST_THE_END = `#include <stdio.h>
char rows[9], moves[2];
int main() {
  scanf("%*d %*d %s %s", rows, moves);
  puts("kraj 1");
}`;

processTest("after an AC, a write outside an array gets its line and its case", async (cwd) => {
  writeFiles(cwd, {
    "t/1.in": "1 2\nIR\n6\n",
    "t/2.in": "1 2\nIR\n65\n",
    "class/a.c": WRITES_PAST_THE_END,
  });
  const { code, stdout } = await runTask("judge roboti --dir t class/a.c", { cwd });
  assertEquals(code, 0);
  assertMatch(
    stdout,
    /^AC: 2 of 2.*\n\nOn t\/2\.in .*\na\.c:4: it reads or writes outside an array/,
  );
  assertMatch((await judge(cwd, "roboti --dir t class/a.c")).notes[0], /a\.c:4: /);
  for (
    const line of ["--case t/1.in class/a.c", "--dir t --shrink-time 0 class/a.c", "--dir t class"]
  ) {
    assertEquals([await judge(cwd, `roboti ${line}`)].flat()[0].notes, [], line);
  }
});

processTest("after an AC, the sanitizers get the smallest case first", async (cwd) => {
  writeFiles(cwd, {
    "t/1.in": "1 4\nIR..\n6\n",
    "t/2.in": "1 2\nIR\n6\n",
    "a.c": '#include <stdio.h>\nint a[1], i = 1;\nint main() { a[i] = 1; puts("kraj 1"); }',
  });
  const { stdout } = await runTask("judge roboti --dir t --time-limit 20 a.c", { cwd });
  assertMatch(stdout, /^AC[^]*On t\/2\.in its output is right here/);
});

processTest("a crash in station tells that unflushed output is lost", async (cwd) => {
  writeFiles(cwd, {
    "a.c": '#include <stdio.h>\nint main() { puts("MoveRobot E"); __builtin_trap(); }',
  });
  const { failure } = await judge(cwd, "station --shrink-time 0 --time-limit 20 a.c");
  assertMatch(failure!.reason, /0 moves.*a crash loses output that is not flushed/);
});

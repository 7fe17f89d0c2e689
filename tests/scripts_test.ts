// The three entry scripts, as real processes.
import { roboti } from "../mod.ts";
import { Random } from "../tools/kit/random.ts";
import { makeStation } from "../tools/problems/station/generate.ts";
import { Referee } from "../tools/problems/station/referee.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "./support/assert.ts";
import { finish, processTest, ROOT, run, sample, start, unixTest } from "./support/process.ts";
import { SAMPLE_MAP } from "./support/station.ts";

const script = (
  name: string,
  ...args: string[]
) => ["deno", "run", `${name}.ts`, ...args];

processTest(
  "the samples are solved with no permission and an empty cache",
  async (folder) => {
    for (const name of ["roboti", "lost_car"]) {
      const command = ["deno", "run", "--cached-only", `${name}.ts`];
      const result = await run(command, {
        input: sample(`${name}.in`),
        env: { DENO_DIR: folder },
      });
      assertEquals(result, {
        code: 0,
        stdout: sample(`${name}.ans`),
        stderr: "",
      });
    }
  },
);

processTest(
  "each script has help, and refuses arguments and empty input",
  async () => {
    for (const name of ["roboti", "lost_car", "station"]) {
      const help = await run(script(name, "--help"));
      assertEquals(help.code, 0);
      assertStringIncludes(help.stdout, `deno run ${name}.ts`);

      const named = await run(script(name, "in.txt"));
      assertEquals([named.code, named.stdout], [2, ""]);
      assertStringIncludes(named.stderr, "< in.txt");

      const empty = await run(script(name));
      assertEquals([empty.code, empty.stdout], [1, ""]);
      assertMatch(
        empty.stderr,
        /^\w+: line 1, column 1: found the end of the input, wanted .*\n$/,
      );
    }
  },
);

processTest("lost_car solves a pasted file, and a town larger than its first buffer", async () => {
  const pasted = "Input\r\n```\r\n" + sample("lost_car.in") + "```";
  assertEquals((await run(script("lost_car"), { input: pasted })).stdout, sample("lost_car.ans"));
  const road = `${".".repeat(1500)}\n`;
  const input = `1500 1500\n*${road.slice(1)}${road.repeat(1499)}2\nE S\n`;
  const wanted = road + `.${"*".repeat(1499)}\n`.repeat(1499);
  for (const flags of [[], ["--v8-flags=--wasm-max-mem-pages=0"]]) {
    const { stdout } = await run(["deno", "run", ...flags, "lost_car.ts"], { input });
    assert(stdout === wanted, `with the flags [${flags}]`);
  }
});

processTest("each pasted sample gives the clean file's answer", async () => {
  const folder = `${ROOT}tests/samples/pasted`;
  const answers = await Array.fromAsync(
    Deno.readDir(folder),
    async ({ name }) =>
      (await run(script("roboti"), { input: Deno.readFileSync(`${folder}/${name}`) })).stdout,
  );
  assertEquals(answers, Array(8).fill("I.R..\n"));
  for (const { name } of Deno.readDirSync(folder)) {
    const game = roboti.parse(Deno.readFileSync(`${folder}/${name}`));
    assertEquals(roboti.format(roboti.solve(game)), "I.R..\n", name);
  }
});

processTest("roboti notes that a file has no moves", async () => {
  const { code, stdout, stderr } = await run(script("roboti"), {
    input: "1 2\nI.\n",
  });
  assertEquals([code, stdout], [0, "I.\n"]);
  assertStringIncludes(stderr, "no moves");
});

processTest("reading stops at 128 MiB", async () => {
  const child = start(script("lost_car"));
  const endless = new ReadableStream({
    pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20).fill(32)),
  });
  const [{ code, stderr }] = await Promise.all([
    finish(child),
    endless.pipeTo(child.stdin).catch(() => {}),
  ]);
  assertEquals(code, 1);
  assertStringIncludes(stderr, "128 MiB");
});

processTest("a reader that leaves early is no error, and a slow one gets every byte", async () => {
  const road = `${".".repeat(2000)}\n`;
  const solving = () => {
    const child = start(script("lost_car"));
    new Blob([`2000 2000\n*${road.repeat(2000).slice(1)}1\nN\n`]).stream().pipeTo(child.stdin);
    return child;
  };
  const left = solving();
  for await (const _ of left.stdout) break;
  assertEquals([await new Response(left.stderr).text(), (await left.status).code], ["", 0]);

  const slow = solving();
  await new Promise((resolve) => setTimeout(resolve, 300));
  assert((await finish(slow)).stdout === road.repeat(2000));
});

unixTest(
  "a slow reader on a pipe that does not block gets every byte, once",
  async (folder) => {
    const unblocked = `perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV'`;
    for (const [rows, columns] of [[5000, 50], [300, 1000], [60, 5000]]) {
      const road = `${".".repeat(columns)}\n`.repeat(rows);
      await Deno.writeTextFile(
        `${folder}/in`,
        `${rows} ${columns}\n*${road.slice(1)}1\nN\n`,
      );
      const line = `${unblocked} "$0" run lost_car.ts < "$1" | (sleep 0.3; dd bs=777 2> /dev/null)`;
      const { stdout } = await run([
        "sh",
        "-c",
        line,
        Deno.execPath(),
        `${folder}/in`,
      ]);
      assert(
        stdout === road,
        `found ${stdout.length} bytes, wanted ${road.length}`,
      );
    }
  },
);

/** Plays the judge over real pipes. `dress` may change each line on its way. */
async function playStation(
  referee: Referee,
  dress: (line: string) => string | undefined,
) {
  const child = start(script("station"));
  const writer = child.stdin.getWriter();
  const send = async (lines: string[]) => {
    for (const text of lines.map(dress)) {
      await (text === undefined ? writer.close() : writer.write(new TextEncoder().encode(text)));
    }
  };
  await send(referee.begin());
  let rest = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    const lines = (rest + text).split("\n");
    rest = lines.pop()!;
    await send(lines.flatMap((line) => referee.hear(line)));
  }
  const [{ code }, stderr] = await Promise.all([
    child.status,
    new Response(child.stderr).text(),
  ]);
  await writer.close().catch(() => {});
  return { code, stderr, refusal: referee.verdictAtEnd() };
}

const maps = (count: number) =>
  Array.from({ length: count }, (_, seed) => makeStation(new Random(seed), {}));
const ACCEPTED = { code: 0, stderr: "", refusal: undefined };

processTest(
  "station answers 20 maps, and exits after 0 0 0 with stdin still open",
  async () => {
    assertEquals(
      await playStation(new Referee(maps(20)), (line) => `${line}\n`),
      ACCEPTED,
    );
  },
);

processTest(
  "station takes CRLF, a BOM, blank lines and spaces, and no 0 0 0",
  async () => {
    let first = true;
    const dress = (line: string) => {
      const mark = first ? "\ufeff" : "\r\n";
      first = false;
      return line === "0 0 0" ? undefined : `${mark} ${line}\t\r\n`;
    };
    assertEquals(await playStation(new Referee(maps(2)), dress), ACCEPTED);
  },
);

processTest("station explains itself to a file with no replies", async () => {
  for (const rest of ["", "0 0 0\n", "10 13\n0 0 0\n", "MoveRobot E\n1\n"]) {
    const { code, stderr } = await run(script("station"), {
      input: SAMPLE_MAP + rest,
    });
    assertEquals(code, 1);
    assertMatch(
      stderr,
      /^station: line 9, column 1: .*interactive.*deno task judge station.*\n$/,
    );
  }
});

processTest(
  "station refuses replies that are malformed, missing or impossible",
  async () => {
    const room = `9 9 2\n*********\n*S......*\n${"*.......*\n".repeat(6)}*********\n`;
    for (
      const [replies, message] of [
        [
          "1\nyes\n",
          /line 12, column 1: found "yes", wanted the reply to MoveRobot ., 0 or 1\n$/,
        ],
        [
          "y\n",
          /line 11, column 1: found "y", wanted the reply to MoveRobot ., 0 or 1\n$/,
        ],
        ["1\n", /line 12, column 1: found the end of the input/],
        [
          "0\n".repeat(99),
          /line \d+, column 1: found replies that no layout with k = 2 explains/,
        ],
        [
          `1\n${"1".repeat(70_000)}`,
          /line 12, column 1: found a line of over 64 KiB/,
        ],
      ] as const
    ) {
      const { code, stdout, stderr } = await run(script("station"), {
        input: room + replies,
      });
      assertEquals(code, 1);
      assert(!stdout.includes("Answer"));
      assertMatch(stderr, message);
    }
  },
);

processTest("station refuses far more text than a judge can send", async () => {
  const { code, stderr } = await run(script("station"), { input: "\n".repeat(10 << 20) });
  assertEquals(code, 1);
  assertMatch(stderr, /^station: line \d+, column 1: found more than 2 MiB of input.*\n$/);
});

processTest("40 MB of any kind is solved or refused within a heap of 64 MB", async () => {
  const row = `${"x.".repeat(2500)} `;
  for (
    const [name, input, wanted] of [
      ["roboti", "word ".repeat(8e6), /^roboti: line 1, column 1: found "word"/],
      ["roboti", `가${"w".repeat(4e7)}`, /^roboti: line 1, column 1: found "가w/],
      ["roboti", `1 1\nI\n${".\n".repeat(2e7)}`, /^roboti: line 3, column 1: found "\."/],
      ["lost_car", `5000 5000 *${row.slice(1)}${row.repeat(4999)}1 e`, /^\.\*X\.X/],
    ] as const
  ) {
    const command = ["deno", "run", "--v8-flags=--max-old-space-size=64", `${name}.ts`];
    const { stdout, stderr } = await run(command, { input });
    assertMatch(stderr + stdout.slice(0, 9), wanted);
  }
});

processTest("a solver that runs out of memory says so in one line", async () => {
  const command = ["deno", "run", "--v8-flags=--wasm-max-mem-pages=50", "lost_car.ts"];
  const { code, stderr } = await run(command, { input: " ".repeat(9e6) });
  assertEquals(code, 1);
  assertMatch(stderr, /^lost_car: out of memory.*\n$/);
});

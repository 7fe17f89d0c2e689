import { assertEquals } from "../support/assert.ts";
import { processTest, run } from "../support/process.ts";

processTest("a program written against a810e9e type-checks, and prints what it did", async () => {
  const program = "tests/release/a810e9e/program.ts";
  const { code, stdout, stderr } = await run(["deno", "run", "--check", program]);
  assertEquals(code, 0, stderr);
  assertEquals(JSON.parse(stdout), {
    moves: [5, 5],
    board: "I.R..\n",
    fatalMove: 2,
    commands: ["E"],
    town: ".**X\n",
    progress: ["1/2", "2/2", "1/1"],
    pairCount: 1,
    pairs: [[7, 14]],
    answer: "Answer 7 14\n",
    cells: ".RI.X*.*S",
    error: [true, "InputError", "line 2, column 3: no good", 2, 3],
  });
});

processTest("so does a program written against b046401", async () => {
  const program = "tests/release/b046401/program.ts";
  const { code, stdout, stderr } = await run(["deno", "run", "--check", program]);
  assertEquals(code, 0, stderr);
  assertEquals(JSON.parse(stdout), {
    turn: { explosions: [{ row: 1, column: 1 }] },
    player: { row: 1, column: 2 },
    board: "...\n..I\n...\n",
    tracked: [2, true, ".**\n"],
    moves: [{ direction: "E", moved: true, cell: 2 }],
  });
});

// Every plain solution and every classic mistake under the real judge, and shrinking from full size:
// `deno task test:mistakes`. The file's name keeps it out of `deno test`, as it takes minutes.
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assertEquals } from "../support/assert.ts";
import { processTest, ROOT } from "../support/process.ts";
import { denoRun, judge, sh, writeFiles } from "../support/tools.ts";

/** These show on too few small cases to be named. */
const RARE = ["no-move-first", "jumps-cancel", "lap-without-bumps", "lap-closes-early"];

for (const { name, mistakes } of Object.values(PROBLEMS)) {
  processTest(`the plain solution of ${name} is accepted`, async (cwd) => {
    const report = await judge(cwd, `${name} --seed 1 --time-limit 20`, [
      ...denoRun(`tools/problems/${name}/plain.ts`),
    ]);
    assertEquals(report.verdict, "AC");
  });

  for (const mistake of mistakes) {
    processTest(
      `the edge cases catch ${mistake.name} in ${name}, and it gets its own name or none`,
      async (cwd) => {
        const variant = mistake.variant ? ` --variant ${mistake.variant}` : "";
        const slow = mistake.verdict === "TLE" || mistake.verdict === "PLE";
        const limits = mistake.verdict === "TLE"
          ? "--time-limit 1 --shrink-time 0"
          : "--time-limit 20 --shrink-time 2";
        const command = denoRun("tests/solutions/mistaken.ts", name, mistake.name);
        const { verdict, failure } = await judge(
          cwd,
          `${name}${variant} --cases 0 ${limits}`,
          command,
        );
        assertEquals(verdict, mistake.verdict ?? "WA");
        assertEquals(
          failure!.mistake?.name,
          slow || RARE.includes(mistake.name) ? undefined : mistake.name,
        );
      },
    );
  }
}

/** The right answer, unless `condition` holds of the input in the file `in`. */
const failingIf = (problem: string, condition: string) =>
  sh(
    `cat > in; read rows columns < in; ${condition} && exit; exec '${Deno.execPath()}' run '${ROOT}${problem}.ts' < in`,
  );

for (
  const [problem, condition, least, note] of [
    [
      "lost_car",
      "[ $rows = 1000 ]",
      { rows: 1000, columns: 1, commands: 1 },
      "fails with 1000 rows; passed with 999",
    ],
    [
      "lost_car",
      "[ $columns -gt 50 ]",
      { rows: 1, columns: 51, commands: 1 },
      "fails with 51 columns; passed with 50",
    ],
    ["roboti", "[ $(tail -n 1 in | wc -c) -gt 100 ]", {
      rows: 1,
      columns: 2,
      moves: 100,
      robots: 0,
    }, "fails with 100 moves; passed with 99"],
  ] as const
) {
  processTest(
    `a full-size ${problem} case shrinks to the least where ${condition}`,
    async (cwd) => {
      writeFiles(cwd, { "a.in": PROBLEMS[problem].generate(new Random(1), { shape: "worst" }) });
      const { failure, notes } = await judge(
        cwd,
        `${problem} --case a.in --time-limit 20 --shrink-time 99`,
        failingIf(problem, condition),
      );
      assertEquals([PROBLEMS[problem].measure(failure!.input), failure!.mistake], [
        least,
        undefined,
      ]);
      assertEquals(notes[0], `It ${note}.`);
    },
  );
}

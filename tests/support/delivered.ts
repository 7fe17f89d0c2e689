// What a solver or a tool must do, in whatever form it was delivered.
import { formatRoom } from "../../lib/station/format.ts";
import { station } from "../../mod.ts";
import { Random } from "../../tools/kit/random.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { parseCaseFile } from "../../tools/problems/station/case_file.ts";
import { assertEquals, assertMatch } from "./assert.ts";
import { run, sample } from "./process.ts";
import { explore } from "./station.ts";

/** A full-size input, and what our solver prints. The station's replies are known, as its solver is deterministic. */
function exchange(name: string) {
  const input = PROBLEMS[name].generate(new Random(1), {
    shape: "worst",
    size: { maps: 1 },
  });
  if (name !== "station") {
    return { input, output: PROBLEMS[name].answer(input) };
  }
  const [hidden] = parseCaseFile(input);
  const { dialogue, answer } = explore(hidden);
  const replies = dialogue.map(([, moved]) => `${+moved}\n`).join("");
  return {
    input: `${formatRoom(hidden.room)}${replies}0 0 0\n`,
    output: dialogue.map(([way]) => `MoveRobot ${way}\n`).join("") +
      station.format(answer),
  };
}

export async function checkSolvers(
  command: (name: string) => string[],
  cwd: string,
) {
  for (const name of Object.keys(PROBLEMS)) {
    const { input, output } = exchange(name);
    assertEquals(await run(command(name), { cwd, input }), {
      code: 0,
      stdout: output,
      stderr: "",
    });
    const bad = await run(command(name), { cwd, input: "7 x\n" });
    assertEquals(bad.code, 1);
    assertMatch(bad.stderr, /^\w+: line 1, column 3: found "x".*\n$/);
  }
}

export async function checkValidator(command: string[], cwd: string) {
  for (const name of Object.keys(PROBLEMS)) {
    for (const [before, code] of [["", 0], [" ", 1]] as const) {
      assertEquals(
        (await run([...command, name], {
          cwd,
          input: before + sample(`${name}.in`),
        })).code,
        code,
      );
    }
  }
}

export async function checkInteractor(command: string[], cwd: string) {
  Deno.writeTextFileSync(`${cwd}/case.in`, sample("station.in"));
  for (const [pair, code] of [["10 13", 0], ["10 14", 1]] as const) {
    const input = `MoveRobot E\nAnswer ${pair}\n`;
    assertEquals(
      (await run([...command, "--protocol", "testlib", "case.in", "out.txt"], {
        cwd,
        input,
      })).code,
      code,
    );
  }
}

// One run of a solution that reads an input and prints an answer.
import { encode, type Input } from "../../lib/text.ts";
import { tryTo } from "../cli/files.ts";
import { type Result, Run, type RunOptions } from "./run.ts";
import { discard, scratchPath } from "./scratch.ts";

/** Room for white space, past twice the length of the right answer. */
const SPARE_OUTPUT = 2 ** 20;

/** The verdict is AC if the solution ran well, whatever it printed. */
export async function playBatch(
  { input, wanted }: { input: Input; wanted: string },
  options: RunOptions,
): Promise<Result & { given: string; isEndless?: boolean }> {
  const stdin = scratchPath("input");
  tryTo("write the input to a temporary file", () => Deno.writeFileSync(stdin, encode(input)));
  const run = new Run(options, { stdin });

  const limit = 2 * wanted.length + SPARE_OUTPUT;
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  let given = "";
  while (given.length <= limit) {
    const { value } = await run.stdout.read();
    if (!value) break;
    given += decoder.decode(value, { stream: true });
  }
  given += decoder.decode();
  const endless = given.length > limit;
  if (endless) run.stop();
  await run.stdout.cancel();
  const result = { ...await run.result, given };
  discard(stdin);

  if (endless) {
    return {
      ...result,
      verdict: "WA",
      reason: `the output goes on past ${limit} characters`,
      isEndless: true,
    };
  }
  return result;
}

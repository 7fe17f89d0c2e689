// `deno run mistaken.ts PROBLEM MISTAKE`: one of the classic mistakes, as a process.
import { toText } from "../../lib/reader.ts";
import { readAll, stdinLines, writeOut } from "../../lib/stdio.ts";
import { decode } from "../../lib/text.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";

const [problem, name] = Deno.args;
const mistake = PROBLEMS[problem].mistakes.find((mistake) => mistake.name === name)!;
if ("solve" in mistake) writeOut(mistake.solve(toText(readAll())) ?? "");
else {
  const nextLine = stdinLines();
  const read = () => {
    const line = nextLine();
    return line && decode(line).trim();
  };
  mistake.play({ read, write: (line) => writeOut(`${line}\n`) });
}

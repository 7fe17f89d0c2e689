// `deno run mistaken.ts PROBLEM MISTAKE`: one of the classic mistakes, as a process.
import { runMistake } from "../../tools/kit/run_mistake.ts";
import { PROBLEMS } from "../../tools/problems/mod.ts";

const [problem, name] = Deno.args;
runMistake(PROBLEMS[problem].mistakes.find((mistake) => mistake.name === name)!);

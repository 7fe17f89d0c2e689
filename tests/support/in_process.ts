// Solutions that run in the test's own process, which takes microseconds where a start takes 50 ms.
import { toText } from "../../lib/reader.ts";
import { decode } from "../../lib/text.ts";
import { diagnose } from "../../tools/diagnosis/diagnose.ts";
import { Lab, type Runner } from "../../tools/diagnosis/lab.ts";
import type { Conversation } from "../../tools/dialogue/converse.ts";
import { projectOf } from "../../tools/judging/programs/project.ts";
import { type Readable, readRoll } from "../../tools/judging/roll.ts";
import { judgeOutput } from "../../tools/judging/trial.ts";
import { firstDifference } from "../../tools/kit/compare.ts";
import type { BatchMistake, InteractiveMistake, Lines } from "../../tools/kit/mistake.ts";
import type { BatchProblem, InteractiveProblem, Problem } from "../../tools/kit/problem.ts";
import { rehearse } from "../../tools/kit/rehearse.ts";
import { casesFor } from "../../tools/kit/test_cases.ts";
import type { Program } from "../../tools/running/program.ts";
import type { Verdict } from "../../tools/running/run.ts";

/** A runner for one of the classic mistakes. */
export function runnerOfMistake(
  problem: Problem,
  mistake: BatchMistake | InteractiveMistake,
): Runner {
  if ("solve" in mistake) return runnerOfFunction(problem, (input) => mistake.solve(input) ?? "");
  return (input) => {
    const dialogue = (problem as InteractiveProblem).dialogue(input);
    const verdict = rehearse(mistake, dialogue) as Verdict;
    const { transcript, referee: { moves, refusal, progress } } = dialogue;
    return Promise.resolve({
      ...NOTHING_USED,
      kind: "dialogue",
      verdict,
      input,
      dialogue: { transcript, moves, refusal, progress } as Conversation,
    });
  };
}

const NOTHING_USED = {
  reason: "",
  seconds: 0,
  charged: 0,
  cpuSeconds: 0,
  stderr: { start: "", end: "" },
};

/** A runner for a batch solution. One that throws gets RE. */
export function runnerOfFunction(problem: Problem, solve: (input: string) => string): Runner {
  return (input, changes) => {
    const wanted = (changes.problem ?? problem).answer(input);
    const trial = (verdict: Verdict, given: string) =>
      Promise.resolve(
        judgeOutput(problem as BatchProblem, { ...NOTHING_USED, verdict, input, wanted, given }),
      );
    try {
      return trial("AC", solve(toText(input)));
    } catch {
      return trial("RE", "");
    }
  };
}

class Exit {
  constructor(readonly code: number) {}
}

/** Runs a CommonJS script as Node would. `read` gives its input, piece by piece, and then "". */
function runAsNode(source: string, io: { read(): string; write(text: string): void }) {
  let unread = new Uint8Array();
  let thrown: unknown;
  const fs = {
    readFileSync: io.read,
    readSync(_: number, buffer: Uint8Array) {
      if (unread.length === 0) unread = new TextEncoder().encode(io.read());
      const count = Math.min(buffer.length, unread.length);
      buffer.set(unread.subarray(0, count));
      unread = unread.subarray(count);
      return count;
    },
    writeSync(_: number, data: string | Uint8Array) {
      try {
        io.write(typeof data === "string" ? data : decode(data));
      } catch (error) {
        throw thrown = error;
      }
      return data.length;
    },
    isatty: () => false,
  };
  const exit = (code: number) => {
    throw new Exit(code);
  };
  const log = (text: string) => io.write(`${text}\n`);
  const script = new Function("require", "process", "console", "Deno", source);
  try {
    script(() => fs, { argv: [], exit }, { log }, undefined);
  } catch (error) {
    // A script may wrap what `write` has thrown, so that comes first.
    if (thrown || !(error instanceof Exit && error.code === 0)) throw thrown ?? error;
  }
}

/** The verdict of a CommonJS script on one case. */
export function verdictOfScript(source: string, problem: Problem, input: string) {
  if (problem.interactive) {
    const play = (judge: Lines) =>
      runAsNode(source, {
        read: () => judge.read()?.concat("\n") ?? "",
        write: (text) => judge.write(text.trimEnd()),
      });
    return rehearse({ name: "", when: "", mend: "", play }, problem.dialogue(input));
  }
  const pieces = [input];
  let given = "";
  runAsNode(source, { read: () => pieces.pop() ?? "", write: (text) => given += text });
  return firstDifference(given, problem.answer(input)) ? "WA" : "AC";
}

export function labOf(problem: Problem, runner: Runner) {
  return new Lab({ problem, runner, program: { command: [] }, timeLimit: 2 });
}

/** Runs the edge cases up to the first failure, and explains that. */
export async function diagnosed(problem: Problem, runner: Runner, shrinkSeconds = 10) {
  const passes = [];
  for (const { input } of casesFor(problem, { seed: 1, count: 0 })) {
    // The mistakes are too slow for large grids.
    if (input.length > 6000) continue;
    const trial = await runner(input, {});
    if (trial.verdict !== "AC") {
      return diagnose(trial, labOf(problem, runner), { shrinkSeconds, passes });
    }
    if (input.length < 300) passes.push(input);
  }
  throw new Error("it passes every edge case");
}

/** Builds a source as the judge does, with the files that it needs. */
export async function built(path: string) {
  const [{ entries: [entry], home }] = readRoll([path], { outputs: [] }).students;
  const { source } = entry as Readable;
  const project = projectOf(source, home, { jobs: 1, signal: new AbortController().signal });
  return { source, program: (await source.language.build(source, project)).build as Program };
}

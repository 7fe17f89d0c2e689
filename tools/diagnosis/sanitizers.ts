// C and C++ say nothing of an index out of bounds, until they are built to look for it.
import type { Cause } from "../judging/report.ts";
import type { Trial } from "../judging/trial.ts";
import { linesOf } from "../kit/compare.ts";
import { isCOrCpp } from "../running/compile.ts";
import type { Lab, Subject } from "./lab.ts";
import { countPasses, RUNS_AGAIN } from "./other_inputs.ts";
import { atPlace, placesIn } from "./traces.ts";

const SANITIZERS = [
  "-O0",
  "-fsanitize=address,undefined",
  "-fno-sanitize-recover=all",
  "-D_GLIBCXX_ASSERTIONS",
];
/** With these, an abort has a trace too, and a leak is no finding. */
const ENVIRONMENT = {
  ASAN_OPTIONS: "handle_abort=1:detect_leaks=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
/** The checks make a program several times slower. */
const SECONDS_FOR_A_RUN = 3;
/** So many frames of one line on a full stack are a recursion, and not a large array. */
const RECURSION = 50;

/** What each kind of report means, in plain words. The first that fits is used. */
const FINDINGS: [RegExp, string][] = [
  [
    /runtime error: index (\S+) out of bounds for type '(.*?) ?(\[.*)'/,
    "index $1 is out of bounds for $2$3",
  ],
  [
    /runtime error: execution reached (?:the end of a value-ret|an unreachable).*/,
    "the function returns nothing, though it must return a value",
  ],
  [/runtime error: (.*)/, "$1"],
  [
    /Assertion '(?:__n < this->size\(\)|__pos <= size\(\))' failed/,
    "an index is out of bounds for a vector, an array or a string",
  ],
  [/Assertion '!(?:this->)?empty\(\)' failed/, "an item is taken from an empty container"],
  [/AddressSanitizer: (\S+-buffer-(?:over|under)flow)/, "it reads or writes outside an array ($1)"],
  [/AddressSanitizer: (\S+-use-after-\S+)/, "it uses memory that is no longer there ($1)"],
  [/AddressSanitizer: SEGV/, "it reads or writes at an address that is not its own"],
];
const THROWN = /what\(\): +(.*)|: (Assertion `.*' failed)/;

function readReport(report: string, failure: Trial, subject: Subject): Cause | undefined {
  const places = placesIn(report, subject);
  if (places.length === 0) return undefined;
  if (report.includes("AddressSanitizer: stack-overflow")) {
    const byLine = [...Map.groupBy(places, ({ line }) => line).values()];
    const repeated = byLine.find(({ length }) => length >= RECURSION);
    if (!repeated || failure.verdict === "WA") return undefined;
    return {
      kind: "recursion",
      text: atPlace(
        "this call is made again and again, until the stack is full",
        repeated[0],
        subject,
      ),
    };
  }
  for (const [pattern, words] of FINDINGS) {
    const [found] = pattern.exec(report) ?? [];
    if (found) {
      return {
        kind: "undefined-behaviour",
        text: atPlace(found.replace(pattern, words), places[0], subject),
      };
    }
  }
  const thrown = THROWN.exec(report);
  return thrown
    ? { kind: "exception", text: atPlace(thrown[1] ?? thrown[2], places[0], subject) }
    : undefined;
}

/** The compiler's warnings of a missing return, or of a value that may not be set. */
function warningsOf(subject: Subject): string[] {
  const warnings = linesOf(subject.program.warnings ?? "").flatMap((line) => {
    const [, message] =
      /warning: (.*) \[-W(?:return-type|(?:maybe-|sometimes-)?uninitialized)\]/.exec(line) ?? [];
    const [place] = placesIn(line, subject);
    return message && place ? [`The compiler warns: ${place.file}:${place.line}: ${message}`] : [];
  });
  return warnings.slice(0, 3);
}

export async function findUndefinedBehaviour(failure: Trial, lab: Lab): Promise<Cause | undefined> {
  const { subject } = lab;
  if (!isCOrCpp(subject.source) || lab.timing.slowCase) return undefined;
  const timeLimit = failure.verdict === "TLE" ? SECONDS_FOR_A_RUN / 2 : SECONDS_FOR_A_RUN;
  const built = await lab.rebuild(SANITIZERS);
  const checked = built &&
    await lab.run(failure.input, {
      program: { ...built, env: ENVIRONMENT },
      timeLimit,
      memoryLimit: undefined,
    });
  // After a refusal the judge closes the pipes, and what a solution then does is no fault of its own.
  const cause = checked?.verdict === "RE" && readReport(checked.stderr.end, failure, subject);
  if (cause) return cause;

  const warnings = warningsOf(subject);
  const failsAlike = checked?.verdict === failure.verdict;
  const isOverLimit = failure.verdict === "TLE" || failure.verdict === "MLE";
  const program = failsAlike || isOverLimit ? undefined : await lab.rebuild(["-O0"]);
  // Several runs of each, so that a solution that is merely unsteady is not taken for this.
  const differs = program && await countPasses(failure.input, lab, { program }) === RUNS_AGAIN &&
    await countPasses(failure.input, lab) === 0;
  if (!differs) {
    lab.notes.push(...warnings);
    return undefined;
  }
  const passes =
    "This case passes when it is compiled with -O0. A valid program gives the same answer either way.";
  return { kind: "undefined-behaviour", text: [passes, ...warnings].join("\n") };
}

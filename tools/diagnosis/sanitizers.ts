// C and C++ report an index out of bounds only if they are built with checks. We do that here.
import type { Trial } from "../judging/trial.ts";
import { linesOf } from "../kit/compare.ts";
import type { Crash, Note, UndefinedBehaviour } from "../report/findings.ts";
import { isCOrCpp } from "../running/languages/mod.ts";
import type { Program } from "../running/program.ts";
import type { Lab, Subject } from "./lab.ts";
import { steadily } from "./other_inputs.ts";
import type { Timing } from "./time_out.ts";
import { placesIn, readAbort } from "./traces.ts";

/**
 * The library's own checks work even with MinGW and GCC on Apple silicon, which lack sanitizers.
 */
const ASSERTIONS = ["-O0", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZERS = [...ASSERTIONS, "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
/** With these options, an abort prints a trace too, and a memory leak is not reported. */
const ENVIRONMENT = {
  ASAN_OPTIONS: "handle_abort=1:detect_leaks=0",
  UBSAN_OPTIONS: "print_stacktrace=1",
};
/** The checks make a program several times slower, and a recursion needs time to fill its stack. */
export const SECONDS_FOR_A_RUN = 8;
const SECONDS_FOR_A_SLOW_RUN = 2;
/** If one line has this many frames, a recursion has filled the stack, and not a large array. */
const RECURSION = 50;

/** The first pattern that fits a report names the fault. Its groups capture the details. */
const FAULTS: [UndefinedBehaviour["fault"], RegExp][] = [
  ["index", /runtime error: index (\S+) out of bounds for type '(.*?) ?(\[.*)'/],
  ["no-return", /runtime error: execution reached (?:the end of a value-ret|an unreachable)/],
  ["other", /runtime error: (.*)/],
  ["container-index", /Assertion '(?:__n < this->size\(\)|__pos <= size\(\))' failed/],
  ["empty-container", /Assertion '!(?:this->)?empty\(\)' failed/],
  ["outside-array", /AddressSanitizer: (\S+-buffer-(?:over|under)flow)/],
  ["freed-memory", /AddressSanitizer: (\S+-use-after-\S+)/],
  ["wild-address", /AddressSanitizer: SEGV/],
];

export function readReport(
  report: string,
  subject: Subject,
): Crash | UndefinedBehaviour | undefined {
  const places = placesIn(report, subject);
  if (report.includes("AddressSanitizer: stack-overflow")) {
    const byLine = [...Map.groupBy(places, ({ line }) => line).values()];
    const repeated = byLine.find(({ length }) => length >= RECURSION);
    return repeated && { kind: "recursion", at: repeated[0] };
  }
  const [at] = places;
  for (const [fault, pattern] of FAULTS) {
    const [found, ...details] = pattern.exec(report) ?? [];
    // A sanitizer that names no line of the source may have died for its own reasons.
    const isSure = at || found?.startsWith("Assertion");
    if (found && isSure) return { kind: "undefined-behaviour", fault, details, at };
  }
  return readAbort(report, subject);
}

/** This gives the compiler's warnings of a missing return, or of a value that may not be set. */
function warningsOf(subject: Subject): Note[] {
  const warnings = linesOf(subject.program.warnings ?? "").flatMap((line): Note[] => {
    const [, message] =
      /warning: (.*) \[-W(?:return-type|(?:maybe-|sometimes-)?uninitialized)\]/.exec(line) ?? [];
    const [at] = placesIn(line, subject);
    return message && at ? [{ kind: "warning", message, at }] : [];
  });
  return warnings.slice(0, 3);
}

export async function buildWithChecks(lab: Lab): Promise<Program | undefined> {
  const sanitized = await lab.rebuild(SANITIZERS);
  if (sanitized) return { ...sanitized, env: ENVIRONMENT };
  const asserting = await lab.rebuild(ASSERTIONS);
  if (asserting) lab.note({ kind: "no-sanitizers" });
  return asserting;
}

/** Each build runs several times, so that an unsteady solution does not pass this test by luck. */
async function passesOnlyUnoptimised({ input }: Trial, lab: Lab): Promise<boolean> {
  const program = await lab.rebuild(["-O0"]);
  return program !== undefined && await steadily(input, lab, { program }) === "passes" &&
    await steadily(input, lab) === "fails";
}

export async function findUndefinedBehaviour(
  failure: Trial,
  lab: Lab,
  timing?: Timing,
): Promise<Crash | UndefinedBehaviour | undefined> {
  const { subject } = lab;
  const { input, verdict } = failure;
  if (!isCOrCpp(subject.source) || timing?.slowCase?.verdict === "AC") return undefined;
  if (lab.mustStop()) return undefined;
  const program = await buildWithChecks(lab);
  const timeLimit = verdict === "TLE" ? SECONDS_FOR_A_SLOW_RUN : SECONDS_FOR_A_RUN;
  const checked = program && await lab.run(input, { program, timeLimit, memoryLimit: undefined });
  const cause = checked?.verdict === "RE" && readReport(checked.stderr.end, subject);
  // The checks make each call use more stack. So a full stack here does not explain a WA, whose run
  // has ended normally.
  if (cause && !(cause.kind === "recursion" && verdict === "WA")) return cause;

  lab.note(...warningsOf(subject));
  if (checked?.verdict === verdict || verdict === "TLE" || verdict === "MLE") return undefined;
  if (!await passesOnlyUnoptimised(failure, lab)) return undefined;
  return { kind: "undefined-behaviour", fault: "passes-unoptimised", details: [] };
}

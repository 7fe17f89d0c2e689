// This file puts each finding into English, in a long form for a report and a short one for a
// table.
import { printable, show } from "../../lib/text.ts";
import { describeProgress } from "../kit/dialogue.ts";
import { describeMistake } from "../kit/mistake.ts";
import { describeInvalid } from "../kit/test_cases.ts";
import { counted } from "../kit/wording.ts";
import {
  type CarriedState,
  type Crash,
  type CutShort,
  type Finding,
  type IgnoresInput,
  MORE_TIME,
  type PassesVariant,
  type Pattern,
  type Slow,
  type SourceLine,
  type StaysLarge,
  type Stuck,
  type Task,
  type UndefinedBehaviour,
  type Unflushed,
  type UnplayedSteps,
  WELL_OVER,
} from "./findings.ts";

interface Words {
  /** A report shows this form, which has one line or more. */
  readonly long: string;
  /** A table shows this form, which has a few words. */
  readonly short: string;
}

type Optional = string | false | undefined;

function sentences(...parts: Optional[]): string {
  return parts.filter(Boolean).join(" ");
}

function lines(...parts: Optional[]): string {
  return parts.filter(Boolean).join("\n");
}

/** Some findings need no shorter form. */
function plain(text: string): Words {
  return { long: text, short: text };
}

export function inSeconds(value: number): string {
  return `${value.toFixed(2)} s`;
}

/** This gives a text such as "mine.py:3: message", with that line of the source under it. */
function located(message: string, at: SourceLine | undefined, ...advice: Optional[]): Words {
  const short = at ? `${at.file}:${at.line}: ${message}` : message;
  return { long: lines(short, at?.code && `    ${at.code}`, ...advice), short };
}

function ofCrash({ message, at, readsStdin }: Crash): Words {
  return located(
    message ?? "this call is made again and again, until the stack is full",
    at,
    readsStdin && `The input is on stdin, and in no file. Read it with ${readsStdin}.`,
  );
}

function ofUndefinedBehaviour({ fault, details, at }: UndefinedBehaviour): Words {
  const messages: Record<typeof fault, string> = {
    "index": `index ${details[0]} is out of bounds for ${details.slice(1).join("")}`,
    "container-index": "an index is out of bounds for a vector, an array or a string",
    "empty-container": "an item is taken from an empty container",
    "no-return": "the function returns nothing, though it must return a value",
    "outside-array": `it reads or writes outside an array (${details[0]})`,
    "freed-memory": `it uses memory that is no longer there (${details[0]})`,
    "wild-address": "it reads or writes at an address that is not its own",
    "passes-unoptimised":
      "This case passes when it is compiled with -O0. A valid program gives the same answer either way.",
    "other": details[0],
  };
  return located(messages[fault], at);
}

function ofIgnoredInput(found: IgnoresInput): Words {
  const what = found.printsNothing ? "nothing" : "the same";
  const short = `It prints ${what} for ${found.inputs} different inputs`;
  const long = sentences(
    `${short}, whose answers differ.`,
    found.mayOpenFiles &&
      "If it uses freopen or opens files, remove that: read stdin, and write to stdout.",
    found.unflushedWriter && `Its source has a ${found.unflushedWriter}, but no flush.`,
  );
  return { long, short };
}

function ofUnflushed({ line, needs }: Unflushed): Words {
  const seen = {
    "line-break": "has no line break after it, so the judge still waits for the rest",
    "no-buffer": "comes only when its output has no buffer",
    "closed-input": "comes only when its input is closed",
  }[needs];
  const long = sentences(
    `Its next line, ${show(line)}, ${seen}. End and flush every line.`,
    needs === "closed-input" && "If you do, check that it reads no more than the judge has sent.",
  );
  return { long, short: "a line is not ended, or not flushed" };
}

function ofSlow(slow: Slow): Words {
  const { seconds, hasEnded, verdictAtEnd } = slow;
  const times = seconds / slow.timeLimit;
  const ratio = `${times.toFixed(1)} times the limit`;
  const answer = verdictAtEnd === "AC"
    ? "its answer is right"
    : `it ends, but gets ${verdictAtEnd}`;
  const growth = slow.growth.map(({ size, factor }) =>
    `about ${factor} times with twice the ${size}`
  );
  const long = lines(
    sentences(
      `It is too slow. ${hasEnded ? "With more time" : "On a smaller case"}, ${answer}.`,
      `This case ${hasEnded ? "takes" : "has not ended after"} ${inSeconds(seconds)},`,
      `which is ${ratio}.`,
      times < WELL_OVER && "That is near the limit, so another run may pass.",
    ),
    growth.length > 0 && `On smaller cases, the time grows ${growth.join(", ")}.`,
    slow.isTiny &&
      "It is that slow on a tiny case, so look at the work that it does for every input.",
    slow.isSlowWhenBare &&
      "It is slow even on an empty grid of this size, with one step. So look at the work that every input of this size needs, such as reading and printing.",
    slow.speedNeeded,
  );
  return { long, short: `too slow: ${hasEnded ? "" : "over "}${ratio}` };
}

function ofStuck(stuck: Stuck): Words {
  if (stuck.how === "repeating") {
    const [all, round] = [counted(stuck.moves, "move"), counted(stuck.round, "move")];
    return {
      long: `It goes round in a loop: its last ${all} repeat the same ${round}.`,
      short: "its moves go round in a loop",
    };
  }
  if (stuck.how === "waiting") {
    const short = "It waits for input, while the judge waits for a line";
    const long = sentences(
      `${short}: it goes on only when its input is closed.`,
      `On this map, ${describeProgress(stuck.progress)}.`,
      stuck.mayBeBuffered && "If it does not flush each line, that may be the cause.",
    );
    return { long, short };
  }
  const loop = stuck.isTiny ? "an endless loop" : "an endless or a very slow loop";
  const long = sentences(
    `It has not ended after ${inSeconds(stuck.seconds)} (${MORE_TIME} times the limit),`,
    stuck.isTiny ? "even on this tiny case." : "though it ends on a tiny case.",
    stuck.how === "computing" && `It was computing all that time, as in ${loop}.`,
    stuck.how === "asleep" && "It was not computing: it was asleep, or waiting.",
  );
  const doing = { computing: "it computes, and", asleep: "it sleeps, and", unknown: "it" };
  const ending = stuck.isTiny ? "does not end" : `has not ended after ${inSeconds(stuck.seconds)}`;
  return { long, short: `${doing[stuck.how]} ${ending}` };
}

function ofUnplayedSteps({ step, played, cases }: UnplayedSteps): Words {
  const named = {
    "none": `before any ${step} is played`,
    "all-but-last": `without the last ${step}`,
    "first-half": `for only the first half of the ${step}s`,
  };
  const which = typeof played === "string"
    ? named[played]
    : `for only the first ${played === 1 ? step : counted(played, step)}`;
  return {
    long: `On ${cases} different cases, its output is the right answer ${which}.` +
      ` Look at how it reads the ${step}s, and at the loop that plays them.`,
    short: `it gives the answer ${which}`,
  };
}

function ofCarriedState({ step, steps, hasSeveralPositions, rightAfter }: CarriedState): Words {
  const start = hasSeveralPositions ? "each right position, one at a time" : "the right state";
  const when = rightAfter ? `after ${step} ${rightAfter}` : `before any ${step} is played`;
  const long = sentences(
    `Each of these ${counted(steps, step)} passes alone, from ${start}. Together they fail.`,
    rightAfter !== undefined && `Its output is the right answer ${when}.`,
  );
  return { long, short: `right for one ${step}, wrong for several` };
}

function ofPattern({ traits, failed, such, others }: Pattern): Words {
  if (traits.length === 0) {
    const every = failed === such ? "every" : "nearly every";
    return {
      long: `It fails ${every} case: ${failed} of ${such} small ones.`,
      short: `fails ${every} small case`,
    };
  }
  const fails = `fails only when ${traits.join(", and ")}`;
  const share = failed === such ? `all ${such}` : `${failed} of ${such}`;
  return {
    long: `It ${fails}: on ${share} such small cases, and on none of the ${others} others.`,
    short: `small cases: ${fails}`,
  };
}

function ofStaysLarge({ measures, passed }: StaysLarge): Words {
  const size = Object.entries(measures).map(([name, value]) => `${value} ${name}`).join(", ");
  const smaller = counted(passed, "smaller case");
  return {
    long:
      `The case stays large: ${size}. It passes ${smaller}, so look for a limit that this one goes over.`,
    short: `fails on a large case: ${size}`,
  };
}

function ofVariant({ name, about, passed, except }: PassesVariant): Words {
  const long = sentences(
    `It passes ${counted(passed, "case")} of ${about}.`,
    except && `It fails there only where ${except}.`,
    `If that is your judge, add --variant ${name}.`,
  );
  return { long, short: `passes ${counted(passed, "case")} of --variant ${name}` };
}

function ofCutShort({ by, tasks }: CutShort): Words {
  const names: Record<Task, string> = {
    shrinking: "shrinking",
    cause: "the search for a cause",
    threshold: "the search for a threshold",
    pattern: "the search for a pattern",
    mistake: "the search for a classic mistake",
    variant: "the trial of a variant",
  };
  const ender = {
    "budget": "The budget of runs",
    "wall-clock": "The limit of five minutes",
    "interrupt": "Ctrl-C",
  }[by];
  const list = new Intl.ListFormat("en").format(tasks.map((task) => names[task]));
  return plain(sentences(
    `${ender} cut short ${list}.`,
    by === "budget" && tasks.includes("shrinking") &&
      "A larger --shrink-time may give a smaller case.",
  ));
}

function wordsOf(found: Finding): Words {
  switch (found.kind) {
    case "exception":
    case "recursion":
      return ofCrash(found);
    case "undefined-behaviour":
      return ofUndefinedBehaviour(found);
    case "ignores-input":
      return ofIgnoredInput(found);
    case "unflushed":
      return ofUnflushed(found);
    case "slow":
      return ofSlow(found);
    case "stuck":
      return ofStuck(found);
    case "unplayed-steps":
      return ofUnplayedSteps(found);
    case "carried-state":
      return ofCarriedState(found);
    case "pattern":
      return ofPattern(found);
    case "variant":
      return ofVariant(found);
    case "cut-short":
      return ofCutShort(found);
    case "exit-code":
      return {
        long:
          `Its output is right, but it ends with exit code ${found.code}. The program must end with 0.`,
        short: `right output, but exit code ${found.code}`,
      };
    case "leftover-state":
      return {
        long:
          `Map ${found.map} passes when it is the only map, so something is kept from an earlier map. Reset all your state before each map, and read each map to its end.`,
        short: "something is kept from an earlier map",
      };
    case "unsteady":
      return {
        long: "It does not always do the same: this very case passed on another run.",
        short: "the same case passed on another run",
      };
    case "mistake":
      return { long: lines(describeMistake(found), found.mend), short: `as if ${found.when}` };
    case "threshold":
      return {
        long: `It fails with ${found.fails} ${found.measure}; passed with ${found.passes}.`,
        short: `fails with ${found.fails} ${found.measure}`,
      };
    case "stays-large":
      return ofStaysLarge(found);
    case "hidden-fault":
      return plain(lines(
        `On ${found.case} its output is right here, but it may be wrong on another judge. A build with checks has found this:`,
        ofUndefinedBehaviour(found.fault).long,
      ));
    case "invalid-test":
      return {
        long: describeInvalid(found.case, found.fault),
        short: `${found.case} is not strictly valid`,
      };
    case "warning":
      return plain(`The compiler warns: ${found.at.file}:${found.at.line}: ${found.message}`);
    case "no-sanitizers":
      return plain(
        "The compiler could not build it with sanitizers, so an index that is out of bounds may go unseen.",
      );
    case "unpromised":
      return plain(
        `It passes every case but some where ${found.when}, which are run last. The original statement does not say that there are such cases, so your own judge may have none.`,
      );
    case "much-memory":
      return plain(
        `It used ${found.megabytes} MB, and many judges allow ${found.usual}. Add --memory-limit with your judge's limit.`,
      );
    case "unchecked-memory":
      return plain(`The limit of ${found.limit} MB was not checked, as memory was not measured.`);
    case "not-run": {
      const stop = found.timeOuts ? `${found.timeOuts} time-outs` : "Ctrl-C";
      return plain(`After ${stop}, the last ${counted(found.cases, "case")} did not run.`);
    }
    case "passed-alone":
      return plain(
        `It timed out on ${found.case} beside other runs, and passed that case alone. The later cases ran one at a time.`,
      );
    case "shared-folder":
      return plain(
        `Its runs shared your folder, ${found.jobs} at a time. If it writes a file there, that may be the cause: judge it without --jobs.`,
      );
    case "compiles-with":
      return {
        long:
          `It does not compile with the usual flags, so it was judged with ${found.flag}. Check that your own judge has that version.`,
        short: `compiled with ${found.flag}`,
      };
    case "no-gnu-header":
      return plain(
        "This compiler is clang, which has no bits/stdc++.h. Install GCC (on a Mac: brew install gcc), or include each header by its name.",
      );
  }
}

/** The result is for a report, and has one line or more. */
export function inFull(finding: Finding): string {
  return wordsOf(finding).long.split("\n").map(printable).join("\n");
}

/** The result is for a table, and has a few words on one line. */
export function inShort(finding: Finding): string {
  return printable(wordsOf(finding).short);
}

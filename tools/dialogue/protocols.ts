// What each kind of host gives an interactor, and wants back.
import { show } from "../../lib/text.ts";
import type { Args } from "../cli/args.ts";
import { UsageError } from "../cli/usage.ts";

export type HostOutcome = "right" | "wrong" | "badFormat";

export interface Protocol {
  /** For messages. */
  readonly usage: string;
  readonly words: readonly [fewest: number, most: number];
  /** After so many words, the host may also add flags. */
  readonly flagsAfter?: number;
  readonly codes: Readonly<Record<HostOutcome | "failure", number>>;
  /** How output that ends before the last answer counts. */
  readonly earlyEnd: HostOutcome;
  /** The files in which the host wants the verdict, besides stderr, with what goes into each. */
  files(args: Args, outcome: HostOutcome, message: string): Record<string, string>;
  /**
   * For a runner that only joins the pipes: it has no deadline, and waits for the solution without
   * ever ending its input.
   */
  readonly timeLimit?: number;
}

const TESTLIB_OUTCOMES: Record<HostOutcome, string> = {
  right: "accepted",
  wrong: "wrong-answer",
  badFormat: "presentation-error",
};

function testlibFiles(
  { words, unknown }: Args,
  outcome: HostOutcome,
  message: string,
): Record<string, string> {
  const other = unknown.find(({ flag }) => flag.toLowerCase() !== "-appes");
  if (other) throw new UsageError(`unknown flag ${show(other.flag)}`);
  const [, outFile, , reportFile] = words;
  const files = { [outFile]: `${message}\n` };
  if (!reportFile) return files;
  const escaped = message.replace(
    /[&<>"]|[^ -~]/gu,
    (character) => `&#${character.codePointAt(0)};`,
  );
  const name = TESTLIB_OUTCOMES[outcome];
  const xml =
    `<?xml version="1.0" encoding="windows-1251"?><result outcome = "${name}">${escaped}</result>`;
  return { ...files, [reportFile]: `${unknown.length > 0 ? xml : message}\n` };
}

export const PROTOCOLS: Record<string, Protocol> = {
  testlib: {
    usage: "INPUT OUTFILE [ANSWER [REPORT [-appes]]]",
    words: [2, 4],
    flagsAfter: 4,
    codes: { right: 0, wrong: 1, badFormat: 2, failure: 3 },
    earlyEnd: "badFormat",
    files: testlibFiles,
  },
  icpc: {
    usage: "INPUT ANSWER FEEDBACK_DIR/ [ANY...]",
    words: [3, Infinity],
    flagsAfter: 3,
    codes: { right: 42, wrong: 43, badFormat: 43, failure: 2 },
    earlyEnd: "wrong",
    files: ({ words }, _, message) => ({ [`${words[2]}/judgemessage.txt`]: `${message}\n` }),
  },
  plain: {
    usage: "INPUT",
    words: [1, 1],
    codes: { right: 0, wrong: 1, badFormat: 1, failure: 2 },
    earlyEnd: "wrong",
    files: () => ({}),
    timeLimit: 10,
  },
};

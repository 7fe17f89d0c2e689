// A tool's command line. node:util stands in for @std/cli, in this file alone.
import { parseArgs } from "node:util";
import { describeRange, type Range } from "../../lib/errors.ts";
import { show } from "../../lib/text.ts";
import { UsageError } from "./usage.ts";

/** The names of a tool's flags: those that take a value, and those that take none. */
export interface Flags {
  readonly values: readonly string[];
  readonly switches?: readonly string[];
}

/** The words, flags and command that a tool was given. */
export class Args {
  /** The words that are not flags, before any `--`. */
  readonly words: string[] = [];
  /** The words after `--`. */
  readonly command: string[] = [];
  /** The flags that the tool does not have, each with the number of words before it. */
  readonly unknown: { flag: string; wordsBefore: number }[] = [];
  /** Whether -h or --help stands among the flags, as a word by itself. */
  asksForHelp = false;
  /** What is wrong, if a known flag is repeated or lacks its value. */
  fault: string | undefined;
  #values = new Map<string, string>();

  /** Never throws, so that --help works whatever stands beside it. See `fault`. */
  constructor(argv: readonly string[], { values, switches = [] }: Flags) {
    const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
    this.command = argv.slice(end + 1);
    const { tokens } = parseArgs({
      args: argv.slice(0, end),
      options: Object.fromEntries(values.map((name) => [name, { type: "string" }])),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind === "positional") this.words.push(token.value);
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue } = token;
      const takesValue = values.includes(name);
      if (["-h", "--help"].includes(argv[token.index])) this.asksForHelp = true;
      else if (!takesValue && !switches.includes(name)) {
        // A word such as -appes is one flag to us, though it is five to the parser.
        const flag = rawName.startsWith("--") ? rawName : argv[token.index];
        this.unknown.push({ flag, wordsBefore: this.words.length });
        continue;
      } else if (this.has(name)) this.fault ??= `${rawName} is given twice`;
      else if (!takesValue && value !== undefined) this.fault ??= `${rawName} takes no value`;
      else if (takesValue && (!value || value.startsWith("--") && !inlineValue)) {
        this.fault ??= `${rawName} needs a value`;
      }
      this.#values.set(name, value ?? "");
    }
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag);
  }

  integer(flag: string, range: Range): number | undefined {
    return this.#number(flag, { form: /^\d+$/, range, wanted: describeRange(range) });
  }

  /** A number of seconds from `min` up to a day. */
  seconds(flag: string, min: number = 0.001): number | undefined {
    const range = { name: "seconds", min, max: 86_400 };
    const wanted = `seconds, from ${min} to ${range.max}`;
    return this.#number(flag, { form: /^\d*\.?\d+$/, range, wanted });
  }

  #number(flag: string, rule: { form: RegExp; range: Range; wanted: string }): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (rule.form.test(text) && +text >= rule.range.min && +text <= rule.range.max) return +text;
    throw new UsageError(`--${flag}: found ${show(text)}, wanted ${rule.wanted}`);
  }

  /** Throws if `flag` is given along with any of `others`. */
  exclude(flag: string, others: readonly string[]): void {
    const other = others.find((name) => this.has(name));
    if (other && this.has(flag)) {
      throw new UsageError(`--${flag} does not go with --${other}`);
    }
  }
}

/** The entry of `table` that the user named. `what` is for the message. */
export function choose<T>(
  table: Record<string, T>,
  { name, what }: { name: string | undefined; what: string },
): T {
  if (name !== undefined && Object.hasOwn(table, name)) return table[name];
  const found = name === undefined ? "none" : show(name);
  throw new UsageError(`${what}: found ${found}, wanted one of ${Object.keys(table).join(", ")}`);
}

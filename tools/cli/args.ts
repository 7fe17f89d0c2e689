// A tool's command line. node:util stands in for @std/cli, in this file alone.
import { parseArgs } from "node:util";
import { describeRange, isWithin, type Range } from "../../lib/errors.ts";
import { show } from "../../lib/text.ts";
import { UsageError } from "./usage.ts";

/** What each flag takes: nothing, or a value. */
export type Flags = Record<string, "boolean" | "string">;

/** Flags that each take a value. */
export function valueFlags(...names: string[]): Flags {
  return Object.fromEntries(names.map((name) => [name, "string"]));
}

/** The words, flags and command that a tool was given. */
export class Args {
  /** The words that are not flags, before any `--`. */
  readonly words: string[] = [];
  /** The words after `--`. */
  readonly command: string[] = [];
  /** The flags that the tool does not have, each with the number of words before it. */
  readonly unknown: { flag: string; wordsBefore: number }[] = [];
  #values = new Map<string, string>();
  #fault: string | undefined;

  /** Never throws, so that --help works whatever stands beside it. See `fault`. */
  constructor(argv: readonly string[], flags: Flags) {
    const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
    this.command = argv.slice(end + 1);
    const { tokens } = parseArgs({
      args: argv.slice(0, end),
      options: Object.fromEntries(
        Object.entries(flags).map(([name, type]) => [name, { type }]),
      ),
      strict: false,
      tokens: true,
    });
    for (const token of tokens) {
      if (token.kind === "positional") this.words.push(token.value);
      if (token.kind !== "option") continue;
      const { name, rawName, value, inlineValue } = token;
      if (!Object.hasOwn(flags, name)) {
        // A word such as -appes is one flag to us, though it is five to the parser.
        const flag = rawName.startsWith("--") ? rawName : argv[token.index];
        if (this.unknown.at(-1)?.flag !== flag) {
          this.unknown.push({ flag, wordsBefore: this.words.length });
        }
      } else if (this.has(name)) this.#fault ??= `${rawName} is given twice`;
      else if (flags[name] === "boolean" && value !== undefined) {
        this.#fault ??= `${rawName} takes no value`;
      } else if (
        flags[name] === "string" && (!value || value.startsWith("--") && !inlineValue)
      ) {
        this.#fault ??= `${rawName} needs a value`;
      }
      this.#values.set(name, value ?? "");
    }
  }

  /** What is wrong, if a known flag is repeated or lacks its value. */
  fault(): string | undefined {
    return this.#fault;
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag);
  }

  integer(flag: string, range: Range): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d+$/.test(text) && isWithin(Number(text), range)) {
      return Number(text);
    }
    throw new UsageError(
      `--${flag}: found ${show(text)}, wanted ${describeRange(range)}`,
    );
  }

  /** A number of seconds from `min` up to a day. */
  seconds(flag: string, min: number = 0.001): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^\d*\.?\d+$/.test(text) && +text >= min && +text <= 86_400) {
      return +text;
    }
    throw new UsageError(
      `--${flag}: found ${show(text)}, wanted seconds, from ${min} to 86400`,
    );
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
  throw new UsageError(
    `${what}: found ${found}, wanted one of ${Object.keys(table).join(", ")}`,
  );
}

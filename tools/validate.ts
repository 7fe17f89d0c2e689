// The problem setter's strict check of one input.
import { InputError } from "../lib/errors.ts";
import { tell } from "../lib/script.ts";
import { type Args, choose } from "./cli/args.ts";
import { chooseProblem, VARIANT_NAMES } from "./cli/case_flags.ts";
import { runTool, withInput } from "./cli/tool.ts";
import { orRefusal } from "./kit/strict_format.ts";
import { PROBLEMS } from "./problems/mod.ts";

const help = `Checks an input against the statement's exact layout, limits and guarantees.

Usage: deno task validate PROBLEM [flags] < in.txt

  PROBLEM           ${Object.keys(PROBLEMS).join(", ")} (for station, a case file)
  --case FILE       read this file, not stdin
  --variant NAME    the form of another judge: ${VARIANT_NAMES}
  --protocol icpc   exit with 42 and 43, and ignore other arguments, as Kattis and DOMjudge ask

Exit: 0 valid, 1 invalid (stderr has the place and the rule), 2 wrong usage.

Examples:
  deno task validate roboti --case tests/samples/roboti.in
  deno task generate station | deno task validate station --protocol icpc
`;

function main(args: Args): number {
  const problem = chooseProblem(args);
  const name = args.text("protocol");
  const [valid, invalid] = name ? choose({ icpc: [42, 43] }, { name, what: "--protocol" }) : [0, 1];
  const found = orRefusal(() => withInput("validate", args, problem.validate));
  if (found instanceof InputError) {
    tell(`validate: ${found.message}`);
    return invalid;
  }
  for (const warning of found) tell(`validate: warning: ${warning}`);
  return valid;
}

await runTool({
  name: "validate",
  help,
  values: ["protocol", "case", "variant"],
  hostsArgumentsAfter: (args) => args.text("protocol") === "icpc" ? 1 : undefined,
  words: { max: 1, hint: 'put --case or "<" before a file' },
}, main);

// What is in a package, in the ICPC format that both problemtools and DOMjudge read.
import { showProgress } from "../../lib/script.ts";
import { numbered } from "../kit/case_sets.ts";
import type { PackageFacts } from "../kit/package_facts.ts";
import type { Problem } from "../kit/problem.ts";
import { Random } from "../kit/random.ts";
import { FULL_SCALE } from "../kit/shapes.ts";
import { PACKAGE_FACTS } from "../problems/packages.ts";
import { type Files, hostProgram, submissions } from "./programs.ts";
import { samplesOf, statementInHtml, statementInLatex } from "./statement.ts";

const RANDOM_TESTS = 30;
const FULL_SIZE_TESTS = 5;

function problemYaml({ title, source }: PackageFacts, { interactive }: Problem): string {
  return `name: ${title}
uuid: ${crypto.randomUUID()}
source: "${source}"
# Yours to set, along with rights_owner.
license: unknown
${interactive ? "validation: custom interactive" : "validator_flags: case_sensitive"}
limits:
  # In MiB. problemtools limits the address space, and Node 24 needs over 1280.
  memory: 2048
  # problemtools multiplies the time of the slowest accepted submission by this.
  time_multiplier: 3
`;
}

function tests(problem: Problem, facts: PackageFacts, seed: number): Files {
  const files: Files = {};
  const inputs = new Set<string>();

  /** Adds a test, unless the package has that input already. */
  function add(path: string, input: string): boolean {
    if (inputs.has(input)) return false;
    inputs.add(input);
    showProgress(() => `test ${inputs.size}`);
    files[`data/${path}.in`] = input;
    files[`data/${path}.ans`] = problem.answer(input);
    return true;
  }

  for (const [i, { input, shown }] of samplesOf(facts).entries()) {
    add(`sample/${i + 1}`, input);
    if (problem.interactive) files[`data/sample/${i + 1}.interaction`] = shown;
  }
  const edges = problem.edgeCases();
  for (const [i, { name, make }] of edges.entries()) {
    add(`secret/edge-${numbered(i, edges.length)}-${name}`, make());
  }

  // The names do not depend on the seed, so that --force with another seed leaves no old test.
  const random = new Random(seed);
  const fullSize = Object.keys(problem.shapes).find((name) => problem.shapes[name].fullSize);
  for (let i = 0; i < RANDOM_TESTS;) {
    const shape = i >= RANDOM_TESTS - FULL_SIZE_TESTS ? fullSize : undefined;
    const scale = Math.min(FULL_SCALE, 10 + 4 * i);
    if (
      add(
        `secret/random-${numbered(i, RANDOM_TESTS)}`,
        problem.generate(random, { shape, scale, size: facts.testSize }),
      )
    ) i++;
  }
  return files;
}

export async function packageContents(problem: Problem, seed: number): Promise<Files> {
  const facts = PACKAGE_FACTS[problem.name];
  const attachments = facts.attachments &&
    { ...facts.attachments, "sample.in": samplesOf(facts)[0].input };
  return {
    "problem.yaml": problemYaml(facts, problem),
    "domjudge-problem.ini": `timelimit = ${facts.timeLimit}\n`,
    "problem.html": statementInHtml(facts, problem),
    "problem_statement/problem.en.tex": statementInLatex(facts),
    ...Object.fromEntries(
      Object.entries(attachments ?? {}).map(([name, text]) => [`attachments/${name}`, text]),
    ),
    ...await submissions(problem, facts),
    ...await hostProgram("input_validators/validate", ["validate", problem.name]),
    ...problem.interactive && await hostProgram("output_validators/interactor", ["interactor"]),
    ...tests(problem, facts, seed),
  };
}

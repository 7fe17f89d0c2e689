// From what was handed in to the rows of a class: one for each program, and none for its parts.
import { basename, dirname, resolve } from "node:path";
import { showProgress } from "../../../lib/script.ts";
import { printable } from "../../../lib/text.ts";
import { pathFrom } from "../../cli/files.ts";
import { UsageError } from "../../cli/usage.ts";
import { compile, type Program, type SourceFile } from "../../running/compile.ts";
import { Queue } from "../../running/queue.ts";
import type { Result } from "../../running/run.ts";
import type { CaseSet } from "../cases.ts";
import type { Entry } from "../roll.ts";
import { type Judging, scoreAll } from "../scores.ts";
import { type Skip, skipForDoubt, skipForFault } from "../skip.ts";
import { assemble, usedBy } from "./assemble.ts";
import { type Built, isNamedAsTest, looksLikeProgram, passes, type Workshop } from "./assembly.ts";
import { commonFolder, type Home, isWithin, projectOf } from "./home.ts";
import { packageRoot } from "./java.ts";

export type Row =
  & { readonly path: string }
  & (Built & { readonly home: Home; readonly skip?: undefined } | { readonly skip: Skip });

/** A row, while it is not known whether it stays. All but the row's own paths are absolute. */
interface Candidate {
  readonly row: Row;
  readonly path: string;
  readonly source?: SourceFile;
  readonly home?: Home;
  readonly isProgram?: boolean;
  readonly uses: readonly string[];
  /** What it may need, if we cannot tell. */
  readonly mayUse?: readonly string[];
}

type Setting = Judging & { readonly set: CaseSet };

const failures = new WeakMap<Program, Promise<Result | undefined>>();

function workshopFor(home: Home, { set, ...judging }: Setting): Workshop {
  return {
    home,
    compile: async (source) => ({ source, build: await compile(source, judging.signal) }),
    firstFailure(program): Promise<Result | undefined> {
      if (!failures.has(program)) {
        const cases = { cases: set.cases(), count: set.count };
        const scores = scoreAll([program], cases, { ...judging, jobs: 1, all: false });
        failures.set(program, scores.then(([{ failure }]) => failure?.trial));
      }
      return failures.get(program)!;
    },
  };
}

async function candidateFor(entry: Entry, setting: Setting): Promise<Candidate> {
  const path = resolve(entry.path);
  if (entry.skip) return { row: entry, path, uses: [] };
  const { source, home } = entry;
  const facts = { path, source, home, isProgram: looksLikeProgram(source), uses: [] };
  const skipped = (skip: Skip): Candidate => ({ ...facts, row: { path: entry.path, skip } });
  if (setting.signal.aborted) return skipped({ why: "interrupted" });
  showProgress(() => `compiling ${printable(entry.path)}`, { atOnce: true });
  try {
    const assembly = await assemble(source, workshopFor(home, setting));
    if (setting.signal.aborted) return skipped({ why: "interrupted" });
    if ("why" in assembly) {
      // A module that Python's own hides is surely a part. Any other file may be somebody else's.
      const isOwn = assembly.why === "python-name";
      const skip = skipForDoubt(assembly, path);
      return { ...skipped(skip), mayUse: assembly.files, uses: isOwn ? assembly.files : [] };
    }
    // A macro or a header may hold the `main`.
    const isLinked = source.language.main !== undefined && "command" in assembly.build;
    const isProgram = facts.isProgram || isLinked;
    return { ...facts, isProgram, uses: usedBy(assembly), row: { ...entry, ...assembly } };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return skipped(skipForFault(error));
  }
}

/** Of two that use each other, this tells which one is started. */
function looksStarted({ path, source }: Candidate): boolean {
  return /^(?:main|index|app)\./i.test(basename(path)) ||
    /__main__|require\.main|import\.meta\.main/.test(source!.text);
}

function mayTakeRow(user: Candidate, other: Candidate): boolean {
  if (!user.isProgram || !user.uses.includes(other.path)) return false;
  if (isNamedAsTest(pathFrom(dirname(other.path), user.path)) && other.isProgram) return false;
  return !other.uses.includes(user.path) || looksStarted(user) && !looksStarted(other);
}

async function isRight({ row, isProgram }: Candidate, setting: Setting): Promise<boolean> {
  return isProgram === true && !row.skip && await passes(row, workshopFor(row.home, setting));
}

/** A right solution is no mere part of a generator or a checker that loads it, and fails. */
async function isPartOf(
  users: readonly Candidate[],
  candidate: Candidate,
  setting: Setting,
): Promise<boolean> {
  if (users.length === 0) return false;
  if (!await isRight(candidate, setting)) return true;
  for (const user of users) if (await isRight(user, setting)) return true;
  return false;
}

/** Its row, if it keeps one. `others` are of the same student's folder. */
async function rowAmong(
  candidate: Candidate,
  others: readonly Candidate[],
  setting: Setting,
): Promise<Row | undefined> {
  const { row, path, home, isProgram } = candidate;
  const own = home!.isShared ? [] : others;
  if (await isPartOf(own.filter((other) => mayTakeRow(other, candidate)), candidate, setting)) {
    return undefined;
  }
  const isBeside = (other: string): boolean =>
    !isProgram && !home!.isShared && dirname(other) === dirname(path);
  // Maven and Cargo keep a program's tests in a folder of their own.
  const isAmongTests = !isProgram && /(?:^|\/)tests?\//.test(pathFrom(home!.folder, path));
  if (own.some((other) => other.isProgram && (isAmongTests || isBeside(other.path)))) {
    return undefined;
  }
  const user = others.find(({ mayUse }) => mayUse?.some((file) => file === path || isBeside(file)));
  if (!user || row.skip || await isRight(candidate, setting)) return row;
  return { path: row.path, skip: skipForDoubt({ why: "part", files: [user.path] }, path) };
}

/** The path of a source from the folder that holds its whole program. */
export function ownPathOf(row: Row): string {
  if (row.skip || usedBy(row).length === 0) return basename(row.path);
  const folders = [projectOf(row.path, { within: row.home.folder })];
  if (row.source.language.name === "Java") folders.push(packageRoot(row.source));
  if (row.source.library && row.source.language.name === "Python") {
    folders.push(resolve(row.path, "../.."));
  }
  const top = commonFolder([...folders, ...usedBy(row).map(dirname)]);
  return pathFrom(isWithin(row.home.folder, top) ? top : row.home.folder, row.path);
}

export interface Rows {
  readonly rows: readonly Row[];
  /** The absolute paths of the files that a program uses. */
  readonly used: ReadonlySet<string>;
}

/** Compiles each source, with what it needs. */
export async function rowsFor(entries: readonly Entry[], setting: Setting): Promise<Rows> {
  const candidates = await Array.fromAsync(
    new Queue(setting.jobs).map(entries, (entry) => candidateFor(entry, setting)),
  );
  const used = new Set(candidates.flatMap(({ uses }) => uses));
  const byHome = Map.groupBy(candidates, ({ home }) => home);
  const kept = await Array.fromAsync(new Queue(setting.jobs).map(candidates, async (candidate) => {
    const { home, path, row } = candidate;
    if (home) return await rowAmong(candidate, byHome.get(home)!, setting);
    // A header that the class shares is nobody's solution.
    return used.has(path) ? undefined : row;
  }));
  return { rows: kept.filter((row) => row !== undefined), used };
}

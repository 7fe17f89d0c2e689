// This file turns what the students have handed in into the rows of a class, before any test runs.
import { basename, dirname, resolve } from "node:path";
import { showProgress } from "../../../lib/script.ts";
import { printable } from "../../../lib/text.ts";
import { commonFolder, isWithin, pathFrom } from "../../cli/files.ts";
import { Queue } from "../../running/queue.ts";
import type { Entry, Readable, Roll } from "../roll.ts";
import type { Judging } from "../scores.ts";
import { type Skip, skipForDoubt, skipForError } from "../skip.ts";
import { assemble, type Built, usedBy } from "./assemble.ts";
import { isNamedByTool, isProgram, isToolsWork, keepsRow, looksLikeProgram } from "./choose.ts";
import { neederAmong } from "./needers.ts";
import { Owners } from "./owners.ts";
import { holderOfSrc, type Home, projectOf } from "./project.ts";

interface Named {
  readonly path: string;
  /** These are the student's other files that the row uses. Their paths are absolute. */
  readonly uses: readonly string[];
}

export interface BuiltRow extends Named, Built {
  readonly kind: "built";
  /** These are the absolute paths of the other rows that use this source. */
  readonly partOf: readonly string[];
  /**
   * The program at this absolute path may need this source, but was not built with it. So if this
   * row fails, it is SKIP.
   */
  readonly mayBePartOf?: string;
}

export type Row = BuiltRow | Named & { readonly kind: "skipped"; readonly skip: Skip };

/** This holds the results of the builds so far. */
interface Builds {
  readonly built: Map<Entry, Built>;
  readonly skipped: Map<Entry, Skip>;
}

async function buildAll(
  entries: readonly Readable[],
  builds: Builds,
  judging: Judging,
): Promise<void> {
  const { signal } = judging;
  const jobs = Math.ceil(judging.jobs / entries.length);
  await Array.fromAsync(new Queue(judging.jobs).map(entries, async (entry) => {
    showProgress(() => `compiling ${printable(entry.path)}`, { atOnce: true });
    try {
      const project = projectOf(entry.source, entry.home, { jobs, signal });
      const built = signal.aborted ? undefined : await assemble(entry.source, project);
      if (signal.aborted) builds.skipped.set(entry, { why: "interrupted" });
      else builds.built.set(entry, built!);
    } catch (error) {
      builds.skipped.set(entry, skipForError(error));
    }
  }));
}

function programsByHome({ built }: Builds, problem: string): (home: Home) => readonly Built[] {
  const programs = built.values().filter((each) => isProgram(each, problem));
  const byHome = Map.groupBy(programs, ({ project }) => project.home);
  return (home) => byHome.get(home) ?? [];
}

/**
 * We build the programs first. That shows which other sources are their parts or their tools'
 * files, and those need no build of their own.
 */
async function buildSources(entries: readonly Readable[], judging: Judging): Promise<Builds> {
  const problem = judging.problem.name;
  const builds: Builds = { built: new Map(), skipped: new Map() };
  const isFirst = ({ source, home }: Readable): boolean =>
    looksLikeProgram(source, problem) && !isNamedByTool(source, home);
  const { first = [], rest = [] } = Object.groupBy(
    entries,
    (each) => isFirst(each) ? "first" : "rest",
  );
  await buildAll(first, builds, judging);

  const programsIn = programsByHome(builds, problem);
  const needsNoBuild = ({ path, source, home }: Readable): boolean =>
    isToolsWork(source, home, programsIn(home)) ||
    !home.isShared && programsIn(home).some((program) => usedBy(program).includes(resolve(path)));
  await buildAll(rest.filter((entry) => !needsNoBuild(entry)), builds, judging);
  return builds;
}

/**
 * This gives the rows for the sources in one student's folder, or directly in the class's folder.
 */
function rowsAmong(all: readonly Built[], owners: Owners, problem: string): Row[] {
  const programs = all.filter((built) => isProgram(built, problem));
  const chosen = all.filter((built) => keepsRow(built, programs, problem));
  const kept = (chosen.length > 0 ? chosen : all)
    .map((built) => ({ ...built, doubt: owners.doubtAbout(built, chosen) }));
  const neederOf = neederAmong(kept, problem);

  return kept.map((built): Row => {
    const { source: { path }, project: { home }, build, doubt } = built;
    // A report leaves out a file from outside, such as the coach's library, unless we copied it.
    const isOwn = (file: string): boolean =>
      isWithin(home.folder, file) || owners.isCoachs(file, built);
    const uses = usedBy(built).filter(isOwn);
    if (doubt) {
      return {
        kind: "skipped",
        path,
        uses: home.isShared ? [] : uses,
        skip: skipForDoubt(doubt, built),
      };
    }
    const files = build.files.filter((file) =>
      file.saveAs || isOwn(file.path) || file.path === path
    );
    const users = home.isShared ? [] : kept.filter((user) => usedBy(user).includes(resolve(path)));
    return {
      ...built,
      ...{ kind: "built", path, uses, build: { ...build, files } },
      partOf: users.map(({ source }) => resolve(source.path)),
      mayBePartOf: neederOf(built),
    };
  });
}

/** This builds each program, and gives the rows in the order of the students' files. */
export async function rowsFor(
  { students, classFolder }: Omit<Roll, "flags">,
  judging: Judging,
): Promise<Row[]> {
  const entries = students.flatMap(({ entries }) => entries);
  const { built, skipped } = await buildSources(entries.filter((entry) => !entry.skip), judging);
  const owners = new Owners(students, classFolder);
  const rows = [...Map.groupBy(built.values(), ({ project }) => project.home).values()]
    .flatMap((all) => rowsAmong(all, owners, judging.problem.name));

  const byPath = new Map(rows.map((row) => [row.path, row]));
  const used = new Set(rows.flatMap(({ uses }) => uses));
  return entries.flatMap((entry): Row | Row[] => {
    const { path } = entry;
    const skip = entry.skip ?? skipped.get(entry);
    if (!skip) return byPath.get(path) ?? [];
    // A header that the class shares is nobody's solution.
    return skip.why === "no-source" && used.has(resolve(path))
      ? []
      : { kind: "skipped", path, uses: [], skip };
  });
}

/** This gives the path of a source from the folder that holds its whole program. */
export function ownPathOf(row: Row): string {
  if (row.kind === "skipped" || row.uses.length === 0) return basename(row.path);
  const { folder, home } = row.project;
  const holder = holderOfSrc(resolve(row.path), home.folder) ?? folder;
  const top = commonFolder([folder, holder, ...row.uses.map(dirname)]);
  return pathFrom(isWithin(home.folder, top) ? top : home.folder, row.path);
}

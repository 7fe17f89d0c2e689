// This file checks that a language works on the coach's machine. A student must not fail because,
// for example, `java` is older than `javac` there.
import { join } from "node:path";
import { tryTo } from "../cli/files.ts";
import { playBatch } from "../running/batch.ts";
import type { Language } from "../running/languages/language.ts";
import { readSource } from "../running/languages/mod.ts";
import { checkRoom, scratchPath } from "../running/scratch.ts";
import { projectOf } from "./programs/project.ts";
import { firstErrorIn, type Skip, skipForError } from "./skip.ts";

/** A right program ends long before this, even on a busy machine. */
const SECONDS = 20;

/** The result says what has gone wrong. It is `undefined` if the program works. */
async function tryRightProgram(
  language: Language,
  signal: AbortSignal,
): Promise<string | undefined> {
  const folder = scratchPath("check");
  const path = join(folder, `ok${language.endings[0]}`);
  tryTo("make a temporary folder", () => {
    Deno.mkdirSync(folder);
    Deno.writeTextFileSync(path, language.rightProgram);
  });
  const source = readSource(path);
  const project = projectOf(source, { folder, isShared: false, depth: 0 }, { jobs: 1, signal });
  const { build } = await language.build(source, project);
  if (build.kind === "error") return firstErrorIn(build.message, language) ?? "it does not compile";

  const run = await playBatch({ input: "", wanted: "ok" }, {
    program: build,
    timeLimit: SECONDS,
    signal,
  });
  checkRoom(run.stderr.end, "");
  if (run.verdict !== "AC") return firstErrorIn(run.stderr.end + run.given, language) ?? run.reason;
  return run.given.includes("ok") ? undefined : "it prints nothing";
}

const checks = new Map<Language, Promise<Skip | undefined>>();

/**
 * This builds and runs a right program, once for each language, with none of the user's limits or
 * flags. If that fails, the result is a SKIP.
 */
export function checkLanguage(language: Language, signal: AbortSignal): Promise<Skip | undefined> {
  async function check(): Promise<Skip | undefined> {
    const fault = await tryRightProgram(language, signal);
    if (signal.aborted || !fault) return undefined;
    const message =
      `${language.name} does not work on this machine: a right program of one line fails (${fault})`;
    return { why: "cannot-run", message };
  }
  if (!checks.has(language)) checks.set(language, check().catch(skipForError));
  return checks.get(language)!;
}

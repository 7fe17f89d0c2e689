// The names under which the judge saves a failing case, and the reports on a class.
import { basename } from "node:path";
import { PROBLEMS } from "../problems/mod.ts";

const SAVED_NAME = /^failure-([a-z_]+)-.*\d/;

/** The problem for which we saved a file, if its name says that we did. */
export function problemOfSaved(path: string): string | undefined {
  const name = SAVED_NAME.exec(basename(path))?.[1];
  return name !== undefined && Object.hasOwn(PROBLEMS, name) ? name : undefined;
}

/** The folder of a marking has this name, unless the user gives one. Either way it holds the mark. */
export const REPORTS_NAME = new RegExp(`^reports-(${Object.keys(PROBLEMS).join("|")})-\\d+$`);
export const REPORTS_MARK = ".judge-reports";

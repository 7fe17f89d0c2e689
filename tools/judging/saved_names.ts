// This file knows the names under which the judge saves a failing case, or a class's reports.
import { basename } from "node:path";
import { PROBLEMS } from "../problems/mod.ts";

const SAVED_NAME = /^failure-([a-z_]+)-.*\d/;

/** If the name shows that the judge has saved this file, the result is the name of its problem. */
export function problemOfSaved(path: string): string | undefined {
  const name = SAVED_NAME.exec(basename(path))?.[1];
  return name !== undefined && Object.hasOwn(PROBLEMS, name) ? name : undefined;
}

/**
 * A folder of reports has such a name, unless the user gives another. It always holds a file called
 * `REPORTS_MARK`, by which we know it later.
 */
export const REPORTS_NAME = new RegExp(`^reports-(${Object.keys(PROBLEMS).join("|")})-\\d+$`);
export const REPORTS_MARK = ".judge-reports";

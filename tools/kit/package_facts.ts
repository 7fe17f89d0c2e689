// What a contest package needs of a problem, beyond its cases and mistakes.
import type { CaseOptions } from "./shapes.ts";

/** The plain solution with one change. */
export interface WrongSubmission {
  readonly name: string;
  /** Its mistake, and the tests that find it. */
  readonly comment: string;
  readonly change: readonly [from: string, to: string];
  readonly isTooSlow?: boolean;
}

export interface PackageFacts {
  readonly title: string;
  /** Where the problem first appeared. */
  readonly source: string;
  /** The problem's page in the manual, which holds the statement and the samples. */
  readonly page: string;
  /** A paragraph for the end of the statement, in a package only. */
  readonly addition?: string;
  /** Each tests another part of the data. */
  readonly wrongSubmissions: readonly WrongSubmission[];
  /** In seconds, for a host that does not work it out from the submissions. */
  readonly timeLimit: number;
  /** Sizes to which the random tests are held, so that the time limit can be short. */
  readonly testSize?: CaseOptions["size"];
  /** Files for the teams, by name. They also get the first sample. */
  readonly attachments?: Readonly<Record<string, string>>;
}

// What a contest package needs of a problem, beyond its cases and mistakes.
import type { CaseOptions } from "./shapes.ts";

export interface PackageFacts {
  readonly title: string;
  /** Where the problem first appeared. */
  readonly source: string;
  /** In the little of Markdown that packaging/statement.ts reads. It ends before the samples. */
  readonly statement: string;
  /** For an interactive problem, each has its transcript. */
  readonly samples: readonly { readonly input: string; readonly transcript?: string }[];
  /** In seconds, for a host that does not work it out from the submissions. */
  readonly timeLimit: number;
  /** Sizes to which the random tests are held, so that the time limit can be short. */
  readonly testSize?: CaseOptions["size"];
  /** Files for the teams, by name. */
  readonly attachments?: Readonly<Record<string, string>>;
}

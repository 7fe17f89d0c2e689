// Classic mistakes. One table of them tests the edge cases, and names a user's bug.

export interface MistakeFacts {
  /** Suits a file's name. */
  readonly name: string;
  /** Ends the sentence "Your output is what a solution gives if …". */
  readonly when: string;
  /** A sentence on how to fix it. --json has it under this name. */
  readonly mend: string;
  /** What a solution with it gets, where that is not WA. */
  readonly verdict?: "TLE" | "PV" | "PLE";
  /** The variant in which alone it shows. */
  readonly variant?: string;
}

export interface BatchMistake extends MistakeFacts {
  /** Its output, or `undefined` if it leads where real solutions differ, such as off the board. */
  solve(input: string): string | undefined;
}

/** The solution's end of a dialogue. */
export interface Lines {
  /** The judge's next line, or `undefined` at the end of the input. */
  read(): string | undefined;
  write(line: string): void;
}

export interface InteractiveMistake extends MistakeFacts {
  play(judge: Lines): void;
}

export function describeMistake({ when }: Pick<MistakeFacts, "when">): string {
  return `Your output is what a solution gives if ${when}.`;
}

// The classic mistakes in station. flawed_solution.ts makes any one of them.
import type { MistakeFacts } from "../../kit/mistake.ts";

export const TABLE = {
  "start-not-numbered": {
    when: "the start has no number",
    mend: "Give the cell S a number, like any other empty cell.",
  },
  "numbered-from-zero": {
    when: "the cells are numbered from 0",
    mend: "Number the empty cells from 1.",
  },
  "numbered-by-columns": {
    when: "the cells are numbered column by column",
    mend: "Number the cells row by row, from north to south, and in each row from west to east.",
  },
  "first-map-only": {
    when: "it stops after the first map",
    mend: "Read maps until the line 0 0 0.",
  },
  "answers-not-reset": {
    when: "it keeps the pairs of an earlier map",
    mend: "Reset all your state before each map.",
  },
  "no-move-first": {
    when: "it answers with no move when only one layout is possible",
    mend: "Make at least one move before the answer.",
    verdict: "PV",
  },
  "end-line-as-a-map": {
    when: "it takes 0 0 0 for one more map",
    mend: "Stop at 0 0 0, and print nothing more.",
    verdict: "PV",
  },
  "needs-the-end-line": {
    when: "it goes on when the input ends with no 0 0 0",
    mend: "Stop at the end of the input too, as UOJ sends no 0 0 0.",
    verdict: "PV",
    variant: "uoj",
  },
  "no-flush": {
    when: "it does not flush its output",
    mend: "Flush after every line, or the judge never sees your move.",
    verdict: "TLE",
  },
  "moved-means-new-cell": {
    when: "it takes the reply 1 to mean a new cell",
    mend: "Between twins two apart in a line, a move along that line ends where it began.",
  },
  "jumps-cancel": {
    when: "it trusts a straight walk through many unknown cells",
    mend: "Two pairs with the same offset can cancel, so test one cell at a time.",
  },
  "trusts-one-corner": {
    when: "it checks its place only by two bumps in a corner",
    mend: "Other corners give the same bumps, so follow the wall until only one place fits.",
  },
  "lap-without-bumps": {
    when: "it checks its place by a lap of the wall with no bumps",
    mend: "A lap can succeed away from the wall, so bump into the wall at every cell.",
  },
  "lap-closes-early": {
    when: "it ends a lap of the wall on first coming back to its cell",
    mend: "The wall may pass a cell twice, so end the lap only when the direction is the same too.",
  },
  "too-many-laps": {
    when: "it spends three laps of the wall on each cell",
    mend: "One lap with bumps is enough, and a map allows only 32,767 moves.",
    verdict: "PLE",
  },
} satisfies Record<string, Omit<MistakeFacts, "name">>;

export type MistakeName = keyof typeof TABLE;

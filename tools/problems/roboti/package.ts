import statement from "./statement.md" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

const SURVIVED = `5 8
.......R
R.......
R...I...
R.......
........
523
`;

const LOST = `3 5
R....
...I.
.....
6447
`;

export const robotiFacts: PackageFacts = {
  title: "Robots",
  source: "ROBOTI, problem 8972 on the Baekjoon Online Judge",
  statement,
  samples: [{ input: SURVIVED }, { input: LOST }],
  timeLimit: 2,
};

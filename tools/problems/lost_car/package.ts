import statement from "./statement.md" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

const input = `4 5
..X..
..X..
*....
.....
2
E S
`;

export const lostCarFacts: PackageFacts = {
  title: "Find the Lost Car",
  source: "SEARCH, from the Croatian Olympiad in Informatics 2001, with larger limits",
  statement,
  samples: [{ input }],
  timeLimit: 4,
};

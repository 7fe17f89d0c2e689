import statement from "./statement.md" with { type: "text" };
import testingTool from "./testing_tool.py" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

const input = `7 8 1
********
*****..*
***....*
*.....**
*S.....*
*......*
********
10 13
0 0 0
`;

const transcript = `<7 8 1
<********
<*****..*
<***....*
<*.....**
<*S.....*
<*......*
<********
>MoveRobot E
<1
>MoveRobot N
<1
>MoveRobot N
<1
>MoveRobot W
<0
>MoveRobot N
<0
>MoveRobot E
<1
>MoveRobot E
<0
>Answer 10 13
<0 0 0
`;

export const stationFacts: PackageFacts = {
  title: "Mysterious Space Station",
  source: "Rujia Liu's Present 7, problem 12731 on the UVa Online Judge",
  statement,
  samples: [{ input, transcript }],
  timeLimit: 4,
  testSize: { maps: 2 },
  attachments: { "testing_tool.py": testingTool, "sample.in": input },
};

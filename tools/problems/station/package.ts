import page from "../../../docs/station.md" with { type: "text" };
import testingTool from "./testing_tool.py" with { type: "text" };
import type { PackageFacts } from "../../kit/package_facts.ts";

export const stationFacts: PackageFacts = {
  title: "Mysterious Space Station",
  source: "Rujia Liu's Present 7, problem 12731 on the UVa Online Judge",
  page,
  addition:
    "To try your program, you can use the attached `testing_tool.py`. Its first lines say how.",
  timeLimit: 4,
  testSize: { maps: 2 },
  attachments: { "testing_tool.py": testingTool },
  wrongSubmissions: [{
    name: "first-map-only",
    comment: "It stops after the first map. The tests of several maps find it.",
    change: ["columns, pairCount);", "columns, pairCount);\n  break;"],
  }, {
    name: "twins-never-two-apart",
    comment:
      "It never pairs a teleport with the one two rows above. The tests of near twins find it.",
    change: ["(twin) => leadsTo(", "(twin) => twin !== cell - 2 * columns && leadsTo("],
  }, {
    name: "too-many-laps",
    comment:
      "It spends three laps of the wall on each cell. In the largest rooms that is too many moves.",
    change: ["...lap]", "...lap, ...lap, ...lap]"],
  }],
};

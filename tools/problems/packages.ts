// Apart from mod.ts, so that only `package` loads the statements.
import type { PackageFacts } from "../kit/package_facts.ts";
import { lostCarFacts } from "./lost_car/package.ts";
import { robotiFacts } from "./roboti/package.ts";
import { stationFacts } from "./station/package.ts";

export const PACKAGE_FACTS: Record<string, PackageFacts> = {
  roboti: robotiFacts,
  lost_car: lostCarFacts,
  station: stationFacts,
};

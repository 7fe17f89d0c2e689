// Runs what `deno task compile` left in dist/. The GitHub workflow does so on each system.
import { checkInteractor, checkSolvers, checkValidator } from "./support/delivered.ts";
import { processTest, ROOT } from "./support/process.ts";

const binary = (
  name: string,
) => [`${ROOT}dist/${name}${Deno.build.os === "windows" ? ".exe" : ""}`];

processTest("the compiled solvers solve", (cwd) => checkSolvers(binary, cwd));
processTest(
  "the compiled validator validates",
  (cwd) => checkValidator(binary("validate"), cwd),
);
processTest(
  "the compiled interactor judges",
  (cwd) => checkInteractor(binary("interactor"), cwd),
);

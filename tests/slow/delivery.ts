// Each way to take the project elsewhere, from a clone of the last commit. Needs git, node, npm and
// micromamba.
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { PROBLEMS } from "../../tools/problems/mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";
import { fromCondaForge } from "../support/conda.ts";
import { checkInteractor, checkSolvers, checkValidator } from "../support/delivered.ts";
import { type Options, processTest, ROOT, run, sample } from "../support/process.ts";

const NAMES = Object.keys(PROBLEMS);

async function succeed(command: string[], options: Options) {
  const PATH = `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`;
  const { code, stdout, stderr } = await run(command, {
    ...options,
    env: { PATH, ...options.env },
  });
  assertEquals(code, 0, `${command.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

/** A test that gets a clone, and an empty folder beside it. */
function cloneTest(
  name: string,
  body: (folders: { clone: string; away: string }) => Promise<void>,
) {
  processTest(name, async (cwd) => {
    await succeed([
      "git",
      "clone",
      "--quiet",
      pathToFileURL(ROOT).href,
      "clone",
    ], { cwd });
    Deno.mkdirSync(`${cwd}/away`);
    await body({ clone: `${cwd}/clone`, away: `${cwd}/away` });
  });
}

/** Runs the shell blocks under one heading of a page in docs/, as they are written there. */
function followDocs(
  clone: string,
  { page, heading, env }: {
    page: string;
    heading: string;
    env?: Options["env"];
  },
) {
  const text = Deno.readTextFileSync(`${clone}/docs/${page}`);
  const section = text.split(/^## /m).find((part) => part.startsWith(heading))!;
  const script = [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join("");
  assert(script);
  return succeed(["sh", "-ec", script], { cwd: clone, env });
}

const oldDeno = async (version: string, folder: string) =>
  `${await fromCondaForge(`deno=${version}`, `${folder}/deno`)}/deno`;

async function bundleInto({ clone, away }: { clone: string; away: string }) {
  await followDocs(clone, { page: "install.md", heading: "Submit" });
  for (const name of NAMES) {
    Deno.renameSync(`${clone}/dist/${name}.js`, `${away}/${name}.js`);
  }
}

cloneTest(
  "each bundle fits a judge's limit, and runs under Deno and under Node",
  async ({ clone, away }) => {
    await bundleInto({ clone, away });
    Deno.writeTextFileSync(
      `${away}/old_node.cjs`,
      "delete process.getBuiltinModule;",
    );
    for (const name of NAMES) {
      assert(Deno.statSync(`${away}/${name}.js`).size <= 65_000);
    }
    for (
      const runtime of [
        [Deno.execPath(), "run", "--no-config"],
        ["node", "--no-experimental-detect-module"],
        ["sh", "-c", 'cp "$0" module.mjs; exec node module.mjs'],
        ["node", "-r", "./old_node.cjs"],
        // As problemtools runs it. WebAssembly cannot start under this limit.
        ["sh", "-c", 'ulimit -s 8192; ulimit -v 2097152; exec node "$0"'],
      ]
    ) {
      await checkSolvers((name) => [...runtime, `${name}.js`], away);
      const judge = [
        "deno",
        "run",
        "-A",
        `${clone}/tools/judge.ts`,
        "station",
        "--case",
        `${clone}/tests/samples/station.in`,
      ];
      await succeed([...judge, "--", ...runtime, "station.js"], { cwd: away });
    }
  },
);

cloneTest("the scripts run on Deno 2.4.5", async ({ clone, away }) => {
  const deno = await oldDeno("2.4.5", away);
  await checkSolvers((name) => [deno, "run", `${clone}/${name}.ts`], away);
});

cloneTest("deno compile checks and embeds each program", async ({ clone }) => {
  // A stand-in for the runtime that it would download. The results do not run.
  const env = { DENORT_BIN: Deno.execPath() };
  await followDocs(clone, { page: "install.md", heading: "Compile", env });
  const programs = [...NAMES, "validate", "interactor"].map((name) => `dist/${name}`);
  for (const path of [...NAMES, ...programs]) {
    // Each holds its own help, and none of another program's.
    const { stdout } = await run(["grep", "-aoE", "Usage: deno (run|task) [a-z_]+", path], {
      cwd: clone,
    });
    const usages = [...new Set(stdout.match(/\w+$/gm))];
    assertEquals(usages, [basename(path)]);
  }
  const refused = await run(["deno", "task", "compile", "--target", "abacus"], {
    cwd: clone,
    env,
  });
  assert(refused.code !== 0);
  assertStringIncludes(refused.stderr, "abacus");
});

cloneTest(
  "standalone binaries of the bundles run, as Deno 1.37.2 compiles them",
  async ({ clone, away }) => {
    await bundleInto({ clone, away });
    const deno = await oldDeno("1.37.2", away);
    for (const name of NAMES) {
      await succeed([deno, "compile", `${name}.js`], { cwd: away });
    }
    await checkSolvers((name) => [`${away}/${name}`], away);
  },
);

cloneTest(
  "each script and tool works once installed",
  async ({ clone, away }) => {
    await followDocs(clone, {
      page: "install.md",
      heading: "Install",
      env: { DENO_INSTALL_ROOT: away },
    });
    const shim = (
      name: string,
    ) => [
      "env",
      `PATH=${dirname(Deno.execPath())}:${away}/bin:${Deno.env.get("PATH")}`,
      name,
    ];
    await checkSolvers(shim, away);
    await checkValidator(shim("grid-validate"), away);
    await checkInteractor(shim("grid-interactor"), away);
    for (const name of NAMES) {
      await succeed([
        ...shim("grid-generate"),
        name,
        "--count",
        "2",
        "--rows",
        "7",
        "--dir",
        name,
      ], { cwd: away });
      await succeed([
        ...shim("grid-judge"),
        name,
        "--dir",
        name,
        "--time-limit",
        "20",
        "--",
        name,
      ], { cwd: away });
      await succeed([...shim("grid-replay"), name, "--html", `${name}.html`], {
        cwd: away,
        input: sample(`${name}.in`),
      });
    }
  },
);

const ROOM = JSON.stringify(sample("station.in").replace("10 13\n", ""));
const PROGRAM = `import { InputError, lostCar, roboti, station } from "@grid-problems/solvers";
const room: station.Room = station.parse(${ROOM});
const outcome: roboti.Outcome = roboti.solve(roboti.parse("1 2\\nIR\\n6"));
console.log(roboti.format(outcome) + lostCar.format(lostCar.solve(lostCar.parse("1 2\\n*.\\n1\\nE"))) +
  station.format(station.solveWith(room, station.simulate(room, [[10, 13]]))) + InputError.name);
// @ts-expect-error: the types are real ones.
export const wrong = () => lostCar.solve({ town: room.map, commands: ["up"] });
`;

cloneTest(
  "the package imports, with types, under Node and under Deno, and runs the solvers",
  async ({ clone, away }) => {
    await succeed(["deno", "publish", "--dry-run"], { cwd: clone });
    await succeed(["deno", "doc", "--lint", "mod.ts"], { cwd: clone });
    Deno.writeTextFileSync(`${clone}/mine.cpp`, "");
    await followDocs(clone, { page: "install.md", heading: "Import" });
    const packed = (await succeed(["tar", "-tzf", "solvers.tgz"], { cwd: clone })).split("\n");
    assertEquals(packed.filter((path) => /(?<!\.d)\.ts$|mine/.test(path)), []);
    for (const runtime of ["node", "deno"]) {
      const cwd = `${away}/${runtime}`;
      Deno.mkdirSync(cwd);
      Deno.writeTextFileSync(`${cwd}/package.json`, '{ "type": "module" }');
      Deno.writeTextFileSync(`${cwd}/main.ts`, PROGRAM);
      await succeed([
        "npm",
        "install",
        `${clone}/solvers.tgz`,
        ...runtime === "node" ? ["typescript@5.9.3"] : [],
      ], { cwd });
      const commands = runtime === "node"
        ? "npx tsc --strict --module nodenext --target es2022 main.ts && node main.js"
        : "deno run --check main.ts";
      assertEquals(
        await succeed(["sh", "-c", commands], { cwd }),
        "kraj 1\n.*\nAnswer 10 13\nInputError\n",
      );
    }
    await checkSolvers(
      (name) => ["deno", "run", `npm:@grid-problems/solvers/${name}`],
      `${away}/deno`,
    );
  },
);

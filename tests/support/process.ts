// Tests that start processes. They need the permissions that `deno task test` gives.
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

export const WINDOWS = Deno.build.os === "windows";

type InFolder = (folder: string) => void | Promise<void>;

/** A test that gets a new, empty folder. */
export function processTest(name: string, body: InFolder, { ignore = false } = {}) {
  Deno.test({
    name,
    ignore,
    async fn() {
      const folder = await Deno.realPath(await Deno.makeTempDir());
      try {
        await body(folder);
      } finally {
        await Deno.remove(folder, { recursive: true });
      }
    },
  });
}

/** A test of what Windows lacks: signals, process groups, `ulimit`, GNU time, a POSIX shell, links for all users. */
export function unixTest(name: string, body: InFolder) {
  processTest(name, body, { ignore: WINDOWS });
}

export interface Options {
  input?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
}

export function start(
  [command, ...args]: string[],
  { cwd = ROOT, env }: Options = {},
) {
  // `deno task` keeps an INIT_CWD that it inherits.
  const { INIT_CWD: _, ...inherited } = Deno.env.toObject();
  return new Deno.Command(command === "deno" ? Deno.execPath() : command, {
    args,
    cwd,
    clearEnv: true,
    env: { ...inherited, NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

export async function finish(child: Deno.ChildProcess) {
  const { code, stdout, stderr } = await child.output();
  const decoder = new TextDecoder();
  return {
    code,
    stdout: decoder.decode(stdout),
    stderr: decoder.decode(stderr),
  };
}

export async function run(command: string[], options: Options = {}) {
  const child = start(command, options);
  const input = new Blob([(options.input ?? "") as BlobPart]).stream();
  // A process may well end without reading all of its input.
  const [result] = await Promise.all([
    finish(child),
    input.pipeTo(child.stdin).catch(() => {}),
  ]);
  return result;
}

export function sample(name: string) {
  return Deno.readTextFileSync(`${ROOT}tests/samples/${name}`);
}

/** A test that runs in this process. It gets no permission, so it also passes a bare `deno test`. */
export function pureTest(name: string, body: () => void | Promise<void>) {
  Deno.test({ name, permissions: "none", fn: body });
}

// Ending a solution along with everything that it started.

/** Kills the process group that `pid` leads. On Windows, which has none, the process alone. */
export function killGroup(pid: number): void {
  kill(Deno.build.os === "windows" ? pid : -pid);
}

/** Kills the processes with `mark` in their environment, which even a daemon inherits. */
export function killMarked(mark: string): void {
  try {
    const { stdout } = new Deno.Command("ps", {
      args: ["axeww", "-o", "pid=", "-o", "command="],
    }).outputSync();
    const marked = new TextDecoder().decode(stdout).split("\n").filter((line) =>
      line.includes(mark)
    );
    for (const line of marked) kill(parseInt(line));
  } catch { /* There is no `ps`, so the group must do. */ }
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch { /* It has ended already. */ }
}

/** Catches Ctrl-C and its like. The signal's reason is the exit code that a shell expects. */
export function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  const signals = Deno.build.os === "windows"
    ? { SIGINT: 2 }
    : { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
  for (const [name, number] of Object.entries(signals)) {
    Deno.addSignalListener(
      name as Deno.Signal,
      () => controller.abort(128 + number),
    );
  }
  return controller.signal;
}

// Ending a solution along with everything that it started.

/** Kills the process group that `pid` leads. On Windows, which has none, the process alone. */
export function killGroup(pid: number): void {
  kill(Deno.build.os === "windows" ? pid : -pid);
}

/** Kills a running process, its group, and the descendants that have left the group. */
export function killTree(pid: number): void {
  const family = new Set([pid]);
  const processes = listProcesses();
  for (const member of family) {
    for (const [child, parent] of processes) {
      if (parent === member) family.add(child);
    }
  }
  for (const member of family) {
    killGroup(member);
    kill(member);
  }
}

/** Each process and its parent; nothing where there is no `ps`. */
function listProcesses(): number[][] {
  try {
    const { stdout } = new Deno.Command("ps", {
      args: ["-A", "-o", "pid=", "-o", "ppid="],
    }).outputSync();
    return new TextDecoder().decode(stdout).split("\n").map((line) =>
      line.trim().split(/\s+/).map(Number)
    );
  } catch {
    return [];
  }
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch { /* It has ended already. */ }
}

/** Until the returned function is called, Ctrl-C and its like run `cleanUp`, then exit. */
export function onInterrupt(cleanUp: () => void): () => void {
  const signals: [Deno.Signal, number][] = Deno.build.os === "windows"
    ? [["SIGINT", 2]]
    : [["SIGHUP", 1], ["SIGINT", 2], ["SIGQUIT", 3], ["SIGTERM", 15]];
  const removers = signals.map(([signal, number]) => {
    const listener = (): void => {
      cleanUp();
      Deno.exit(128 + number);
    };
    Deno.addSignalListener(signal, listener);
    return (): void => Deno.removeSignalListener(signal, listener);
  });
  return (): void => removers.forEach((remove) => remove());
}

// Ending a solution along with everything that it started.
import { printedBy } from "../cli/system.ts";

/**
 * Whether a detached child leads a process group, which one signal ends. On Windows a detached
 * child would lose our console, so that its own children open windows, and it would outlive us.
 */
export const HAS_GROUPS: boolean = Deno.build.os !== "windows";

/** Kills a running child, and the processes that it has started. */
export function killTree(pid: number): void {
  if (HAS_GROUPS) return kill(-pid);
  // Deno's kill reaches one process only.
  printedBy(["taskkill", "/PID", String(pid), "/T", "/F"]);
  kill(pid);
}

/** Every mark of this judge begins with this. */
let ourMark: string | undefined;

/** A mark for one run's environment. Whatever still has it when the judge ends is killed. */
export function newMark(): string {
  if (!ourMark) {
    ourMark = crypto.randomUUID();
    addEventListener("unload", () => killMarked(ourMark!));
  }
  return ourMark + crypto.randomUUID();
}

/** Kills the processes with `mark` in their environment, which even a daemon inherits. */
export function killMarked(mark: string): void {
  if (!HAS_GROUPS) return;
  const lines = printedBy(["ps", "axeww", "-o", "pid=", "-o", "command="]).split("\n");
  for (const line of lines) if (line.includes(mark)) kill(parseInt(line));
}

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch { /* It has ended already. */ }
}

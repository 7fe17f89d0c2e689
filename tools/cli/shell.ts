// Which shell the user types in, so that the commands that we print suit it.
import { printedBy } from "./system.ts";

export type Shell = "posix" | "powershell";

function variable(name: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable: name });
  return state === "granted" ? Deno.env.get(name) : undefined;
}

/** The nearest of our ancestors that people type in. Plain `sh` is none: programs start it. */
function shellAbove(pid: number): Shell {
  const [, parent, name] = /(\d+)\s+(.*)/.exec(
    printedBy(["ps", "-o", "ppid=", "-o", "comm=", "-p", String(pid)]),
  ) ?? [];
  if (!parent || /\b(bash|zsh|fish|ksh)$/.test(name)) return "posix";
  return /\bpwsh\b/.test(name) ? "powershell" : shellAbove(Number(parent));
}

export function usersShell(): Shell {
  const isGitBash = variable("MSYSTEM");
  if (Deno.build.os === "windows") return isGitBash ? "posix" : "powershell";
  // PowerShell always sets this, but so do some machines for every shell.
  return variable("PSModulePath") ? shellAbove(Deno.ppid) : "posix";
}

/** Where a command goes. PowerShell drops a bare `--` on its way to a Deno that came from npm. */
export function afterDashes(): string {
  const inPowerShell = usersShell() === "powershell" ? " (in PowerShell, type its quotes too)" : "";
  return `after "--"${inPowerShell}`;
}

// Ctrl-C, and a terminal that is closed.
import { clearProgress } from "../../lib/script.ts";
import { exit } from "../../lib/stdio.ts";

/** Catches Ctrl-C and its like. The signal's reason is the exit code that a shell expects. */
export function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  const signals = Deno.build.os === "windows"
    ? { SIGINT: 2, SIGBREAK: 21 }
    : { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 };
  for (const [name, number] of Object.entries(signals)) {
    Deno.addSignalListener(name as Deno.Signal, () => controller.abort(128 + number));
  }
  return controller.signal;
}

/** Lets a signal that has come during a stretch of our own work be heard, and then obeys it. */
export async function exitIfInterrupted(signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  if (!signal.aborted) return;
  clearProgress();
  exit(signal.reason);
}

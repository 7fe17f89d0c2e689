// Ctrl-C, and a terminal that is closed.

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

/** Lets a signal that has just come be heard. */
export function hearSignals(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

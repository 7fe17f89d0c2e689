// Preloaded into a script: prints its peak memory in KiB as it ends. Linux only.
addEventListener("unload", (): void => {
  const status = Deno.readTextFileSync("/proc/self/status");
  console.error(/VmHWM:\s*(\d+)/.exec(status)![1]);
});

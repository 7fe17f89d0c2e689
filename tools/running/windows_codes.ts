// Windows has no signals: a program that crashes there gets an exit code that tells how.

const CRASHES: Readonly<Record<number, string>> = {
  0xc0000005: "an access violation",
  0xc0000017: "no memory is left",
  0xc000001d: "an illegal instruction",
  0xc0000094: "a division by zero",
  0xc0000095: "an integer overflow",
  0xc00000fd: "a stack overflow",
  0xc0000135: "a DLL is missing",
  0xc0000139: "a DLL is of the wrong version",
  0xc0000374: "the heap is damaged",
  0xc0000409: "it aborted, or wrote past an array on the stack",
};

/** As in "exit code 0xC0000005: an access violation". Nothing, for a code that a program may choose. */
export function describeCrashCode(code: number): string | undefined {
  const status = code >>> 0;
  const isCrash = status >>> 28 === 0xc;
  if (!isCrash) return undefined;
  return `exit code 0x${status.toString(16).toUpperCase()}: ${CRASHES[status] ?? "a crash"}`;
}

// Loads the WebAssembly that assembly/kernel.ts compiles to.
import type { Direction } from "../grid.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";

export interface Kernel extends Record<Direction, () => void> {
  memory: { buffer: ArrayBuffer };
  WINDOW: { value: number };
  WINDOW_SIZE: { value: number };
  allocate(rows: number, columns: number): void;
  countCommon(length: number): number;
  pack(fromRow: number, toRow: number): void;
  unpack(fromRow: number, toRow: number): void;
  placeFirstCar(row: number, column: number): void;
  hasCar(row: number, column: number): number;
}

let compiled: WebAssembly.Module | undefined;

/** A new instance, with a memory of its own. */
export function createKernel(): Kernel {
  // `atob` is for older runtimes only, as its first call takes Deno 2 ms.
  compiled ??= new WebAssembly.Module(
    Uint8Array.fromBase64?.(KERNEL_BASE64) ??
      Uint8Array.from(atob(KERNEL_BASE64), (c) => c.charCodeAt(0)),
  );
  return new WebAssembly.Instance(compiled).exports as unknown as Kernel;
}

/** The bytes through which cells pass in and out. `allocate` spoils this view. */
export function windowOf({ memory, WINDOW, WINDOW_SIZE }: Kernel): Uint8Array {
  return new Uint8Array(memory.buffer, WINDOW.value, WINDOW_SIZE.value);
}

let scanner: Kernel | undefined;

/** How many of the first `cells` are roads and obstacles, 16 an instruction. */
export function countCommon(cells: Uint8Array): number {
  const window = windowOf(scanner ??= createKernel());
  for (let done = 0; done < cells.length; done += window.length) {
    const part = cells.subarray(done, done + window.length);
    window.set(part);
    const count = scanner.countCommon(part.length);
    if (count < part.length) return done + count;
  }
  return cells.length;
}

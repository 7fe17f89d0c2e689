// Loads the WebAssembly that assembly/kernel.ts compiles to.
import type { Direction } from "../grid.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";

/** The kernel's exports. Its row of text is at address 0. */
export interface Kernel extends Record<Direction, () => void> {
  memory: { buffer: ArrayBuffer };
  allocate(rows: number, columns: number): number;
  allCommon(columns: number): number;
  pack(row: number, columns: number): void;
  unpack(row: number, columns: number): void;
  addCar(row: number, column: number): void;
  hasCar(row: number, column: number): number;
}

let module: WebAssembly.Module | undefined;

/** A new instance, with a memory of its own. */
export function createKernel(): Kernel {
  module ??= new WebAssembly.Module(
    Uint8Array.from(atob(KERNEL_BASE64), (c) => c.charCodeAt(0)),
  );
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

let checker: { kernel: Kernel; text: Uint8Array } | undefined;

/** Whether `row` holds roads and obstacles alone, 16 cells an instruction. */
export function allCommon(row: Uint8Array): boolean {
  if (!checker) {
    const kernel = createKernel();
    checker = { kernel, text: new Uint8Array(kernel.memory.buffer) };
  }
  checker.text.set(row);
  return checker.kernel.allCommon(row.length) !== 0;
}

// The WebAssembly that assembly/kernel.ts compiles to, or else the plain kernel.
import type { GridInBytes, Point } from "../grid.ts";
import { encodeInto } from "../text.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";
import { PlainKernel } from "./plain_kernel.ts";
import { type Kernel, MOST_COMMANDS_AT_ONCE } from "./town.ts";

interface Exports {
  readonly memory: WebAssembly.Memory;
  arrange(town: number, stride: number, rows: number, columns: number, tiles: number): number;
  pack(): number;
  unpack(): void;
  drive(letters: number, count: number): void;
  hasCar(row: number, column: number): number;
  countCars(): number;
}

const PAGE = 65_536;
/** The memory holds the commands, then the town's bytes, then from the start of a page the tiles. */
const COMMANDS = 2048;
const TOWN = COMMANDS + MOST_COMMANDS_AT_ONCE;

let compiled: WebAssembly.Module | undefined;

/** A kernel on vectors of 128 bits, with a memory of its own. */
export class VectorKernel implements Kernel {
  #wasm: Exports;

  #tiles = 0;
  #tileBytes = 0;

  constructor() {
    // `atob` is for older runtimes only, as its first call takes Deno 2 ms.
    compiled ??= new WebAssembly.Module(
      Uint8Array.fromBase64?.(KERNEL_BASE64) ??
        Uint8Array.from(atob(KERNEL_BASE64), (c) => c.charCodeAt(0)),
    );
    this.#wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
  }

  resizeBytes(length: number): Uint8Array {
    const { memory } = this.#wasm;
    const townPages = Math.ceil((TOWN + length) / PAGE);
    // Growing would end the caller's view, so make room now: 2 bits a cell, and the padding.
    const pages = townPages + Math.ceil(townPages / 4) + 1;
    memory.grow(Math.max(0, pages - memory.buffer.byteLength / PAGE));
    this.#tiles = townPages * PAGE;
    return new Uint8Array(memory.buffer, TOWN, length);
  }

  pack({ bytes, offset, stride, rows, columns }: GridInBytes): number {
    this.#tileBytes = this.#wasm.arrange(
      bytes.byteOffset + offset,
      stride,
      rows,
      columns,
      this.#tiles,
    );
    return this.#wasm.pack();
  }

  drive(commands: string): void {
    encodeInto(commands, new Uint8Array(this.#wasm.memory.buffer, COMMANDS, commands.length));
    this.#wasm.drive(COMMANDS, commands.length);
  }

  hasCar({ row, column }: Point): boolean {
    return this.#wasm.hasCar(row, column) !== 0;
  }

  countCars(): number {
    return this.#wasm.countCars();
  }

  unpack(): void {
    this.#wasm.unpack();
  }

  bits(): Uint8Array {
    return new Uint8Array(this.#wasm.memory.buffer, this.#tiles, this.#tileBytes);
  }
}

/** The fastest kernel that runs here. */
export function createKernel(): Kernel {
  try {
    return new VectorKernel();
  } catch {
    // No WebAssembly, no SIMD, or a judge's limit on address space that leaves no room for it.
    return new PlainKernel();
  }
}

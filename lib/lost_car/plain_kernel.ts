// The kernel in plain TypeScript, for where WebAssembly cannot run. assembly/kernel.ts is the
// same method on words of 128 bits.
//
// Along one line of cells, a command is one sweep: a car arrives in a cell if the cell is open,
// and a car arrived in, or stood in, the cell before. To sweep 32 lines at once in any direction,
// cut the town into 4 × 8 tiles of equal size, and let word (i, j) hold cell (i, j) of every tile:
//
//      the town's tiles, by their bits         the words, for tiles of 2 × 3 cells
//      0  1  2  3  4  5  6  7
//      8  9 10 11 12 13 14 15                        (0, 0)  (0, 1)  (0, 2)
//     16 17 18 19 20 21 22 23                        (1, 0)  (1, 1)  (1, 2)
//     24 25 26 27 28 29 30 31
//
// Cells past the town's edge are obstacles. A sweep along a line of words then drives in all the
// tiles at once, and a car that leaves its tile is a bit that shifts to the next.
import { type Direction, type GridInBytes, hasEvenGaps, type Point } from "../grid.ts";
import { CAR, type Kernel, OBSTACLE, ROAD } from "./town.ts";

const BANDS_OF_ROWS = 4;
const BANDS_OF_COLUMNS = 8;

/** Moves each tile's bit to the next tile. Bits that would leave the town are dropped. */
function hop(bits: number, direction: Direction): number {
  if (direction === "N") return bits >>> BANDS_OF_COLUMNS;
  if (direction === "S") return bits << BANDS_OF_COLUMNS;
  if (direction === "E") return (bits & 0x7f7f7f7f) << 1;
  return bits >>> 1 & 0x7f7f7f7f;
}

/** A kernel on words of 32 bits. */
export class PlainKernel implements Kernel {
  #bytes = new Uint8Array();
  #town!: GridInBytes;
  /** The size of a tile. */
  #height = 0;
  #width = 0;
  #open = new Int32Array();
  #cars = new Int32Array();

  drive(commands: string): void {
    for (const command of commands) this.#driveOnce(command as Direction);
  }

  #driveOnce(command: Direction): void {
    const vertical = command === "N" || command === "S";
    const length = vertical ? this.#height : this.#width;
    const along = vertical ? this.#width : 1;
    const across = vertical ? 1 : this.#width;
    const lines = this.#open.length / length;
    const forwards = command === "S" || command === "E";
    const first = forwards ? 0 : (length - 1) * along;
    const step = forwards ? along : -along;
    for (let line = 0; line < lines; line++) {
      const start = first + line * across;
      this.#driveLine(start, start + length * step, step, command);
    }
  }

  #driveLine(start: number, end: number, step: number, command: Direction): void {
    const open = this.#open;
    const cars = this.#cars;

    // 1. Drive within the tiles, and note those where this line is clear of obstacles.
    let running = 0;
    let clear = ~0;
    for (let i = start; i !== end; i += step) {
      const arrived = running & open[i];
      running = arrived | cars[i];
      cars[i] = arrived;
      clear &= open[i];
    }

    // 2. The cars that still run enter the next tile, and the one after each that is clear.
    let entering = 0;
    for (let next = hop(running, command); next & ~entering; next = hop(next & clear, command)) {
      entering |= next;
    }

    // 3. Drive those in. One that meets a car can stop, as step 1 has driven on from there.
    for (let i = start; i !== end && entering !== 0; i += step) {
      entering &= open[i] & ~cars[i];
      cars[i] |= entering;
    }
  }

  resizeBytes(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    bytes.set(this.#bytes.subarray(0, length));
    this.#bytes = bytes;
    return bytes;
  }

  pack(town: GridInBytes): number {
    if (!hasEvenGaps(town)) return -1;
    const { rows, columns } = town;
    this.#town = town;
    this.#height = Math.ceil(rows / BANDS_OF_ROWS);
    this.#width = Math.ceil(columns / BANDS_OF_COLUMNS);
    this.#open = new Int32Array(this.#height * this.#width);
    this.#cars = new Int32Array(this.#open.length);
    let carCount = 0;
    let known = true;
    this.#forEachTileRow((cells, word, bit) => {
      for (let i = 0; i < cells.length; i++) {
        if (cells[i] === OBSTACLE) continue;
        this.#open[word + i] |= bit;
        if (cells[i] === ROAD) continue;
        this.#cars[word + i] |= bit;
        carCount++;
        known &&= cells[i] === CAR;
      }
    });
    return known ? carCount : -1;
  }

  unpack(): void {
    this.#forEachTileRow((cells, word, bit) => {
      for (let i = 0; i < cells.length; i++) {
        if (cells[i] !== OBSTACLE) cells[i] = this.#cars[word + i] & bit ? CAR : ROAD;
      }
    });
  }

  hasCar(point: Point): boolean {
    return (this.#cars[this.#wordOf(point)] & this.#bitOf(point)) !== 0;
  }

  countCars(): number {
    let count = 0;
    for (let word of this.#cars) for (; word !== 0; word &= word - 1) count++;
    return count;
  }

  bits(): Uint8Array {
    return new Uint8Array(this.#cars.buffer);
  }

  /** Visits the cells of each row of each tile, with its first word and the tile's bit. */
  #forEachTileRow(visit: (cells: Uint8Array, word: number, bit: number) => void): void {
    const { rows, columns, bytes, offset, stride } = this.#town;
    for (let row = 0; row < rows; row++) {
      const cells = bytes.subarray(offset + row * stride).subarray(0, columns);
      for (let column = 0; column < columns; column += this.#width) {
        const point = { row, column };
        visit(
          cells.subarray(column, column + this.#width),
          this.#wordOf(point),
          this.#bitOf(point),
        );
      }
    }
  }

  #wordOf({ row, column }: Point): number {
    return row % this.#height * this.#width + column % this.#width;
  }

  #bitOf({ row, column }: Point): number {
    const band = Math.floor(row / this.#height);
    return 1 << band * BANDS_OF_COLUMNS + Math.floor(column / this.#width);
  }
}

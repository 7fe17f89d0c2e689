// @ts-nocheck: this is AssemblyScript. `deno task build` checks it, and compiles
// it into ../kernel.generated.ts.
//
// The method of ../plain_kernel.ts, which explains it, on 16 × 8 tiles. A vector has a byte for
// each band of rows, and in that byte a bit for each band of columns.
//
// Deno checks the bounds of every load and store, so they are the cost, and arithmetic is nearly
// free. V8 optimises a function between its calls, so the hot ones are called often, and exported
// to stop asc from inlining them. `inline.always` stands for `@inline`, which `deno fmt` deletes.

const ROAD: i8 = 0x2e;
const OBSTACLE: i8 = 0x58;
const CAR: i8 = 0x2a;

const NORTH = 0x4e;
const EAST = 0x45;
const SOUTH = 0x53;

/** One cell of all the tiles: a vector of open cells, then one of cars. */
const CELL: usize = 32;
const CARS: usize = 16;
/** 512 bytes for `transpose`. */
const SCRATCH: usize = 1024;

// The town's text.
let text: usize = 0;
let textStride: usize = 0;
let rows: i32 = 0;
let columns: i32 = 0;

// The tiles.
let tiles: usize = 0;
let height: i32 = 0;
let width: i32 = 0;
let rowBytes: usize = 0;
let tileBytes: usize = 0;

/** Sets where the text and the tiles are, and gives the number of bytes that the tiles take. */
export function arrange(
  textAt: usize,
  stride: usize,
  rowCount: i32,
  columnCount: i32,
  tilesAt: usize,
): usize {
  text = textAt;
  textStride = stride;
  rows = rowCount;
  columns = columnCount;
  tiles = tilesAt;
  height = (rows + 15) / 16;
  width = (columns + 7) / 8;
  // Lines are driven in pairs, so an odd last one has a line of obstacles beside it.
  rowBytes = (width + width % 2) * CELL;
  tileBytes = (height + height % 2) * rowBytes;
  return tileBytes;
}

// Between text and tiles. Both ways go a block at a time: 16 neighbouring cells of every tile.
// In the scratch space, a block is first a vector for each band of rows, and then, transposed,
// a vector for each cell.

export function hasCar(row: i32, column: i32): bool {
  const at = tiles + row % height * rowBytes + column % width * CELL + CARS + row / height;
  return (i32(load<u8>(at)) >> column / width & 1) != 0;
}

function is(cells: v128, cell: i8): v128 {
  return i8x16.eq(cells, i8x16.splat(cell));
}

/** Ones in the first `count` bytes. */
function first(count: i32): v128 {
  const places = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return i8x16.lt_s(places, i8x16.splat(i8(count)));
}

/** Transposes the 16 × 16 bytes of the scratch space, by interleaving its halves four times. */
function transpose(): void {
  for (let round = 0; round < 4; round++) {
    const from = SCRATCH + round % 2 * 256, to = SCRATCH + (1 - round % 2) * 256;
    for (let i: usize = 0; i < 128; i += 16) {
      const a = v128.load(from + i), b = v128.load(from + i, 128);
      const low = i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      const high = i8x16.shuffle(
        a,
        b,
        8,
        24,
        9,
        25,
        10,
        26,
        11,
        27,
        12,
        28,
        13,
        29,
        14,
        30,
        15,
        31,
      );
      v128.store(to + 2 * i, low);
      v128.store(to + 2 * i, high, 16);
    }
  }
}

/** Reads a block from the text. Gives its number of cars, or -1 if it has an unknown cell. */
export function packBlock(top: i32, left: i32): i32 {
  const block = tiles + top * rowBytes + left * CELL;
  const count = min(16, width - left);
  let cars = 0;
  for (let band = 0, row = top; band < 16; band++, row += height) {
    const rowText = text + row * textStride;
    let open = i8x16.splat(0);
    for (let column = left, bit = 1; row < rows && column < columns; column += width, bit <<= 1) {
      const cells = v128.load(rowText + column);
      const notBlocked = v128.andnot(first(min(count, columns - column)), is(cells, OBSTACLE));
      open = v128.or(open, v128.and(notBlocked, i8x16.splat(i8(bit))));
      for (
        let rare = i8x16.bitmask(v128.andnot(notBlocked, is(cells, ROAD)));
        rare;
        rare &= rare - 1
      ) {
        if (load<i8>(rowText + column + ctz(rare)) != CAR) return -1;
        const at = block + ctz(rare) * CELL + CARS + band;
        store<u8>(at, load<u8>(at) | bit);
        cars++;
      }
    }
    v128.store(SCRATCH + band * 16, open);
  }
  transpose();
  for (let i = 0; i < count; i++) v128.store(block + i * CELL, v128.load(SCRATCH + i * 16));
  return cars;
}

/** Makes the stars in a block's text those of the cars, and changes no other byte. */
export function unpackBlock(top: i32, left: i32): void {
  const block = tiles + top * rowBytes + left * CELL;
  const count = min(16, width - left);
  for (let i = 0; i < count; i++) v128.store(SCRATCH + i * 16, v128.load(block + i * CELL, CARS));
  transpose();
  for (let band = 0, row = top; row < rows; band++, row += height) {
    const rowText = text + row * textStride;
    const cars = v128.load(SCRATCH + band * 16);
    for (let column = left, bit = 1; column < columns; column += width, bit <<= 1) {
      const cells = v128.load(rowText + column);
      const open = v128.andnot(first(min(count, columns - column)), is(cells, OBSTACLE));
      const noCar = is(v128.and(cars, i8x16.splat(i8(bit))), 0);
      const symbols = v128.bitselect(i8x16.splat(ROAD), i8x16.splat(CAR), noCar);
      v128.store(rowText + column, v128.bitselect(symbols, cells, open));
    }
  }
}

function hasEvenGaps(): bool {
  for (let at = text + columns; at < text + textStride; at++) {
    for (let row = 1; row < rows - 1; row++) {
      if (load<u8>(at + row * textStride) != load<u8>(at)) return false;
    }
  }
  return true;
}

export function pack(): i32 {
  if (!hasEvenGaps()) return -1;
  memory.fill(tiles, 0, tileBytes);
  let cars = 0;
  for (let top = 0; top < height; top++) {
    for (let left = 0; left < width; left += 16) {
      const inBlock = packBlock(top, left);
      if (inBlock < 0) return -1;
      cars += inBlock;
    }
  }
  return cars;
}

export function countCars(): i32 {
  let cars: u64 = 0;
  for (let at = tiles + CARS; at < tiles + tileBytes; at += CELL) {
    cars += popcnt(load<u64>(at)) + popcnt(load<u64>(at, 8));
  }
  return i32(cars);
}

export function unpack(): void {
  for (let top = 0; top < height; top++) {
    for (let left = 0; left < width; left += 16) unpackBlock(top, left);
  }
}

// Driving

/** Moves each tile's bit to the next tile. */
function hop(bits: v128, direction: i32): v128 {
  const none = i8x16.splat(0);
  if (direction == NORTH) {
    return i8x16.shuffle(bits, none, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  }
  if (direction == SOUTH) {
    return i8x16.shuffle(
      none,
      bits,
      15,
      16,
      17,
      18,
      19,
      20,
      21,
      22,
      23,
      24,
      25,
      26,
      27,
      28,
      29,
      30,
    );
  }
  return direction == EAST ? i8x16.add(bits, bits) : i8x16.shr_u(bits, 1);
}

/** The tiles that a car enters, from those that one leaves and those with no obstacle. */
function entering(leaving: v128, clear: v128, direction: i32): v128 {
  let entered = inline.always(hop(leaving, direction));
  while (true) {
    const further = inline.always(hop(v128.and(entered, clear), direction));
    if (!v128.any_true(v128.andnot(further, entered))) return entered;
    entered = v128.or(entered, further);
  }
}

/** Drives two neighbouring lines, which start at `a` and at `b`. */
function driveLines(a: usize, b: usize, step: usize, length: i32, direction: i32): void {
  const end = a + length * step;
  let runningA = i8x16.splat(0), runningB = runningA;
  let clearA = i8x16.splat(-1), clearB = clearA;
  for (let atA = a, atB = b; atA != end; atA += step, atB += step) {
    const openA = v128.load(atA), openB = v128.load(atB);
    const arrivedA = v128.and(runningA, openA), arrivedB = v128.and(runningB, openB);
    runningA = v128.or(arrivedA, v128.load(atA, CARS));
    runningB = v128.or(arrivedB, v128.load(atB, CARS));
    v128.store(atA, arrivedA, CARS);
    v128.store(atB, arrivedB, CARS);
    clearA = v128.and(clearA, openA);
    clearB = v128.and(clearB, openB);
  }

  runningA = inline.always(entering(runningA, clearA, direction));
  runningB = inline.always(entering(runningB, clearB, direction));

  for (let atA = a, atB = b; atA != end; atA += step, atB += step) {
    if (!v128.any_true(v128.or(runningA, runningB))) return;
    const carsA = v128.load(atA, CARS), carsB = v128.load(atB, CARS);
    runningA = v128.andnot(v128.and(runningA, v128.load(atA)), carsA);
    runningB = v128.andnot(v128.and(runningB, v128.load(atB)), carsB);
    v128.store(atA, v128.or(carsA, runningA), CARS);
    v128.store(atB, v128.or(carsB, runningB), CARS);
  }
}

/** Follows one command, given as its letter. */
export function driveOnce(direction: i32): void {
  const vertical = direction == NORTH || direction == SOUTH;
  const forwards = direction == EAST || direction == SOUTH;
  const along = vertical ? rowBytes : CELL;
  const across = vertical ? CELL : rowBytes;
  const length = vertical ? height : width;
  const lines = vertical ? width : height;
  const start = forwards ? tiles : tiles + (length - 1) * along;
  for (let line = 0; line < lines; line += 2) {
    const at = start + line * across;
    driveLines(at, at + across, forwards ? along : -along, length, direction);
  }
}

export function drive(letters: usize, count: usize): void {
  for (let at = letters; at < letters + count; at++) driveOnce(load<u8>(at));
}

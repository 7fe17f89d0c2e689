// AssemblyScript, compiled by `deno task build` into ../kernel.generated.ts.
//
// A set of cells is one bit a cell. Driving south is one pass down the rows,
// 128 columns an instruction: a car arrives in a cell if it is open, and a car
// arrived in, or stood in, the cell above.
//
// To drive east the same way, a row is cut into blocks of 1024 columns, and a
// block is stored as 8 vectors with its columns dealt out like cards:
//
//               bit 0   bit 1   bit 2       bit 127
//   vector 0      0       8      16    …     1016
//   vector 1      1       9      17    …     1017
//      …
//   vector 7      7      15      23    …     1023
//
// Each bit position is a group of 8 neighbouring columns, and a pass down the
// 8 vectors drives east through all 128 groups at once. One pass finds the
// groups that a car leaves, a carry along the bits finds those that a car
// enters, and a second pass moves the cars.

const ROAD: i8 = 0x2e;
const OBSTACLE: i8 = 0x58;
const CAR: i8 = 0x2a;

const VECTOR: usize = 16;
const BLOCK: usize = 8 * VECTOR;

// Memory: a row of text at 0 (5,000 cells, rounded up to whole blocks), one
// row of bits for the cars that are running, the open cells, and the cars.
const RUNNING: usize = 5 * 1024;
const OPEN: usize = RUNNING + 5 * BLOCK;
let cars: usize = 0;
let rowBytes: usize = 0;
let setBytes: usize = 0;

/** Makes room for a town, and gives the address of the cars' set, which ends the memory in use. */
export function allocate(rows: usize, columns: usize): usize {
  rowBytes = (columns + 1023) / 1024 * BLOCK;
  setBytes = rows * rowBytes;
  cars = OPEN + setBytes;
  memory.grow(i32((cars + setBytes) >> 16));
  return cars;
}

/** Whether the row of text holds roads and obstacles alone. */
export function allCommon(columns: usize): bool {
  v128.store(columns, i8x16.splat(ROAD));
  let common = i8x16.splat(-1);
  for (let at: usize = 0; at < columns; at += VECTOR) {
    const text = v128.load(at);
    common = v128.and(common, v128.or(is(text, ROAD), is(text, OBSTACLE)));
  }
  return i8x16.all_true(common);
}

function is(text: v128, cell: i8): v128 {
  return i8x16.eq(text, i8x16.splat(cell));
}

/** Where vector 0 keeps the 16 bits for the 128 columns that `column` is among. */
function wordAt(row: usize, column: usize): usize {
  return row * rowBytes + column / 1024 * BLOCK + column % 1024 / 128 * 2;
}

/** Turns the row of text into bits, spoiling the text. */
export function pack(row: usize, columns: usize): void {
  memory.fill(columns, OBSTACLE, -columns % 128);
  for (let column: usize = 0; column < columns; column += 128) {
    for (let i: usize = 0; i < 8; i++) {
      const blocked = is(v128.load(column + i * VECTOR), OBSTACLE);
      store<u16>(column + 2 * i, ~i8x16.bitmask(blocked));
    }
    // Now each byte is a group, and its bit j belongs in vector j.
    const groups = v128.load(column);
    for (let j: usize = 0; j < 8; j++) {
      const word = i8x16.bitmask(i8x16.shl(groups, 7 - i32(j)));
      store<u16>(OPEN + wordAt(row, column) + j * VECTOR, word);
    }
  }
}

/** Turns a row of bits into text. */
export function unpack(row: usize, columns: usize): void {
  for (let column: usize = 0; column < columns; column += 128) {
    const open = gather(OPEN + wordAt(row, column));
    const car = gather(cars + wordAt(row, column));
    for (let group = 0; group < 16; group += 2) {
      let text = i8x16.splat(OBSTACLE);
      text = v128.bitselect(i8x16.splat(ROAD), text, twoGroups(open, group));
      text = v128.bitselect(i8x16.splat(CAR), text, twoGroups(car, group));
      v128.store(column + 8 * group, text);
    }
  }
}

/** The same 16 bits of each of a block's 8 vectors. */
function gather(at: usize): v128 {
  for (let j: usize = 0; j < 8; j++) {
    store<u16>(RUNNING + 2 * j, load<u16>(at + j * VECTOR));
  }
  return v128.load(RUNNING);
}

/** A byte of ones or zeros for each of the 16 columns in a group and the next. */
function twoGroups(words: v128, group: i32): v128 {
  return i8x16.narrow_i16x8_s(
    i16x8.shr_s(i16x8.shl(words, 15 - group), 15),
    i16x8.shr_s(i16x8.shl(words, 14 - group), 15),
  );
}

/** Where a cell's bit is, counted in bits from the start of a set. */
function bitAt(row: usize, column: usize): usize {
  return 8 * (wordAt(row, column) + column % 8 * VECTOR) + column % 128 / 8;
}

export function addCar(row: usize, column: usize): void {
  const bit = bitAt(row, column);
  store<u8>(cars + bit / 8, load<u8>(cars + bit / 8) | u8(1) << u8(bit % 8));
}

export function hasCar(row: usize, column: usize): bool {
  const bit = bitAt(row, column);
  return (load<u8>(cars + bit / 8) >> u8(bit % 8) & 1) != 0;
}

/** Lets the `running` cars into the vector at `at`, and gives those that run on. */
function drive(running: v128, at: usize, set: usize): v128 {
  const arrived = v128.and(running, v128.load(at, OPEN));
  const stood = v128.load(set + at);
  v128.store(set + at, arrived);
  return v128.or(arrived, stood);
}

function driveAlongColumns(firstRow: usize, step: usize): void {
  const set = cars, width = rowBytes, size = setBytes;
  memory.fill(RUNNING, 0, width);
  // Going north, `row` wraps around below 0, which ends the loop too.
  for (let row = firstRow; row < size; row += step) {
    for (let i: usize = 0; i < width; i += VECTOR) {
      const running = v128.load(i, RUNNING);
      v128.store(i, inline.always(drive(running, row + i, set)), RUNNING);
    }
  }
}

function driveAlongRows(east: bool): void {
  const set = cars, width = rowBytes, size = setBytes;
  const step = east ? VECTOR : -VECTOR;
  for (let row: usize = 0; row < size; row += width) {
    let carry = i64x2.splat(0); // Ones in the first lane if a car enters the block.
    let at = east ? row : row + width - VECTOR;
    for (let done: usize = 0; done < width; done += BLOCK) {
      // First pass: the groups that a car leaves, and those with no obstacle.
      let leaving = i64x2.splat(0);
      let clear = i64x2.splat(-1);
      for (let j: usize = 0; j < 8; j++) {
        const open = v128.load(at + j * step, OPEN);
        leaving = v128.or(
          v128.and(leaving, open),
          v128.load(set + at + j * step),
        );
        clear = v128.and(clear, open);
      }

      // Cars run on through clear groups: 1, 2, 4 … 32 groups in a lane of 64,
      let blocked = v128.not(clear);
      for (let groups = 1; groups < 64; groups *= 2) {
        const passing = inline.always(shift(leaving, groups, east));
        leaving = v128.or(leaving, v128.andnot(passing, blocked));
        blocked = v128.or(blocked, inline.always(shift(blocked, groups, east)));
      }
      // then from the last block into the first lane, and on into the second.
      leaving = v128.or(leaving, v128.andnot(carry, blocked));
      const middle = inline.always(intoLane(leaving, east, east));
      leaving = v128.or(leaving, v128.andnot(middle, blocked));

      // Second pass: a car enters each group after one that a car leaves.
      let running = v128.or(
        inline.always(shift(leaving, 1, east)),
        inline.always(shift(v128.or(carry, middle), 63, !east)),
      );
      for (let j = 0; j < 8; j++, at += step) {
        running = inline.always(drive(running, at, set));
      }
      carry = inline.always(intoLane(leaving, !east, east));
    }
  }
}

function shift(bits: v128, groups: i32, east: bool): v128 {
  return east ? i64x2.shl(bits, groups) : i64x2.shr_u(bits, groups);
}

/** Fills the high or the low lane with the last bit of the other, which is cleared. */
function intoLane(bits: v128, high: bool, east: bool): v128 {
  const last = i64x2.neg(i64x2.shr_u(east ? bits : i64x2.shl(bits, 63), 63));
  const zero = i64x2.splat(0);
  return high
    ? i64x2.shuffle(zero, last, 0, 2)
    : i64x2.shuffle(last, zero, 1, 2);
}

export function N(): void {
  driveAlongColumns(setBytes - rowBytes, -rowBytes);
}

export function S(): void {
  driveAlongColumns(0, rowBytes);
}

export function E(): void {
  inline.always(driveAlongRows(true));
}

export function W(): void {
  inline.always(driveAlongRows(false));
}

// AssemblyScript. Counts the replies that planes.ts scores, 16 guesses to a vector.
import { TILE, pegs, score } from './planes';

/** Secrets scored at a time: their counts fit a byte, and their replies the first-level cache. */
const BATCH: i32 = 255;
const MAX_REPLIES: i32 = 140;

const replies: usize = memory.data(BATCH * TILE, 64);
/** The values of the replies that can occur, the winning one aside, each filling a vector. */
const values: usize = memory.data(MAX_REPLIES * 16, 16);
/** For each reply value, the size of that part for each guess of a tile. */
const sizes: usize = memory.data(MAX_REPLIES * TILE * 4, 64);
/** Two tables for each run of 16 reply values. They give each value that can occur a bit. */
const bits: usize = memory.data(16 * 32, 16);
/** For each such run, the bits that each guess of a tile has met. */
const seen: usize = memory.data(16 * 2 * TILE, 64);
export let valueCount: i32 = 0;
let runs: i32 = 0;
/** The measure in force: the weight of each size of part, and whether the largest alone counts. */
export let weights: usize = 0;
export let largestOnly: bool = false;

export function setWeights(table: usize, onlyLargest: bool): void {
  weights = table;
  largestOnly = onlyLargest;
}

export function listReplies(): void {
  for (let exact = 0; exact < pegs; exact++) {
    // With all pegs but one exact, the last cannot be partial.
    for (let matches = exact; matches <= (exact == pegs - 1 ? exact : pegs); matches++) {
      const value = exact * pegs + matches;
      v128.store(values + 16 * valueCount++, i8x16.splat(<i8>value));
      const bit: i32 = 1 << (value & 7);
      store<u8>(bits + (value >> 4) * 32 + (value & 8) * 2 + (value & 15), <u8>bit);
      runs = (value >> 4) + 1;
    }
  }
}

export function valueAt(index: i32): u8 {
  return load<u8>(values + index * 16);
}

/** Writes how many parts each guess of a tile makes. */
export function countParts(tile: usize, offsets: usize, secrets: i32, out: usize): void {
  for (let done = 0; done < secrets; done += BATCH) {
    const batch = min(BATCH, secrets - done);
    score(tile, offsets + done * pegs * 4, batch, replies);
    for (let run = 0; run < runs; run++) markSeen(run, batch, done > 0);
  }
  for (let lane = 0; lane < TILE; lane += 16) {
    let parts = i8x16.splat(0);
    for (let table = 0; table < 2 * runs; table++) {
      parts = i8x16.add(parts, i8x16.popcnt(v128.load(seen + table * TILE + lane)));
    }
    v128.store(out + lane, parts);
  }
}

function markSeen(run: i32, batch: i32, resume: bool): void {
  const first = i8x16.splat(<i8>(run * 16));
  const lowBits = v128.load(bits + run * 32);
  const highBits = v128.load(bits + run * 32, 16);
  const keep = i8x16.splat(resume ? -1 : 0);
  for (let lane = 0; lane < TILE; lane += 32) {
    const marks = seen + run * 2 * TILE + lane;
    let lowA = v128.and(keep, v128.load(marks));
    let lowB = v128.and(keep, v128.load(marks, 16));
    let highA = v128.and(keep, v128.load(marks, TILE));
    let highB = v128.and(keep, v128.load(marks, TILE + 16));
    for (let row = replies + lane, end = row + batch * TILE; row < end; row += TILE) {
      const a = i8x16.sub(v128.load(row), first);
      const b = i8x16.sub(v128.load(row, 16), first);
      lowA = v128.or(lowA, i8x16.swizzle(lowBits, a));
      lowB = v128.or(lowB, i8x16.swizzle(lowBits, b));
      highA = v128.or(highA, i8x16.swizzle(highBits, a));
      highB = v128.or(highB, i8x16.swizzle(highBits, b));
    }
    v128.store(marks, lowA);
    v128.store(marks, lowB, 16);
    v128.store(marks, highA, TILE);
    v128.store(marks, highB, TILE + 16);
  }
}

/** Sizes the parts of the guesses in `lanes`. With `scored`, the last batch is still at hand. */
export function countSizes(
  tile: usize,
  lanes: u64,
  offsets: usize,
  secrets: i32,
  scored: bool,
): void {
  for (let done = 0; done < secrets; done += BATCH) {
    const batch = min(BATCH, secrets - done);
    if (!scored || secrets > BATCH) score(tile, offsets + done * pegs * 4, batch, replies);
    for (let lane = 0; lane < TILE; lane += 16) {
      if (<u16>(lanes >> lane) == 0) continue;
      for (let value = 0; value < valueCount; value += 5) countFive(value, lane, batch, done > 0);
    }
  }
}

/** Five values to a pass: as many counters and constants as stay in registers. */
function countFive(value: i32, lane: i32, batch: i32, resume: bool): void {
  const wanted = values + value * 16;
  const v0 = v128.load(wanted);
  const v1 = v128.load(wanted, 16);
  const v2 = v128.load(wanted, 32);
  const v3 = v128.load(wanted, 48);
  const v4 = v128.load(wanted, 64);
  let c0 = i8x16.splat(0);
  let c1 = c0;
  let c2 = c0;
  let c3 = c0;
  let c4 = c0;
  for (let row = replies + lane, end = row + batch * TILE; row < end; row += TILE) {
    const given = v128.load(row);
    c0 = i8x16.sub(c0, i8x16.eq(given, v0));
    c1 = i8x16.sub(c1, i8x16.eq(given, v1));
    c2 = i8x16.sub(c2, i8x16.eq(given, v2));
    c3 = i8x16.sub(c3, i8x16.eq(given, v3));
    c4 = i8x16.sub(c4, i8x16.eq(given, v4));
  }
  const out = sizes + (value * TILE + lane) * 4;
  const keep = i8x16.splat(resume ? -1 : 0);
  addCounts(out, c0, keep);
  addCounts(out + TILE * 4, c1, keep);
  addCounts(out + TILE * 8, c2, keep);
  addCounts(out + TILE * 12, c3, keep);
  addCounts(out + TILE * 16, c4, keep);
}

function addCounts(out: usize, counts: v128, keep: v128): void {
  const low = i16x8.extend_low_i8x16_u(counts);
  const high = i16x8.extend_high_i8x16_u(counts);
  addWide(out, i32x4.extend_low_i16x8_u(low), keep);
  addWide(out + 16, i32x4.extend_high_i16x8_u(low), keep);
  addWide(out + 32, i32x4.extend_low_i16x8_u(high), keep);
  addWide(out + 48, i32x4.extend_high_i16x8_u(high), keep);
}

function addWide(out: usize, counts: v128, keep: v128): void {
  v128.store(out, i32x4.add(counts, v128.and(keep, v128.load(out))));
}

/** A sized guess's rating: the weights of its parts, or of the largest alone. */
export function weigh(lane: i32): f64 {
  let size = sizes + lane * 4;
  const end = size + valueCount * TILE * 4;
  if (largestOnly) {
    let largest = 0;
    for (; size < end; size += TILE * 4) largest = max(largest, load<i32>(size));
    return load<f64>(weights + largest * 8);
  }
  let total: f64 = 0;
  for (; size < end; size += TILE * 4) total += load<f64>(weights + load<i32>(size) * 8);
  return total;
}

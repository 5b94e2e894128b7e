// AssemblyScript. Sizes and counts the parts that addends.ts scores. There are too many replies to
// try each in turn, as counts.ts does, so few secrets are compared in pairs, and many are tallied.
import { BLOCK, guessCount, hold, holdAsRows, scoreBlock, secretCount, wide } from './addends';
import { largestOnly, weights } from './counts';

/** Up to here, comparing every pair of secrets for a block of guesses at once beats a tally. */
const MAX_SECRETS_PAIRED: i32 = 48;

/** A block for each secret, and a zero count for each reply. */
let replies: usize = 0;
let tally: usize = 0;

export function setUpParts(blocks: usize, counts: usize): void {
  replies = blocks;
  tally = counts;
}

/** Writes each listed guess's rating against the listed secrets. */
export function rateSums(guesses: usize, count: i32, list: usize, secrets: i32, out: usize): void {
  hold(list, secrets);
  if (wide) rateAll<u16>(guesses, count, out);
  else rateAll<u8>(guesses, count, out);
}

function rateAll<T>(guesses: usize, count: i32, out: usize): void {
  const lanes = BLOCK / sizeof<T>();
  for (let at = 0, scored = -1; at < count; at++) {
    const guess = load<i32>(guesses + at * 4);
    const first = guess & -lanes;
    if (first != scored) scoreBlock<T>((scored = first), 0, secretCount, replies);
    store<f64>(out + at * 8, weighLane<T>(replies + (guess - first) * sizeof<T>()));
  }
}

/** The second pass meets each part once at its full size, and leaves the tally at zero. */
function weighLane<T>(lane: usize): f64 {
  const counts = tally;
  const table = weights;
  const end = lane + secretCount * BLOCK;
  for (let reply = lane; reply < end; reply += BLOCK) {
    const size = counts + <usize>load<T>(reply) * 4;
    store<i32>(size, load<i32>(size) + 1);
  }
  store<i32>(counts + <usize>(<T>-1) * 4, 0);
  let total: f64 = 0;
  let largest = 0;
  for (let reply = lane; reply < end; reply += BLOCK) {
    const size = counts + <usize>load<T>(reply) * 4;
    total += load<f64>(table + load<i32>(size) * 8);
    largest = max(largest, load<i32>(size));
    store<i32>(size, 0);
  }
  return largestOnly ? load<f64>(table + largest * 8) : total;
}

/** Writes how many parts each code makes of the listed secrets, two bytes each, and returns the most. */
export function surveySums(list: usize, secrets: i32, out: usize): i32 {
  if (wide) surveyAll<u16>(list, secrets, out);
  else surveyAll<u8>(list, secrets, out);
  for (let at = 0; at < secrets; at++) {
    const parts = out + load<i32>(list + at * 4) * 2;
    store<u16>(parts, load<u16>(parts) - 1);
  }
  memory.fill(out + guessCount * 2, 0, 16);
  let most = i16x8.splat(0);
  for (let guess = 0; guess < guessCount; guess += 8)
    most = i16x8.max_u(most, v128.load(out + guess * 2));
  v128.store(replies, most);
  let largest = 0;
  for (let lane = 0; lane < 8; lane++) largest = max(largest, <i32>load<u16>(replies + lane * 2));
  return largest;
}

function surveyAll<T>(list: usize, secrets: i32, out: usize): void {
  holdAsRows<T>(list, secrets);
  for (let first = 0; first < guessCount; first += BLOCK / sizeof<T>()) {
    scoreBlock<T>(first, 0, secrets, replies);
    if (secrets <= MAX_SECRETS_PAIRED) countByPairs<T>(out + first * 2);
    else if (sizeof<T>() == 1) countByFlags(out + first * 2);
    else countByTally<T>(out + first * 2);
  }
}

/** A reply makes a new part unless an earlier secret gave it. */
function countByPairs<T>(out: usize): void {
  const first = replies;
  let partsA = v128.splat<T>(<T>secretCount);
  let partsB = partsA;
  let partsC = partsA;
  let partsD = partsA;
  for (let row = first + BLOCK, end = first + secretCount * BLOCK; row < end; row += BLOCK) {
    const a = v128.load(row);
    const b = v128.load(row, 16);
    const c = v128.load(row, 32);
    const d = v128.load(row, 48);
    let metA = i8x16.splat(0);
    let metB = metA;
    let metC = metA;
    let metD = metA;
    for (let earlier = first; earlier < row; earlier += BLOCK) {
      metA = v128.or(metA, v128.eq<T>(a, v128.load(earlier)));
      metB = v128.or(metB, v128.eq<T>(b, v128.load(earlier, 16)));
      metC = v128.or(metC, v128.eq<T>(c, v128.load(earlier, 32)));
      metD = v128.or(metD, v128.eq<T>(d, v128.load(earlier, 48)));
    }
    partsA = v128.add<T>(partsA, metA);
    partsB = v128.add<T>(partsB, metB);
    partsC = v128.add<T>(partsC, metC);
    partsD = v128.add<T>(partsD, metD);
  }
  const step = 32 / sizeof<T>();
  storeParts<T>(out, partsA);
  storeParts<T>(out + step, partsB);
  storeParts<T>(out + 2 * step, partsC);
  storeParts<T>(out + 3 * step, partsD);
}

function storeParts<T>(out: usize, parts: v128): void {
  if (sizeof<T>() == 2) v128.store(out, parts);
  else {
    v128.store(out, i16x8.extend_low_i8x16_u(parts));
    v128.store(out, i16x8.extend_high_i8x16_u(parts), 16);
  }
}

/** For each reply of one byte, a flag for each guess of a block. */
const flags: usize = memory.data(256 * BLOCK, 64);

function countByFlags(out: usize): void {
  for (let reply = replies, end = reply + secretCount * BLOCK; reply < end; reply += BLOCK) {
    for (let lane: usize = 0; lane < <usize>BLOCK; lane += 4) {
      store<u8>(<usize>load<u8>(reply + lane) * BLOCK + lane, 1, flags);
      store<u8>(<usize>load<u8>(reply + lane, 1) * BLOCK + lane, 1, flags + 1);
      store<u8>(<usize>load<u8>(reply + lane, 2) * BLOCK + lane, 1, flags + 2);
      store<u8>(<usize>load<u8>(reply + lane, 3) * BLOCK + lane, 1, flags + 3);
    }
  }
  for (let lane = 0; lane < BLOCK; lane += 16) {
    let parts = i8x16.splat(0);
    for (let flag = flags + lane; flag < flags + 256 * BLOCK; flag += BLOCK)
      parts = i8x16.add(parts, v128.load(flag));
    storeParts<u8>(out + lane * 2, parts);
  }
  memory.fill(flags, 0, 256 * BLOCK);
}

function countByTally<T>(out: usize): void {
  const end = replies + secretCount * BLOCK;
  for (let lane = replies; lane < replies + BLOCK; lane += sizeof<T>(), out += 2) {
    let parts = 0;
    for (let reply = lane; reply < end; reply += BLOCK) {
      const flag = tally + <usize>load<T>(reply) * 4;
      parts += 1 - load<i32>(flag);
      store<i32>(flag, 1);
    }
    for (let reply = lane; reply < end; reply += BLOCK)
      store<i32>(tally + <usize>load<T>(reply) * 4, 0);
    store<u16>(out, parts);
  }
}

/** Lists the codes whose surveyed parts reach `least`, and returns how many there are. */
export function selectSums(parts: usize, least: i32, out: usize): i32 {
  let count = 0;
  for (let first = 0; first < guessCount; first += 8) {
    let lanes = i16x8.bitmask(i16x8.ge_u(v128.load(parts + first * 2), i16x8.splat(<i16>least)));
    for (; lanes != 0 && first + ctz(lanes) < guessCount; lanes &= lanes - 1)
      store<i32>(out + 4 * count++, first + ctz(lanes));
  }
  return count;
}

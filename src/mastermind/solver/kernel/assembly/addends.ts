// AssemblyScript. Where a reply is a sum over the colours, a colour adds an amount that depends only
// on which places it has in the secret and which in the guess. A strip holds that amount, for one
// colour and its places in the secret, for every guess. A secret's replies are then a sum of strips.

/** Bytes of replies that are made at a time. */
export const BLOCK: i32 = 64;

export let guessCount: i32 = 0;
/** Whether a reply takes two bytes. */
export let wide: bool = false;
let pegCount: i32 = 0;
let codes: usize = 0;
let addends: usize = 0;
/** The address of each strip that has been made, by colour and places, and then of each row. */
let strips: usize = 0;
let rows: usize = 0;
let stripBytes: usize = 0;
let zeros: usize = 0;
let nextStrip: usize = 0;
/** The rows lie between the strip of zeros and the other strips. */
let rowRoom: i32 = 0;
let rowsMade: i32 = 0;

/** For each secret in hand: its index, and the addresses of its `terms` strips. */
let hand: usize = 0;
export let secretCount: i32 = 0;
let terms: i32 = 0;

/** All the given memory is zero, except the codes and the table of addends. */
export function setUpAddends(
  pegs: i32,
  codeBytes: usize,
  count: i32,
  table: usize,
  isWide: bool,
  stripIndex: usize,
  rowIndex: usize,
  scratch: usize,
  space: usize,
  bytes: i32,
  keptRows: i32,
): void {
  pegCount = pegs;
  codes = codeBytes;
  guessCount = count;
  addends = table;
  wide = isWide;
  strips = stripIndex;
  rows = rowIndex;
  hand = scratch;
  zeros = space;
  stripBytes = bytes;
  nextStrip = space + bytes * (1 + keptRows);
  rowRoom = keptRows;
}

function placesOf(colour: i32, code: i32): i32 {
  let places = 0;
  for (let place = 0; place < pegCount; place++) {
    places |= i32(<i32>load<u8>(codes + code * pegCount + place) == colour) << place;
  }
  return places;
}

function stripOf(colour: i32, places: i32): usize {
  const slot = strips + ((colour << pegCount) + places) * 4;
  if (load<usize>(slot) != 0) return load<usize>(slot);
  const strip = nextStrip;
  nextStrip += stripBytes;
  for (let guess = 0; guess < guessCount; guess++) {
    const addend = load<u16>(addends + ((places << pegCount) + placesOf(colour, guess)) * 2);
    if (wide) store<u16>(strip + guess * 2, addend);
    else store<u8>(strip + guess, addend);
  }
  store<usize>(slot, strip);
  return strip;
}

/** Takes the secrets that later calls score. */
export function hold(list: usize, count: i32): void {
  secretCount = count;
  terms = pegCount;
  for (let at = 0, out = hand; at < count; at++) {
    const secret = load<i32>(list + at * 4);
    store<i32>(out, secret);
    out += 4;
    for (let place = 0; place < pegCount; place++, out += 4) {
      const colour = <i32>load<u8>(codes + secret * pegCount + place);
      const places = placesOf(colour, secret);
      store<usize>(out, ctz(places) == place ? stripOf(colour, places) : zeros);
    }
  }
}

/** For secrets that will come again: each sum is kept as one row. When the room is full, it is cleared. */
export function holdAsRows<T>(list: usize, count: i32): void {
  if (count > rowRoom) return hold(list, count);
  let missing = 0;
  for (let at = 0; at < count; at++)
    missing += i32(load<usize>(rows + load<i32>(list + at * 4) * 4) == 0);
  if (rowsMade + missing > rowRoom) {
    memory.fill(rows, 0, guessCount * 4);
    rowsMade = 0;
  }
  for (let at = 0; at < count; at++) {
    const slot = rows + load<i32>(list + at * 4) * 4;
    if (load<usize>(slot) != 0) continue;
    const row = zeros + stripBytes * ++rowsMade;
    hold(list + at * 4, 1);
    for (let byte: usize = 0; byte < stripBytes; byte += BLOCK)
      scoreBlock<T>(<i32>byte / sizeof<T>(), 0, 1, row + byte);
    store<usize>(slot, row);
  }
  secretCount = count;
  terms = 1;
  for (let at = 0; at < count; at++) {
    const secret = load<i32>(list + at * 4);
    store<i32>(hand + at * 8, secret);
    store<usize>(hand + at * 8, load<usize>(rows + secret * 4), 4);
  }
}

/**
 * Writes a block of replies, to the guesses from `first` on, for each of `count` secrets in hand.
 * A win is all ones, because under some scorings a miss can have the same sum.
 */
export function scoreBlock<T>(first: i32, from: i32, count: i32, out: usize): void {
  const start: usize = first * sizeof<T>();
  const stride = (terms + 1) * 4;
  for (let held = hand + from * stride, end = held + count * stride; held < end; held += stride) {
    let strip = load<usize>(held, 4) + start;
    let a = v128.load(strip);
    let b = v128.load(strip, 16);
    let c = v128.load(strip, 32);
    let d = v128.load(strip, 48);
    for (let term = 8; term < stride; term += 4) {
      strip = load<usize>(held + term) + start;
      a = v128.add<T>(a, v128.load(strip));
      b = v128.add<T>(b, v128.load(strip, 16));
      c = v128.add<T>(c, v128.load(strip, 32));
      d = v128.add<T>(d, v128.load(strip, 48));
    }
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
    const own = <u32>(load<i32>(held) - first) * sizeof<T>();
    if (own < <u32>BLOCK) store<T>(out + own, <T>-1);
    out += BLOCK;
  }
}

/** Writes what each listed secret replies to one guess. It needs no strips. */
export function replyTo(guess: i32, list: usize, count: i32, out: usize): void {
  for (let at = 0; at < count; at++) {
    const secret = load<i32>(list + at * 4);
    const row = load<usize>(rows + secret * 4);
    let reply = 0;
    if (row != 0 && secret != guess)
      reply = wide ? load<u16>(row + guess * 2) : load<u8>(row + guess);
    else {
      for (let place = 0; place < pegCount; place++) {
        const colour = <i32>load<u8>(codes + secret * pegCount + place);
        const places = placesOf(colour, secret);
        if (ctz(places) == place)
          reply += load<u16>(addends + ((places << pegCount) + placesOf(colour, guess)) * 2);
      }
    }
    store<i32>(out + at * 4, reply);
  }
}

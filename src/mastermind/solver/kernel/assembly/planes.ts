// AssemblyScript. The classic reply is exact × pegs + matches, and that is a sum over the secret's
// pegs: the k-th peg of a colour adds `pegs` if the guess has that colour in that place, and 1 if
// the guess has k or more of it. A plane holds that addend, for one (colour, place, k), for a tile
// of 64 guesses. Scoring a secret against a tile is then adding up one plane for each peg.

export const TILE: i32 = 64;

export let pegs: i32 = 0;
/** A tile for passing use. The kept tiles follow it. */
export let spare: usize = 0;
let tileBytes: usize = 0;
let keptTiles: i32 = 0;
let ready: usize = 0;
export let colours: i32 = 0;
export let codeCount: i32 = 0;
let codes: usize = 0;
const columns: usize = memory.data(16 * TILE, 16);
const neighbours: usize = memory.data(TILE * 4, 16);

export function setBoard(
  pegCount: i32,
  colourCount: i32,
  codeBytes: usize,
  count: i32,
  tiles: usize,
  kept: i32,
  flags: usize,
): void {
  pegs = pegCount;
  colours = colourCount;
  codes = codeBytes;
  codeCount = count;
  spare = tiles;
  keptTiles = kept;
  ready = flags;
  tileBytes = colours * triangle(pegs) * TILE;
}

function triangle(side: i32): i32 {
  return (side * (side + 1)) >> 1;
}

function codeAt(list: usize, at: i32): usize {
  return codes + load<i32>(list + at * 4) * pegs;
}

export function colourAt(code: i32, place: i32): i32 {
  return load<u8>(codes + code * pegs + place);
}

export function firstLanes(count: i32): u64 {
  return (<u64>-1) >> (TILE - count);
}

/** The planes of the board's codes from `first` on. They are kept, as far as there is room. */
export function tileAt(first: i32): usize {
  const index = first / TILE;
  const isKept = index < keptTiles;
  const tile = isKept ? spare + tileBytes * (index + 1) : spare;
  if (isKept && load<bool>(ready + index)) return tile;
  for (let lane = 0; lane < TILE; lane++) store<i32>(neighbours + lane * 4, first + lane);
  spread(neighbours, codeCount - first, tile);
  if (isKept) store<bool>(ready + index, true);
  return tile;
}

/** Writes the planes of the first tile of a list of codes. A short tile repeats its last code. */
export function spread(list: usize, count: i32, tile: usize): void {
  const lanes = min(TILE, (count + 15) & ~15);
  for (let lane = 0; lane < lanes; lane++) {
    const code = codeAt(list, min(lane, count - 1));
    for (let place = 0; place < pegs; place++) {
      store<u8>(columns + place * TILE + lane, load<u8>(code + place));
    }
  }
  const worth = i8x16.splat(<i8>pegs);
  const one = i8x16.splat(1);
  for (let lane = 0; lane < lanes; lane += 16) {
    let plane = tile + lane;
    for (let colour = 0; colour < colours; colour++) {
      const wanted = i8x16.splat(<i8>colour);
      let held = i8x16.splat(0);
      for (let place = 0; place < pegs; place++) {
        held = i8x16.sub(held, i8x16.eq(v128.load(columns + place * TILE + lane), wanted));
      }
      for (let place = 0; place < pegs; place++) {
        const exact = v128.and(i8x16.eq(v128.load(columns + place * TILE + lane), wanted), worth);
        let left = held;
        for (let earlier = 0; earlier <= place; earlier++, plane += TILE) {
          v128.store(plane, i8x16.add(exact, i8x16.min_u(left, one)));
          left = i8x16.sub_sat_u(left, one);
        }
      }
    }
  }
}

/** Writes, for each peg of each listed secret, where in a tile its plane lies. */
export function aim(list: usize, count: i32, offsets: usize): void {
  for (let at = 0; at < count; at++) {
    const code = codeAt(list, at);
    for (let place = 0; place < pegs; place++, offsets += 4) {
      const colour = <i32>load<u8>(code + place);
      let earlier = 0;
      for (let other = 0; other < place; other++) earlier += i32(load<u8>(code + other) == colour);
      store<i32>(offsets, (colour * triangle(pegs) + triangle(place) + earlier) * TILE);
    }
  }
}

/** Writes a tile's 64 replies for each of `count` aimed secrets. */
export function score(tile: usize, offsets: usize, count: i32, replies: usize): void {
  const stride = pegs * 4;
  for (const end = replies + count * TILE; replies < end; replies += TILE) {
    let plane = tile + load<i32>(offsets);
    let a = v128.load(plane);
    let b = v128.load(plane, 16);
    let c = v128.load(plane, 32);
    let d = v128.load(plane, 48);
    for (let peg = 4; peg < stride; peg += 4) {
      plane = tile + load<i32>(offsets + peg);
      a = i8x16.add(a, v128.load(plane));
      b = i8x16.add(b, v128.load(plane, 16));
      c = i8x16.add(c, v128.load(plane, 32));
      d = i8x16.add(d, v128.load(plane, 48));
    }
    offsets += stride;
    v128.store(replies, a);
    v128.store(replies, b, 16);
    v128.store(replies, c, 32);
    v128.store(replies, d, 48);
  }
}

/** Scores one aimed code against a list. The classic reply is the same either way round. */
export function reply(list: usize, count: i32, offsets: usize, out: usize): void {
  for (let at = 0; at < count; at += TILE) {
    spread(list + at * 4, count - at, spare);
    score(spare, offsets, 1, out + at);
  }
}

// AssemblyScript. What the kernel exports. Lists and results are passed as addresses.
import { countParts, countSizes, listReplies, weigh } from './counts';
import { TILE, codeCount, firstLanes, setBoard, spare, spread, tileAt } from './planes';

export { replyTo, setUpAddends } from './addends';
export { rateSums, selectSums, setUpParts, surveySums } from './parts';
export { choose, setUpChoice } from './choose';
export { setWeights } from './counts';
export { plan } from './plan';
export { aim, reply } from './planes';

/** The first byte that the caller may use. */
export function freeFrom(): usize {
  return __heap_base;
}

/** `tiles` has room for the spare tile and `kept` more; `ready` has a zero byte for each of those. */
export function setUp(
  pegs: i32,
  colours: i32,
  codes: usize,
  count: i32,
  tiles: usize,
  kept: i32,
  ready: usize,
): void {
  setBoard(pegs, colours, codes, count, tiles, kept, ready);
  listReplies();
}

/** Writes how many parts each of the board's codes makes, and returns the most. */
export function survey(offsets: usize, secrets: i32, out: usize): i32 {
  let most = i8x16.splat(0);
  for (let first = 0; first < codeCount; first += TILE) {
    countParts(tileAt(first), offsets, secrets, out + first);
    for (let at = first; at < min(first + TILE, codeCount); at += 16) {
      most = i8x16.max_u(most, v128.load(out + at));
    }
  }
  v128.store(spare, most);
  let largest = 0;
  for (let lane = 0; lane < 16; lane++) largest = max(largest, <i32>load<u8>(spare + lane));
  return largest;
}

/** Lists the codes whose surveyed parts reach `least`, and returns how many there are. */
export function select(parts: usize, least: i32, out: usize): i32 {
  let count = 0;
  for (let code = 0; code < codeCount; code++) {
    if (<i32>load<u8>(parts + code) >= least) store<i32>(out + 4 * count++, code);
  }
  return count;
}

/** Writes each listed guess's rating. */
export function rate(list: usize, guesses: i32, offsets: usize, secrets: i32, out: usize): void {
  for (let at = 0; at < guesses; at += TILE) {
    const count = min(TILE, guesses - at);
    spread(list + at * 4, count, spare);
    countSizes(spare, firstLanes(count), offsets, secrets, false);
    for (let lane = 0; lane < count; lane++) {
      store<f64>(out + (at + lane) * 8, weigh(lane));
    }
  }
}

// AssemblyScript. A heuristic's guess among all the board's codes, rating as few as it can.
// Counting a guess's parts is several times cheaper than sizing them, and no guess rates better
// than an even split into that many parts. On a small set this rules out nearly every guess.
import { countParts, countSizes, largestOnly, valueCount, weigh, weights } from './counts';
import { TILE, aim, codeCount, firstLanes, spare, spread, tileAt } from './planes';
import { findTwins, hasLowerTwins } from './twins';

/** On larger sets, counting parts pays only while a guess needs most of them to win. */
const MAX_SECRETS_SIEVED: i32 = 64;
const parts: usize = memory.data(TILE, 16);

export let offsets: usize = 0;
let tolerance: f64 = 0;
/** What a rating has to be below, to take the lead. */
let toBeat: f64 = 0;

export function setUpChoice(tie: f64, scratch: usize): void {
  tolerance = tie;
  offsets = scratch;
}

/** Possible secrets go first, and a tie stays with the earlier guess: that is the tie-break. */
export function choose(list: usize, secrets: i32, unplayed: i32): i32 {
  if (secrets <= 2) return load<i32>(list);
  aim(list, secrets, offsets);
  toBeat = Infinity;
  let leader = -1;
  for (let at = 0; at < secrets && toBeat > 0; at += TILE) {
    const count = min(TILE, secrets - at);
    spread(list + at * 4, count, spare);
    const lane = takeLead(spare, firstLanes(count), secrets, false);
    if (lane >= 0) leader = load<i32>(list + (at + lane) * 4);
  }
  findTwins(list, secrets, unplayed);
  let needed = partsNeeded(secrets);
  for (let first = 0; first < codeCount && needed <= valueCount; first += TILE) {
    const count = min(TILE, codeCount - first);
    if (hasLowerTwins(first, first + count - 1)) continue;
    const tile = tileAt(first);
    const sieved = secrets <= MAX_SECRETS_SIEVED || 2 * needed > valueCount;
    const lanes = firstLanes(count) & (sieved ? lanesWithParts(tile, secrets, needed) : -1);
    const lane = lanes != 0 ? takeLead(tile, lanes, secrets, sieved) : -1;
    if (lane < 0) continue;
    leader = first + lane;
    needed = partsNeeded(secrets);
  }
  return leader;
}

/** Rates the guesses in `lanes`, and gives the lane that ends up leading, or −1. */
function takeLead(tile: usize, lanes: u64, secrets: i32, scored: bool): i32 {
  countSizes(tile, lanes, offsets, secrets, scored);
  let leader = -1;
  for (; lanes != 0; lanes &= lanes - 1) {
    const rating = weigh(<i32>ctz(lanes));
    if (rating >= toBeat) continue;
    leader = <i32>ctz(lanes);
    toBeat = rating - tolerance;
  }
  return leader;
}

/** The fewest parts whose even split would take the lead. */
function partsNeeded(secrets: i32): i32 {
  let count = 1;
  for (; count <= valueCount; count++) {
    const larger = secrets % count;
    const low = load<f64>(weights + (secrets / count) * 8);
    const high = larger > 0 ? load<f64>(weights + (secrets / count) * 8, 8) : low;
    if ((largestOnly ? high : (count - larger) * low + larger * high) < toBeat) break;
  }
  return count;
}

function lanesWithParts(tile: usize, secrets: i32, least: i32): u64 {
  countParts(tile, offsets, secrets, parts);
  let lanes: u64 = 0;
  for (let lane = 0; lane < TILE; lane += 16) {
    const enough = i8x16.ge_u(v128.load(parts + lane), i8x16.splat(<i8>least));
    lanes |= (<u64>i8x16.bitmask(enough)) << lane;
  }
  return lanes;
}

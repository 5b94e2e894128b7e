// AssemblyScript. Finds the best of all the board's codes, rating as few of them as it can.
// Counting a guess's parts is several times cheaper than sizing them, and no guess rates better
// than an even split into that many parts. On a small set this rules out nearly every guess.
import { countParts, countSizes, valueCount, weigh } from './counts';
import { TILE, colourAt, firstLanes, pegs, tileAt } from './planes';

/** On larger sets, counting parts pays only while a guess needs most of them to win. */
const MAX_SECRETS_SIEVED: i32 = 64;
const parts: usize = memory.data(TILE, 16);

/** The lowest code in [from, to) with the best rating below `toBeat`, or −1. */
export function sweep(
  from: i32,
  to: i32,
  offsets: usize,
  secrets: i32,
  weights: usize,
  largestOnly: bool,
  follows: usize,
  toBeat: f64,
  tolerance: f64,
): i32 {
  let leader = -1;
  let needed = partsNeeded(secrets, weights, largestOnly, toBeat - tolerance);
  for (let first = from; first < to && needed <= valueCount; first += TILE) {
    const count = min(TILE, to - first);
    if (hasLowerTwins(first, first + count - 1, follows)) continue;
    const tile = tileAt(first, count);
    const sieved = secrets <= MAX_SECRETS_SIEVED || 2 * needed > valueCount;
    let lanes = firstLanes(count);
    if (sieved) lanes &= lanesWithParts(tile, offsets, secrets, needed);
    if (lanes != 0) countSizes(tile, lanes, offsets, secrets, sieved);
    for (; lanes != 0; lanes &= lanes - 1) {
      const rating = weigh(<i32>ctz(lanes), weights, largestOnly);
      if (rating >= toBeat - tolerance) continue;
      leader = first + <i32>ctz(lanes);
      toBeat = rating;
      needed = partsNeeded(secrets, weights, largestOnly, toBeat - tolerance);
    }
  }
  return leader;
}

/** The fewest parts whose even split rates below `limit`. */
function partsNeeded(secrets: i32, weights: usize, largestOnly: bool, limit: f64): i32 {
  let count = 1;
  for (; count <= valueCount; count++) {
    const larger = secrets % count;
    const low = load<f64>(weights + (secrets / count) * 8);
    const high = larger > 0 ? load<f64>(weights + (secrets / count) * 8, 8) : low;
    if ((largestOnly ? high : (count - larger) * low + larger * high) < limit) break;
  }
  return count;
}

function lanesWithParts(tile: usize, offsets: usize, secrets: i32, least: i32): u64 {
  countParts(tile, offsets, secrets, parts);
  let lanes: u64 = 0;
  for (let lane = 0; lane < TILE; lane += 16) {
    const enough = i8x16.ge_u(v128.load(parts + lane), i8x16.splat(<i8>least));
    lanes |= (<u64>i8x16.bitmask(enough)) << lane;
  }
  return lanes;
}

/** Whether all these codes begin with a colour for which a lower one would do: see symmetry.ts. */
function hasLowerTwins(first: i32, last: i32, follows: usize): bool {
  let used = 0;
  for (let place = 0; place < pegs && colourAt(first, place) == colourAt(last, place); place++) {
    const colour = colourAt(first, place);
    if (load<i32>(follows + colour * 4) & ~used) return true;
    used |= 1 << colour;
  }
  return false;
}

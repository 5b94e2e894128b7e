// AssemblyScript. A heuristic's whole tree below a small set, as the flat list of analysis/plan.ts.
// Most of a tree is such sets, and in JavaScript every thread would have to warm up for them.
import { choose, offsets } from './choose';
import { valueAt, valueCount } from './counts';
import { TILE, aim, reply } from './planes';
import { coloursOf } from './twins';

const MAX_SECRETS_PLANNED: i32 = 1024;

const played: usize = memory.data(4, 4);
const unsorted: usize = memory.data(MAX_SECRETS_PLANNED * 4, 4);
const given: usize = memory.data(MAX_SECRETS_PLANNED + TILE, 16);
/** The reply of each secret of the list, once it is sorted. */
const sorted: usize = memory.data(MAX_SECRETS_PLANNED);
let list: usize = 0;
let end: usize = 0;

/** Writes the plan at `out`, and returns its length. It reorders the list. */
export function plan(secrets: usize, count: i32, unplayed: i32, out: usize): i32 {
  list = secrets;
  end = out;
  writeNode(0, count, unplayed);
  return <i32>((end - out) / 4);
}

function writeNode(from: i32, count: i32, unplayed: i32): void {
  const guess = choose(list + from * 4, count, unplayed);
  const to = count == 1 ? from : sortByReply(guess, from, count);
  const node = end;
  end += 12;
  let branches = 0;
  for (let at = from; at < to; branches++) {
    const value = load<u8>(sorted + at);
    const first = at;
    while (at < to && load<u8>(sorted + at) == value) at++;
    store<i32>(end, value);
    end += 4;
    writeNode(first, at - first, unplayed & ~coloursOf(guess));
  }
  store<i32>(node, guess);
  store<i32>(node, i32(to < from + count), 4);
  store<i32>(node, branches, 8);
}

/** Each part stays in order, and the guess itself drops out. Returns where the parts end. */
function sortByReply(guess: i32, from: i32, count: i32): i32 {
  memory.copy(unsorted, list + from * 4, count * 4);
  store<i32>(played, guess);
  aim(played, 1, offsets);
  reply(unsorted, count, offsets, given);
  let to = from;
  for (let index = 0; index < valueCount; index++) {
    const value = valueAt(index);
    for (let at = 0; at < count; at++) {
      if (load<u8>(given + at) != value) continue;
      store<u8>(sorted + to, value);
      store<i32>(list + 4 * to++, load<i32>(unsorted + at * 4));
    }
  }
  return to;
}

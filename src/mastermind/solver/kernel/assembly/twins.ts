// AssemblyScript. The colour symmetries of symmetry.ts, for skipping whole tiles. Colours in no
// possible secret are interchangeable, and so are those never played, so a code that uses one of
// them before the one below it has a lower twin that rates the same.
import { colourAt, colours, pegs } from './planes';

/** For each colour, the bit of the colour that must have appeared before it may. */
const follows: usize = memory.data(32 * 4, 16);

export function coloursOf(code: i32): i32 {
  let used = 0;
  for (let place = 0; place < pegs; place++) used |= 1 << colourAt(code, place);
  return used;
}

export function findTwins(list: usize, secrets: i32, unplayed: i32): void {
  let alive = 0;
  for (let at = 0; at < secrets; at++) alive |= coloursOf(load<i32>(list + at * 4));
  memory.fill(follows, 0, colours * 4);
  chain(~alive);
  chain(alive & unplayed);
}

function chain(group: i32): void {
  for (let colour = 0, below = 0; colour < colours; colour++) {
    if (!(group & (1 << colour))) continue;
    store<i32>(follows + colour * 4, below);
    below = 1 << colour;
  }
}

/** Whether the pegs that these codes share already give each a lower twin. */
export function hasLowerTwins(first: i32, last: i32): bool {
  let used = 0;
  for (let place = 0; place < pegs && colourAt(first, place) == colourAt(last, place); place++) {
    const colour = colourAt(first, place);
    if (load<i32>(follows + colour * 4) & ~used) return true;
    used |= 1 << colour;
  }
  return false;
}

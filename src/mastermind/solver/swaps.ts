import { range } from '../../core/lists.js';
import type { Code } from '../../parts/code.js';

/** Moves the peg at `places[p]` to `p`, and turns each colour `c` into `colours[c]`. */
export interface Swap {
  readonly places: readonly number[];
  readonly colours: readonly number[];
}

/** Beyond this there are too many orders to try, and only pairs of places are exchanged. */
const MAX_PEGS_PERMUTED = 6;
const ordersByPegs: number[][][] = [];

/**
 * The swaps that leave every guess as it is. Counting replies do not change when secret and guess
 * are swapped alike, so these also leave the possible secrets as they are.
 */
export function swapsKeeping(guesses: readonly Code[], pegs: number, colours: number): Swap[] {
  const swaps: Swap[] = [];
  const map = range(colours);
  for (const places of (ordersByPegs[pegs] ??= reorderings(pegs))) {
    let fixed = 0;
    let consistent = true;
    for (let row = 0; row < guesses.length && consistent; row++) {
      const guess = guesses[row]!;
      for (let place = 0; place < pegs && consistent; place++) {
        const from = guess[places[place]!]!;
        consistent = !(fixed & (1 << from)) || map[from] === guess[place];
        map[from] = guess[place]!;
        fixed |= 1 << from;
      }
    }
    if (consistent) swaps.push({ places, colours: [...map] });
  }
  return swaps;
}

function reorderings(pegs: number): number[][] {
  const places = range(pegs);
  if (pegs <= MAX_PEGS_PERMUTED) return permutations(places).slice(1);
  return places.flatMap((a) => range(a).map((b) => places.with(a, b).with(b, a)));
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  );
}

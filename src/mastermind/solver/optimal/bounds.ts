// If no guess makes more than b parts, at most 1 secret is found with the first guess, b with the
// second, b² with the third, and so on. A subset never splits into more parts than its set does,
// so the b of one position holds for every position below it.
import type { Measure } from '../measure.js';

/**
 * No strategy finds `size` secrets in fewer guesses in all, taking at most `depth` for each. A secret
 * that is not found in time costs `lossCost` on top.
 */
export function leastCost(
  size: number,
  branching: number,
  depth: number,
  lossCost: number,
): number {
  let cost = 0;
  for (
    let left = size, found = 1, guess = 1;
    left > 0;
    left -= found, found *= branching, guess++
  ) {
    if (guess > depth) return cost + left * lossCost;
    cost += left;
  }
  return cost;
}

/** Far below one guess in sum. Among guesses of equal bound, it puts the evenest split first. */
const NUDGE = 1e-9;

/** Rates a guess by the least that its parts can cost. Round the rating down to get the bound. */
export function boundMeasure(branching: number, depth: number, lossCost: number): Measure {
  return { weight: (size) => leastCost(size, branching, depth, lossCost) + NUDGE * size * size };
}

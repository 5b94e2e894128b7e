// How many guesses a set of secrets still takes, judged by its size alone.
import type { Measure } from './measure.js';

/** Weights are whole numbers, so that equal splits rate exactly alike in any order. */
export const WEIGHT_OF_A_GUESS = 4096;
/** What a search charges for a lost secret: more than all its guesses, so that the most wins come first. */
export const LOSS_COST = 100_000;
/** A loss that is only feared counts as this many guesses. */
const FEARED_LOSS_COST = 4;

/**
 * The guesses that it takes on average to find one of so many secrets. The first term is exact if one
 * of them tells the others apart. The second is fitted to the totals of several boards.
 */
export function guessesToFind(secrets: number, bitsPerGuess: number): number {
  if (secrets <= 2) return 2 - 1 / secrets;
  return 2 - 1 / secrets + Math.log2(1 + (secrets - 2) / 7) / bitsPerGuess;
}

/** For all the secrets together, with `depth` guesses left for each. With one left, it is exact. */
export function costBySize(secrets: number, bitsPerGuess: number, depth: number): number {
  if (depth <= 1) return secrets * depth + LOSS_COST * (secrets - depth);
  // The wins follow the number of secrets, and level off at the most that the guesses can tell apart.
  const reach = 2 ** (bitsPerGuess * (depth - 1)) + depth - 1;
  const wins = secrets <= depth ? secrets : secrets / Math.cbrt(1 + (secrets / reach) ** 3);
  return secrets * guessesToFind(secrets, bitsPerGuess) + FEARED_LOSS_COST * (secrets - wins);
}

/** Rates a guess by what its parts still take. */
export function promiseMeasure(bitsPerGuess: number, depth: number): Measure {
  return {
    weight: (size) => size && Math.round(WEIGHT_OF_A_GUESS * costBySize(size, bitsPerGuess, depth)),
  };
}

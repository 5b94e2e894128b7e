// Bounds that look one guess ahead. They cost one survey, and settle most sets without a search.
import { MEASURES, evenSplit } from '../measure.js';
import type { Indices } from '../scorer.js';
import type { Space } from '../space.js';
import { boundMeasure, leastCost } from './bounds.js';
import type { Knowledge } from './memo.js';

/** Larger sets seldom hold a secret that tells all the others apart. */
const MAX_SECRETS_TRIED = 12;

/** For one or two secrets, or one guess, there is nothing better than to play a possible secret. */
export function trivialCost(size: number, depth: number, lossCost: number): Knowledge {
  return { cost: leastCost(size, 1, depth, lossCost), exact: true };
}

/**
 * Looks only at the possible secrets as guesses, which takes no survey. One of them costs at least
 * 2n − 1, plus one for each secret that shares a part with an earlier one. Any other guess costs at
 * least 2n, since no secret is found with it.
 */
export function glance(
  { scorer, board }: Space,
  secrets: Indices,
  depth: number,
): Knowledge | undefined {
  const size = secrets.length;
  if (size > MAX_SECRETS_TRIED || depth < 3 || board.guessing === 'custom') return undefined;
  const ratings = scorer.rate(secrets, secrets, MEASURES['most-parts']);
  let shared = Infinity;
  for (let at = 0; at < size; at++) shared = Math.min(shared, ratings[at]!);
  // A single pair costs just that one guess more.
  return { cost: 2 * size - 1 + Math.min(1, shared), exact: shared <= 1 };
}

/** No guess does better than an even split into as many parts as it makes. */
export function estimate(
  { scorer, board }: Space,
  secrets: Indices,
  depth: number,
  lossCost: number,
): Knowledge {
  const size = secrets.length;
  const survey = scorer.survey(secrets);
  let partsIfPossible = 0;
  for (let at = 0; at < size; at++)
    partsIfPossible = Math.max(partsIfPossible, survey.partsOf(secrets[at]!));
  const measure = boundMeasure(survey.most, depth - 1, lossCost);
  const cost =
    size +
    Math.floor(
      Math.min(
        evenSplit(measure, size, survey.most),
        evenSplit(measure, size - 1, partsIfPossible),
      ),
    );
  // A guess that tells all secrets apart reaches 2n. With two guesses left, only the number of parts counts.
  const isReached = (survey.most === size && cost === 2 * size) || depth === 2;
  return { cost, exact: isReached && board.guessing === 'free' };
}

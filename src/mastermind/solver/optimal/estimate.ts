// Bounds that look one guess ahead. They cost one survey, and settle most sets without a search.
import { MEASURES, evenSplit } from '../measure.js';
import type { Indices } from '../scorer.js';
import type { Space } from '../space.js';
import { boundMeasure } from './bounds.js';
import type { Knowledge } from './memo.js';

/** Larger sets seldom hold a secret that tells all the others apart. */
const MAX_SECRETS_TRIED = 12;

/** One secret takes 1 guess, and two take 3, wherever a possible secret may be played. */
export function trivialCost(size: number, depth: number): Knowledge {
  return { cost: size > depth ? Infinity : 2 * size - 1, exact: true };
}

export function estimate({ scorer, board }: Space, secrets: Indices, depth: number): Knowledge {
  const size = secrets.length;
  if (size <= MAX_SECRETS_TRIED && depth >= 3 && board.guessing !== 'custom') {
    // 2n − 1 needs a possible secret that tells all apart. Failing that, 2n is the least, and a
    // possible secret that leaves just one pair reaches it.
    const ratings = scorer.rate(secrets, secrets, MEASURES['most-parts']);
    let pairs = Infinity;
    for (let at = 0; at < size; at++) pairs = Math.min(pairs, ratings[at]!);
    if (pairs <= 1) return { cost: 2 * size - 1 + pairs, exact: true };
  }
  const survey = scorer.survey(secrets);
  let partsIfPossible = 0;
  for (const secret of secrets) partsIfPossible = Math.max(partsIfPossible, survey.partsOf(secret));
  const measure = boundMeasure(survey.most, depth - 1);
  const rest = Math.min(
    evenSplit(measure, size, survey.most),
    evenSplit(measure, size - 1, partsIfPossible),
  );
  return { cost: size + Math.floor(rest), exact: false };
}

// The review in words, for the terminal and the page alike.
import { sum } from '../../core/lists.js';
import type { Wording } from '../../wording/wording.js';
import type { RowReview } from './reviewer.js';

export function describeNarrowing(
  { before, after, estimated }: RowReview,
  wording: Wording,
): string {
  return wording.say(estimated ? 'narrowingEstimated' : 'narrowing', { count: before, after });
}

export function describeChance({ ruledOutBy }: RowReview, wording: Wording): string {
  if (ruledOutBy === undefined) return wording.say('couldHaveWon');
  return ruledOutBy === 'rules'
    ? wording.say('neverTheSecret')
    : wording.say('ruledOutByRow', { row: ruledOutBy });
}

export function describeBest({ best, perfect }: RowReview, wording: Wording): string {
  if (!perfect) return wording.say('bestGuess', { best });
  if (perfect.lost === 0) return wording.say('perfectPlay', { best });
  return wording.say('lostToPerfect', {
    best,
    lost: wording.number(perfect.lost, 3),
    guess: perfect.guess,
  });
}

/** The first row of least skill, among those where another guess would have done better. */
export function weakestRow(review: readonly RowReview[]): number | undefined {
  // Of up to three secrets, trying one is as quick as first telling them apart.
  const couldBeBetter = ({ skill, before, ruledOutBy, perfect }: RowReview): boolean =>
    skill < 100 && perfect?.lost !== 0 && (before > 3 || ruledOutBy !== undefined);
  const [weakest] = review.filter(couldBeBetter).sort((a, b) => a.skill - b.skill);
  return weakest && review.indexOf(weakest);
}

export function skillOf(review: readonly RowReview[]): number {
  return Math.round(sum(review.map(({ skill }) => skill)) / review.length);
}

/** One figure for the round, and one sentence on what to do better. */
export function summariseReview(review: readonly RowReview[], wording: Wording): string {
  const figure = wording.say('roundSkill', { skill: skillOf(review) });
  const weakest = weakestRow(review);
  if (weakest === undefined) return `${figure} ${wording.say('adviceNone')}`;
  const { before, best, ruledOutBy } = review[weakest]!;
  const advice =
    before === 1
      ? 'adviceOnlySecret'
      : typeof ruledOutBy === 'number'
        ? 'adviceRuledOut'
        : 'adviceTellMore';
  return `${figure} ${wording.say(advice, { row: weakest + 1, best, earlier: ruledOutBy ?? '' })}`;
}

export function explainReview(review: readonly RowReview[], wording: Wording): string[] {
  const hasLoss = review.some(({ perfect }) => perfect);
  return [wording.say('reviewKey'), ...(hasLoss ? [wording.say('reviewLossKey')] : [])];
}

export function describeRetry(now: RowReview, before: RowReview, wording: Wording): string {
  const rate = ({ guess, skill, after }: RowReview): string =>
    wording.say('guessRated', { guess, skill, count: after });
  return wording.say('retryCompared', { now: rate(now), before: rate(before) });
}

// The review in words, for the terminal and the page alike.
import type { RowReview } from '../../solver/review.js';
import type { Wording } from '../../wording/wording.js';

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

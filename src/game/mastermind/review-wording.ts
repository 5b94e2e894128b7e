// The review in words, for the terminal and the page alike.
import { counted, grouped } from '../../core/text.js';
import type { RowReview } from '../../solver/review.js';

export function describeNarrowing({ before, after, estimated }: RowReview): string {
  return `${counted(before, 'secret')} before, ${grouped(after)} after${estimated ? ' (estimated)' : ''}.`;
}

export function describeChance({ ruledOutBy }: RowReview): string {
  if (ruledOutBy === undefined) return 'It could have been the secret.';
  return ruledOutBy === 'rules'
    ? 'The rules never make it the secret.'
    : `Row ${ruledOutBy} had ruled it out.`;
}

export function describeBest({ best, perfect }: RowReview): string {
  if (!perfect) return `Best guess: ${best}.`;
  if (perfect.lost === 0) return `Most telling: ${best}. Yours was perfect play.`;
  return `Most telling: ${best}. Lost ${perfect.lost.toFixed(3)} expected guesses to perfect play (${perfect.guess}).`;
}

export const REVIEW_KEY =
  'Skill: what the guess could be expected to tell, out of 100 for the most telling. Luck: 50 is an average reply.';

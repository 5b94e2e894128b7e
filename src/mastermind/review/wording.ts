import { sum } from '../../core/lists.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { RowReview, Verdict } from './reviewer.js';

// The review in words, for the terminal and the page alike.

export const VERDICT_NAMES: Readonly<Record<Verdict, PhraseKey>> = {
  best: 'verdictBest',
  good: 'verdictGood',
  weak: 'verdictWeak',
  wasted: 'verdictWasted',
};

/** Rounded down, so that it is 100 only if nothing was lost. */
export function skillOf(review: readonly RowReview[]): number {
  return Math.floor(sum(review.map(({ skill }) => skill)) / review.length);
}

/** One sentence: which row, what was wrong, and what was better. `best` can stand in for the better guess. */
export function describeLesson(
  review: readonly RowReview[],
  wording: Wording,
  best?: string,
): string {
  const row = review.find(({ weakest }) => weakest);
  if (!row) return wording.say('lessonNone');
  const { before, ruledOutBy, bestCouldWin } = row;
  const values = {
    row: review.indexOf(row) + 1,
    best: best ?? row.best,
    earlier: ruledOutBy ?? '',
  };
  if (before === 1) return wording.say('lessonOnlySecret', values);
  if (ruledOutBy === undefined || !bestCouldWin) return wording.say('lessonToldLittle', values);
  return wording.say(ruledOutBy === 'rules' ? 'lessonNeverSecret' : 'lessonRuledOut', values);
}

/** The counts, the loss and the luck, for whoever asks. */
export function describeFigures(row: RowReview, wording: Wording, best: string = row.best): string {
  const { before, after, estimated, lost, isProved, skill, luck, ruledOutBy } = row;
  const chance =
    ruledOutBy === 'rules' ? 'neverTheSecret' : ruledOutBy ? 'ruledOutByRow' : 'couldHaveWon';
  const loss = { best, lost: wording.number(Math.max(0.01, lost), 2) };
  return [
    wording.say(estimated ? 'narrowingEstimated' : 'narrowing', { count: before, after }),
    wording.say(chance, { row: ruledOutBy ?? '' }),
    ...(lost > 0 ? [wording.say(isProved ? 'lossProved' : 'lossEstimated', loss)] : []),
    `${wording.say('skill')}: ${skill}.`,
    ...(luck === undefined ? [] : [`${wording.say('luck')}: ${luck}.`]),
  ].join(' ');
}

export function describeRetry(now: RowReview, before: RowReview, wording: Wording): string {
  const rate = ({ guess, verdict, skill, after }: RowReview): string =>
    wording.say('guessRated', {
      guess,
      verdict: wording.say(VERDICT_NAMES[verdict]),
      skill,
      count: after,
    });
  return wording.say('retryCompared', { now: rate(now), before: rate(before) });
}

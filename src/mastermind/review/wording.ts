import { sum } from '../../core/lists.js';
import type { PhraseKey } from '../../wording/keys.js';
import type { Wording } from '../../wording/wording.js';
import type { GuessReview, RowReview, Verdict } from './row-review.js';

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

export function isMistake(verdict: Verdict): boolean {
  return verdict === 'weak' || verdict === 'wasted';
}

/** The index of the row that lost most. A mistake comes before a row that is excused. */
export function worstRowOf(review: readonly RowReview[]): number {
  const weight = ({ lost, verdict }: RowReview): number => lost + Number(isMistake(verdict));
  return review.indexOf(review.reduce((worst, row) => (weight(row) > weight(worst) ? row : worst)));
}

/** The round's skill, and the lesson of its worst row. */
export function summariseReview(review: readonly RowReview[], wording: Wording): string {
  const index = worstRowOf(review);
  const row = review[index]!;
  const lesson = isMistake(row.verdict)
    ? wording.say('lesson', { row: index + 1, reason: reasonFor(row, wording) })
    : wording.say('lessonNone');
  return `${wording.say('roundSkill', { skill: skillOf(review) })} ${lesson}`;
}

export interface RowExplanation {
  readonly title: string;
  readonly possible: string;
  /** The played guess, and the best one if that is another. */
  readonly guesses: readonly (GuessReview & {
    readonly name: string;
    /** The figure that decides between the two. */ readonly figure: string;
  })[];
  /** The size that fills a bar, so that the charts share one scale. */
  readonly largest: number;
  /** Why the best was better, the secrets where they are few, and the figures. */
  readonly notes: readonly string[];
}

/** All that is shown of one row. */
export function explainRow(
  review: readonly RowReview[],
  index: number,
  wording: Wording,
): RowExplanation {
  const row = review[index]!;
  const { lost, risk, isProved, before, estimated, played, skill, luck } = row;
  const { secretsBefore, secretsAfter, needed, after } = row;
  const loss = risk ? 'rowLostChance' : isProved ? 'rowLost' : 'rowLostAbout';
  const noLoss = isProved ? 'rowLostNothing' : 'rowLostNothingAbout';
  const shown = (name: PhraseKey, side: 'played' | 'best'): RowExplanation['guesses'][number] => ({
    ...row[side],
    name: wording.say(name),
    figure: risk
      ? wording.say('winsInTime', { count: risk[side], all: before })
      : wording.say(isProved ? 'guessesNeeded' : 'guessesNeededAbout', {
          guesses: wording.number(needed[side], 2),
        }),
  });
  const guesses = [shown('yourRow', 'played'), ...(lost > 0 ? [shown('bestRow', 'best')] : [])];
  const secrets = (secretsBefore ?? secretsAfter)?.join(', ');
  const figures = [
    `${wording.say('skill')}: ${skill}.`,
    luck !== undefined && `${wording.say('luck')}: ${luck}.`,
  ];
  return {
    title: wording.say(lost > 0 ? loss : noLoss, {
      row: index + 1,
      lost: wording.number(Math.max(1, Math.round(100 * lost)) / 100, 2),
    }),
    possible: wording.say(estimated ? 'aboutWerePossible' : 'werePossible', { count: before }),
    guesses,
    largest: Math.max(1, ...guesses.map(({ parts }) => parts[0] ?? 0)),
    notes: [
      describeRuledOut(row, wording),
      lost > 0 && reasonFor(row, wording),
      row.proved,
      secrets
        ? wording.say(secretsBefore ? 'possibleWere' : 'replyLeft', { secrets })
        : played.came !== undefined && !row.proved && wording.say('replyCame', { count: after }),
      figures.filter(Boolean).join(' '),
    ].filter((note) => typeof note === 'string'),
  };
}

function describeRuledOut(
  { ruledOut, played, verdict }: RowReview,
  wording: Wording,
): string | undefined {
  const probe = wording.say(isMistake(verdict) ? 'poorProbe' : 'goodProbe');
  if (!ruledOut) return undefined;
  const { row, reply = '', would = '' } = ruledOut;
  return `${wording.say(reply ? 'ruledOutBy' : 'ruledOutByMarks', { guess: played.text, row, reply, would })} ${probe}`;
}

/** The plainest thing that is true of the best guess and not of the played one. */
function reasonFor({ played, best, before, risk }: RowReview, wording: Wording): string {
  const say = (key: PhraseKey, count: number = 0, other: number = 0): string =>
    wording.say(key, { best: best.text, count, other, all: before });
  const leftBy = ({ parts }: GuessReview): number =>
    Math.round(sum(parts.map((size) => size * size)) / before);
  if (before === 1) return say('reasonOnlySecret');

  if (risk)
    return risk.played === 0 ? say('reasonLastGuess') : say('reasonChance', risk.played, risk.best);
  if (leftBy(played) > leftBy(best) && leftBy(best) > 1)
    return say('reasonLeavesMoreOnAverage', leftBy(played), leftBy(best));
  if (best.couldWin && !played.couldWin) return say('reasonCouldNotWin');
  if (played.parts.length < best.parts.length)
    return say('reasonFewerGroups', played.parts.length, best.parts.length);
  return say('reasonHarder');
}

export function describeRetry(now: RowReview, before: RowReview, wording: Wording): string {
  const rate = ({ played, verdict, skill, after }: RowReview): string =>
    wording.say('guessRated', {
      guess: played.text,
      verdict: wording.say(VERDICT_NAMES[verdict]),
      skill,
      count: after,
    });
  return wording.say('retryCompared', { now: rate(now), before: rate(before) });
}

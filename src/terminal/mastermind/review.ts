import type { RowReview, Verdict } from '../../mastermind/review/reviewer.js';
import { describeLesson, skillOf, VERDICT_NAMES } from '../../mastermind/review/wording.js';
import type { Wording } from '../../wording/wording.js';
import type { Span } from '../grid.js';

const VERDICT_INKS: Readonly<Record<Verdict, string>> = {
  best: '#2fa44f',
  good: '#2f8fa4',
  weak: '#cf7a12',
  wasted: '#d92f35',
};

export function summariseReview(review: readonly RowReview[], wording: Wording): string {
  return `${wording.say('roundSkill', { skill: skillOf(review) })} ${describeLesson(review, wording)}`;
}

/** Stands beside a row's marks, in place of its reply in words. */
export function verdictSpan({ verdict, weakest }: RowReview, wording: Wording): Span {
  const name = wording.say(VERDICT_NAMES[verdict]);
  return [weakest ? `${name} ◄` : name, { ink: VERDICT_INKS[verdict], bold: true }];
}

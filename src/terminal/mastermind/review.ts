import type { MastermindView } from '../../mastermind/game/view.js';
import type { RowReview } from '../../mastermind/review/reviewer.js';
import {
  describeBest,
  describeChance,
  describeNarrowing,
  explainReview,
  summariseReview,
  weakestRow,
} from '../../mastermind/review/wording.js';
import { isRetry } from '../../session/standing.js';
import type { Wording } from '../../wording/wording.js';
import type { Size, Span } from '../grid.js';
import { widthOf } from '../layout.js';

export function describeRows(review: readonly RowReview[], wording: Wording): string[] {
  return review.flatMap((row, index) => [
    wording.say(row.luck === undefined ? 'rowSkill' : 'rowSkillAndLuck', {
      row: index + 1,
      guess: row.guess,
      skill: row.skill,
      luck: row.luck ?? 0,
    }),
    `  ${describeNarrowing(row, wording)} ${describeChance(row, wording)}`,
    `  ${describeBest(row, wording)}`,
  ]);
}

export function tellReview(view: MastermindView, hasBoard: boolean, wording: Wording): string[] {
  const { review = [] } = view;
  return [
    summariseReview(review, wording),
    ...(hasBoard
      ? []
      : [...describeRows(review, wording), explainReview(review, wording).join(' ')]),
    wording.say(isRetry(view) ? 'typeBack' : 'typeRetry'),
  ];
}

/** What the review says of a row, to stand in place of its reply in words. */
export function verdictLines(
  { review }: MastermindView,
  index: number,
  room: Size,
  wording: Wording,
): Span[][] | undefined {
  const row = review?.[index];
  if (!row) return undefined;
  const weakest = weakestRow(review) === index ? ' ◄' : '';
  const text = `${wording.say('skill')} ${row.skill}`;
  return [
    [
      [
        (widthOf(text + weakest) <= room.columns ? text : row.skill) + weakest,
        { bold: weakest !== '' },
      ],
    ],
  ];
}

/** The review talks about its weakest row. */
export function rowToKeepInSight({ review }: MastermindView): number | undefined {
  return review && weakestRow(review);
}

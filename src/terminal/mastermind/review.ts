import {
  describeBest,
  describeChance,
  describeNarrowing,
} from '../../game/mastermind/review-wording.js';
import type { RowReview } from '../../solver/review.js';
import type { Wording } from '../../wording/wording.js';

export function describeReview(review: readonly RowReview[], wording: Wording): string[] {
  const rows = review.flatMap((row, index) => [
    wording.say(row.luck === undefined ? 'rowSkill' : 'rowSkillAndLuck', {
      row: index + 1,
      guess: row.guess,
      skill: row.skill,
      luck: row.luck ?? 0,
    }),
    `  ${describeNarrowing(row, wording)} ${describeChance(row, wording)}`,
    `  ${describeBest(row, wording)}`,
  ]);
  return [...rows, wording.say('reviewKey')];
}

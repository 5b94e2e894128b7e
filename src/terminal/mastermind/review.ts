import {
  REVIEW_KEY,
  describeBest,
  describeChance,
  describeNarrowing,
} from '../../game/mastermind/review-wording.js';
import type { RowReview } from '../../solver/review.js';

export function describeReview(review: readonly RowReview[]): string[] {
  const rows = review.flatMap((row, index) => [
    `Row ${index + 1}, ${row.guess}: skill ${row.skill}${row.luck === undefined ? '' : `, luck ${row.luck}`}.`,
    `  ${describeNarrowing(row)} ${describeChance(row)}`,
    `  ${describeBest(row)}`,
  ]);
  return [...rows, REVIEW_KEY];
}

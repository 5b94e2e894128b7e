import { expect, test } from '@jest/globals';
import { mastermindWith } from '../../support/game.js';
import { allCodes, naiveCounts, naiveOptimum } from '../../support/naive.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

test('a review comes after the round, and explains each row', async () => {
  const table = await mastermindWith('RBYY');
  await table.guess('RRGG', 'GGGG');
  expect((await table.act('review')).ok).toBe(false);
  await table.guess('RBYY');
  await table.act('review');
  expect(table.view.review).toMatchObject([
    // The best openings total 5625 guesses, and 1-1-2-2 totals 5702.
    {
      before: 1296,
      after: 256,
      best: 'RGBY',
      skill: 94,
      luck: 30,
      perfect: { guess: 'RRGB', lost: 77 / 1296 },
    },
    { before: 256, after: 128, ruledOutBy: 1 },
    { before: 128, after: 1, ruledOutBy: undefined, luck: 100 },
  ]);
});

test('the guesses lost against perfect play match an exhaustive search', async () => {
  const codes = allCodes(2, 4);
  const total = (opening) =>
    naiveOptimum(
      { score: naiveCounts, guesses: (rows) => (opening && rows.length === 0 ? [opening] : codes) },
      codes,
    );
  const table = await mastermindWith('BY', { pegs: 2, colours: 4 });
  await table.guess('RR', 'BY');
  await table.act('review');
  expect(total([0, 0])).toBeGreaterThan(total());
  expect(table.view.review[0].perfect.lost).toBeCloseTo((total([0, 0]) - total()) / 16, 9);
});

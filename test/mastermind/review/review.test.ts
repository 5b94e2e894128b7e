import { expect, test } from '@jest/globals';
import { ENGLISH } from '../../../src/config/catalogues.js';
import { explainRow, worstRowOf } from '../../../src/mastermind/review/wording.js';
import { drawing, mastermindWith } from '../../support/game.js';
import { allCodes, naiveCounts, naiveOptimum } from '../../support/naive.js';
import { converse } from '../../support/terminal.js';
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
      best: { text: 'RRGB', parts: [276, 230, 222, 182, 105, 84, 81, 44, 40, 20, 5, 4, 2] },
      skill: 94,
      verdict: 'good',
      luck: 30,
      lost: expect.closeTo(77 / 1296, 10),
      isProved: true,
    },
    { before: 256, after: 128, played: { couldWin: false } },
    { before: 128, after: 1, played: { couldWin: true }, luck: 100 },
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
  expect(table.view.review[0].lost).toBeCloseTo((total([0, 0]) - total()) / 16, 9);
});

async function reviewOf(rows, settings) {
  const table = await mastermindWith(rows.split(' ').at(-1), settings);
  await table.guess(...rows.split(' '));
  await table.act('review');
  return table.view.review;
}

test.each([
  ['RROY OOBP GOGO POPG BGBO OBGB', 3, 'weak'],
  ['RYRB BPRY ORYB GGGG YRGB', 3, 'wasted'],
])('in %s, the row that lost most is the weakest', async (rows, index, verdict) => {
  const review = await reviewOf(rows);
  expect(worstRowOf(review)).toBe(index);
  expect(review[index].verdict).toBe(verdict);
});

test('neither a winning guess nor a hint is blamed, whatever it lost', async () => {
  const [winner] = await reviewOf('RRRR');
  const [hint] = await reviewOf('RRRR GGBY', { players: { strategy: 'first-consistent' } });
  const [unadvised] = await reviewOf('RRRR GGBY');
  expect(unadvised).toMatchObject({ verdict: 'wasted' });
  for (const row of [winner, hint])
    expect(row).toMatchObject({ verdict: 'good', lost: unadvised.lost });
});

test('a guess that tells nothing loses a whole guess, where the loss is estimated too', async () => {
  const review = await reviewOf('RRGBY RRGBY RGBYO', { pegs: 5 });
  expect(review[1]).toMatchObject({ lost: 1, skill: 0, verdict: 'wasted', isProved: false });
});

test('a retry compares each new guess in that row with the one first played', async () => {
  const table = await mastermindWith('YRGB');
  await table.guess('RYRB', 'BPRY', 'ORYB', 'GGGG', 'YRGB');
  await table.game.act({ type: 'retry', row: 4 });
  const before = 'Before: GGGG, wasted, skill 50, 1 left.';
  expect((await table.guess('PPPP')).value).toContain(before);
  await table.act('undo');
  expect((await table.guess('YRGB')).value).toBe(`Now: YRGB, best, skill 100, 1 left. ${before}`);
});

test('the plain review says of each row what the board shows, and gives one lesson', async () => {
  const overrides = { implementations: drawing('BRYB') };
  const { stdout } = await converse(['RRGG', 'BBYY', 'OOPP', '/giveup', '/review'], { overrides });
  expect(stdout).toContain(
    [
      'Row 3, OOPP: No pegs (wasted)',
      '  Row 3 lost 1.00 guesses. 8 secrets were possible.',
      '  Yours: OOPP, 3.13 guesses on average. Best: RBBY, 2.13 guesses on average.',
    ].join('\n'),
  );
  expect(stdout).toMatch(/Row 3: RBBY could have won at once|Row 3: Your row sorts/);
});

test('the skill and the loss that is shown agree', async () => {
  const review = await reviewOf('RROY OOBP GOGO POPG BGBO OBGB');
  for (const [index, { skill }] of review.entries()) {
    const [, lost = 0] = /lost (\d\.\d\d)/.exec(explainRow(review, index, ENGLISH).title) ?? [];
    expect(skill).toBe(Math.max(0, 100 - Math.round(100 * lost)));
  }
});

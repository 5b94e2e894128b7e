import { expect, test } from '@jest/globals';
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
      best: 'RRGB',
      skill: 94,
      verdict: 'good',
      luck: 30,
      lost: 77 / 1296,
      isProved: true,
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
  expect(review.filter(({ weakest }) => weakest)).toEqual([review[index]]);
  expect(review[index].verdict).toBe(verdict);
});

test('neither a winning guess nor a hint is blamed, whatever it lost', async () => {
  const [winner] = await reviewOf('RRRR');
  const [hint] = await reviewOf('RRRR GGBY', { players: { strategy: 'first-consistent' } });
  const [unadvised] = await reviewOf('RRRR GGBY');
  expect(unadvised).toMatchObject({ verdict: 'wasted', weakest: true });
  for (const row of [winner, hint])
    expect(row).toMatchObject({ verdict: 'good', weakest: false, lost: unadvised.lost });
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

test('the plain review has a verdict for each row and one lesson, and /board has the figures', async () => {
  const overrides = { implementations: drawing('YRGB') };
  const { stdout } = await converse(['RYRB', 'BPRY', 'ORYB', 'GGGG', 'YRGB', '/review', '/board'], {
    overrides,
  });
  const [review, figures] = stdout.replaceAll('\n', ' ').split('/board gives the figures.');
  expect(review).toContain('Row 4, GGGG: Black (wasted)');
  expect(review).toContain(
    'Row 4 could not win, as it does not fit the reply to row 1: YRGB was better.',
  );
  expect(review).not.toContain('Luck');
  expect(figures).toContain('YRGB needs 0.50 fewer guesses');
});

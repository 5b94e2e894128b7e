import { expect, test } from '@jest/globals';
import { containerFor, drawing, mastermindWith, startGame } from '../../support/game.js';

test('a win shows the secret, which no earlier view held', async () => {
  const table = await mastermindWith('PPOG');
  await table.guess('RGBY');
  expect(JSON.stringify(table.view)).not.toMatch(/PPOG|5,5,4,1/);
  await table.guess('PPOG');
  expect(table.view).toMatchObject({
    phase: 'over',
    secret: { text: 'PPOG' },
    ending: { won: true },
    tally: { played: 1, won: 1, lost: 0 },
  });
});

test('the last guess can still win, and one more miss loses', async () => {
  const table = await mastermindWith('RGBY', { guesses: 2 });
  await table.guess('RRRR', 'RGBY');
  await table.act('new');
  await table.guess('RRRR', 'RRRR');
  expect(table.view.ending.verdict).toContain('The secret was RGBY');
  expect(table.view.tally).toEqual({ played: 2, won: 1, lost: 1 });
});

test.each([
  ['RGB', 'needs 4 pegs, and that has 3'],
  ['', 'needs 4 pegs, and that has none'],
  ['RGBX', '"X" is not one of the colours'],
  ['RRGB', 'Red repeats'],
  [[0, 1, 2, 6], 'Peg 4 is not in the palette'],
])('the guess %j is refused and costs no turn', async (guess, reason) => {
  const table = await mastermindWith('RRRR', { repeats: false });
  expect((await table.guess(guess)).error).toContain(reason);
  expect(table.view.rows).toEqual([]);
});

test('a repeated digit is named', async () => {
  const table = await startGame(await containerFor({}, 'bulls-and-cows'));
  expect((await table.guess('1123')).error).toMatch(/^1 repeats/);
});

test('the same guess twice costs a turn, and strict checking refuses it', async () => {
  const standard = await mastermindWith('RGBY');
  await standard.guess('RROO', 'RROO');
  expect(standard.view.rows).toHaveLength(2);

  const strict = await mastermindWith('RGBY', { implementations: { errorChecker: 'strict' } });
  expect((await strict.guess('RROO', 'RROO')).error).toContain('row 1');
  expect((await strict.guess('RPPP', 'RPBB')).error).toContain('row 2');
  expect(strict.view.rows).toHaveLength(2);
});

test.each([
  [{ implementations: drawing('RGRG') }, 'RGRG'],
  [{ repeats: 'guesses-only', implementations: drawing('RRGG') }, 'RGYO'],
  [{ exclude: ['RRRR'], implementations: drawing('RRRR', 'GGGG') }, 'GGGG'],
  [
    {
      colours: 10,
      leadingZero: false,
      implementations: { peg: 'digit', randomGenerator: 'NotSoRandom' },
    },
    '4567',
  ],
])('secrets are drawn peg by peg, and again if illegal: %j', async (settings, secret) => {
  const table = await startGame(await containerFor({ ...settings, showSecret: true }));
  expect(table.view.secret.text).toBe(secret);
});

test('a generator that never gives a legal secret is an error', async () => {
  await expect(mastermindWith('RRRR', { exclude: ['RRRR'] })).rejects.toThrow('no legal secret');
});

test('an excluded code, and repeats under guesses-only, stay legal guesses', async () => {
  const table = await mastermindWith('RRRR', { exclude: ['GGGG'], repeats: 'guesses-only' });
  expect((await table.guess('GGGG')).ok).toBe(true);
});

test.each(['new', 'giveup'])('%s is a loss only after a guess', async (action) => {
  const table = await mastermindWith('RGBY');
  await table.act(action);
  expect(table.view.tally.played).toBe(0);
  await table.act('new');
  await table.guess('RRRR');
  await table.act('undo');
  await table.act(action);
  expect(table.view.tally).toEqual({ played: 1, won: 0, lost: 1 });
});

test('quitting is no loss', async () => {
  const table = await mastermindWith('RGBY');
  await table.guess('RRRR');
  await table.act('quit');
  expect(table.view).toMatchObject({ phase: 'finished', tally: { played: 0 }, secret: undefined });
});

test('the instructions follow the rules in force', async () => {
  const table = await mastermindWith('RRRR', {
    pegs: 3,
    guesses: 7,
    repeats: false,
    exclude: ['BGR'],
  });
  expect(table.view.table.instructions).toEqual([
    'Find the secret row of 3 pegs within 7 guesses.',
    'No colour may appear twice. The secret is never BGR.',
    'Black: right colour, right place.',
    'White: right colour, wrong place.',
    'The order of the marks means nothing.',
  ]);
});

test('a second action is refused while the first is being played', async () => {
  const table = await mastermindWith('RGBY');
  const results = await Promise.all([table.guess('RRRR'), table.guess('RRRR')]);
  expect(results.map(({ ok }) => ok)).toEqual([true, false]);
  expect(table.view.rows).toHaveLength(1);
});

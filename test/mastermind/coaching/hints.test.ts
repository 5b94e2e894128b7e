import { expect, test } from '@jest/globals';
import { containerFor, mastermindWith, startGame } from '../../support/game.js';

test('a hint gives a guess, how many secrets remain and how many at most after it', async () => {
  const table = await mastermindWith('RGBY');
  expect((await table.act('hint')).value).toContain(
    'Try RRGB. 1,296 secrets remain, and at most 276',
  );
});

test('a hint follows a strategy that the user has set', async () => {
  const table = await mastermindWith('RGBY', { players: { strategy: 'knuth' } });
  expect((await table.act('hint')).value).toContain('Try RRGG.');
});

test('a hint depends on the replies and not on the secret', async () => {
  const hints = [];
  for (const secret of ['RBBB', 'OPOG']) {
    const table = await mastermindWith(secret);
    await table.guess('RRGG');
    hints.push((await table.act('hint')).value);
  }
  expect(hints[0]).toContain('Try RBBY. 256 secrets');
  expect(hints[1]).toBe(hints[0]);
});

test.each(['hint', 'undo'])('%s marks the round as assisted', async (help) => {
  const table = await startGame(await containerFor({ pegs: 5, exclude: ['RRRRR'] }));
  await table.guess('RRRRR');
  expect(table.view.assisted).toBe(false);
  await table.act(help);
  expect(table.view.assisted).toBe(true);
  expect(table.view.rows).toHaveLength(help === 'undo' ? 0 : 1);
});

test('hints on a sampled board leave later secrets as they were, and label estimates', async () => {
  const randomGenerator = { use: 'seeded', seed: 'x' };
  const settings = { pegs: 7, colours: 8, showSecret: true, implementations: { randomGenerator } };
  const [helped, alone] = [
    await startGame(await containerFor(settings)),
    await startGame(await containerFor(settings)),
  ];
  await helped.guess('RRGGBBY');
  expect((await helped.act('hint')).value).toMatch(/About [\d,]+ secrets.*best of a sample/);
  await helped.act('new');
  await alone.act('new');
  expect(helped.view.secret).toEqual(alone.view.secret);
});

test('past its reach the solver says so, and the game goes on', async () => {
  const table = await mastermindWith('RG', { pegs: 20, colours: 26 });
  expect((await table.act('hint')).error).toContain('too large for the solver');
  await table.guess('RG'.repeat(10));
  expect(table.view.ending.won).toBe(true);
});

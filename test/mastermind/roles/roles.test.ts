import { describe, expect, test } from '@jest/globals';
import { allCodes, naiveCounts } from '../../support/naive.js';
import { codeOf, containerFor, mastermindWith, startGame } from '../../support/game.js';
import { withCountedTime } from '../../support/time.js';

withCountedTime();

const seated = async (players, settings = {}) =>
  startGame(await containerFor({ ...settings, players }));

test.each(['first-consistent', 'knuth', 'most-parts', 'expected-size', 'entropy', 'optimal'])(
  'the computer breaks a typed secret with %s',
  async (strategy) => {
    const table = await seated({ maker: 'human', breaker: 'computer', strategy }, { pegs: 3 });
    await table.act('secret', 'POG');
    await table.watch();
    expect(table.view.ending.won).toBe(true);
    expect(table.view.rows.at(-1).text).toBe('POG');
  },
);

describe('a secret kept in the head', () => {
  async function inHead(strategy, ...replies) {
    const table = await seated({ maker: 'human', breaker: 'computer', strategy });
    let result = await table.act('secret', '');
    for (const reply of replies) {
      await table.watch();
      result = await table.act('score', reply);
    }
    return { table, result };
  }

  test('is found from honest replies', async () => {
    const { table } = await inHead('knuth');
    while (!table.view.ending) {
      await table.watch();
      await table.act('score', naiveCounts(codeOf('OYPO'), table.view.pending.code));
    }
    expect(table.view.secret.text).toBe('OYPO');
  });

  test('an impossible reply names only its own row, and can be given again', async () => {
    const { table, result } = await inHead('knuth', '1,0', '3,1');
    expect(result.error).toMatch(/^No secret fits row 2\./);
    expect((await table.act('score', '1,0')).ok).toBe(true);
  });

  test('clashing replies are named, and an earlier one can be corrected', async () => {
    const { table, result } = await inHead('first-consistent', '3,0', '0,0');
    expect(result.error).toContain('row 1 and row 2 together');
    await table.game.act({ type: 'fix', row: 1, input: '0,0' });
    await table.watch();
    expect(table.view.pending.text).toBe('GGGG');
  });

  test('giving the secret points at the mis-scored row', async () => {
    const { table } = await inHead('first-consistent', '3,0', '0,0');
    expect((await table.act('secret', 'BBBB')).value).toContain('row 1: RRRR scores 0,0, not 3,0');
    await table.watch();
    expect(table.view.ending.won).toBe(true);
  });
});

test("between two people the maker's secret is checked, and then in no view", async () => {
  const table = await seated({ maker: 'human' }, { exclude: ['GGGG'] });
  expect((await table.act('secret', '')).ok).toBe(false);
  expect((await table.act('secret', 'GGGG')).error).toContain('exclude');
  await table.act('secret', 'PPOG');
  expect(table.view.phase).toBe('guess');
  expect(JSON.stringify(table.view)).not.toMatch(/PPOG|5,5,4,1/);
});

test('alternating swaps roles, and the maker scores each guess and one more if the code holds', async () => {
  const table = await mastermindWith('RGBY', { guesses: 3, players: { alternate: true } });
  await table.guess('RRRR', 'RGBY');
  await table.act('new');
  expect(table.view.seats).toEqual({ maker: 'human', breaker: 'computer' });
  await table.act('secret', 'PPPO');
  await table.watch();
  expect(table.view.ending.won).toBe(false);
  expect(table.view.match).toEqual([
    { name: 'Computer', points: 2 },
    { name: 'You', points: 4 },
  ]);
});

describe('the adversary', () => {
  test('keeps the most secrets alive, and reveals one that fits all it said', async () => {
    const table = await seated(
      { maker: 'adversary' },
      { guesses: 3, implementations: { feedback: 'tally' } },
    );
    let alive = allCodes(4, 6);
    for (const guess of ['RRGG', 'BBYY', 'RGBO']) {
      await table.guess(guess);
      const replies = alive.map((secret) => naiveCounts(secret, codeOf(guess)));
      const most = Math.max(
        ...[...new Set(replies)].map((one) => replies.filter((other) => other === one).length),
      );
      const given = table.view.rows.at(-1).reply.match(/\d/g).join(',');
      alive = alive.filter((_, at) => replies[at] === given);
      expect(alive).toHaveLength(most);
    }
    expect(alive).toContainEqual(table.view.secret.code);
  });

  test("holds Knuth's strategy to five guesses, the same each time, with no luck", async () => {
    const table = await seated({ maker: 'adversary', breaker: 'computer' });
    await table.watch();
    const { rows } = table.view;
    await table.act('new');
    await table.watch();
    await table.act('review');
    expect(rows).toHaveLength(5);
    expect(table.view.rows).toEqual(rows);
    expect(table.view.review.map(({ luck }) => luck)).toEqual(Array(5).fill(undefined));
  });
});

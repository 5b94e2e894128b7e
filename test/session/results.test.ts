import { expect, test } from '@jest/globals';
import { tempFolder } from '../support/files.js';
import { mastermindWith } from '../support/game.js';
import { roundsIn, savesIn } from '../support/records.js';
import { NOON, converse } from '../support/terminal.js';

const YOU_MAKE = { players: { maker: 'human', breaker: 'computer' } };

test("when the computer breaks your code you have lost, and the API's tally is still the breaker's", async () => {
  const table = await mastermindWith('RRRR', YOU_MAKE);
  await table.act('secret', 'RRGG');
  await table.watch();
  expect(table.view).toMatchObject({
    ending: { won: true, result: 'lost', headline: 'You lose' },
    tally: { won: 1, lost: 0 },
    standing: 'Won 0, lost 1',
  });
  expect((await converse(['RRGG'], { overrides: YOU_MAKE })).stdout).toContain('Won: 0\nLost: 1');
});

test('two people are named, in turn and in the result', async () => {
  const { stdout } = await converse(['RGBY', 'RGBY'], {
    overrides: { players: { maker: 'human' } },
  });
  expect(stdout).toMatch(
    /Player 1, type[^]*Player 2: Guess 1[^]*Player 2 broke the code in 1 guess/,
  );
  expect(stdout).not.toContain('You win');
});

test('a refused secret gives the watching player no peg', async () => {
  const table = await mastermindWith('RGBY', { repeats: false, players: { maker: 'human' } });
  expect((await table.act('secret', 'OORG')).error).toBe(
    'The rules exclude that secret. No colour may appear twice.',
  );
});

test('a maker who gives up scores only the guesses made', async () => {
  const table = await mastermindWith('RGBY', { players: { ...YOU_MAKE.players, alternate: true } });
  await table.act('secret', 'PPOY');
  await table.act('step');
  await table.act('giveup');
  expect(table.view).toMatchObject({
    match: [{ name: 'You', points: 1 }, { points: 0 }],
    ending: { headline: 'You: +1 point' },
  });
});

test('giving up before any guess is one message, and no loss', async () => {
  const table = await mastermindWith('RGBY');
  expect((await table.act('giveup')).value).toBe('');
  expect(table.view.ending.verdict).toContain('does not count');
  expect(table.view.ending.result).toBeUndefined();
});

test('declining to play again ends a match, and leaving keeps it', async () => {
  const overrides = { players: { maker: 'human', alternate: true } };
  const home = tempFolder();
  expect((await converse(['RGBY', 'RGBY', '/quit'], { home, overrides })).stdout).toContain(
    'The match is saved',
  );
  expect((await converse(['RGBY', 'RRRR', 'RGBY', 'n'], { home, resume: true })).stdout).toContain(
    'Player 1: 1, Player 2: 2. Winner: Player 2',
  );
  expect(savesIn(home)).toEqual([]);
});

test('a clock that steps back takes no time away', async () => {
  const home = tempFolder();
  let [now, reads] = [NOON, 0];
  const time = () => (now += ++reads === 6 ? -3_600_000 : 1000);
  await converse(['RGBY', 'RRRR', 'GGGG', 'RGBY'], {
    home,
    time,
    overrides: { players: { maker: 'human' } },
  });
  expect(roundsIn(home)[0].ms).toBeGreaterThanOrEqual(2000);
});

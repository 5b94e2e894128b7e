import { mkdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { dailyChoice } from '../../src/session/choice.js';
import { warningOnEnding } from '../../src/session/leaving.js';
import { tempFolder } from '../support/files.js';
import { drawing } from '../support/game.js';
import { playerAt } from '../support/player.js';
import { roundsIn } from '../support/records.js';
import { converse } from '../support/terminal.js';

const RGBY = { implementations: drawing('RGBY') };
const matchOf = (players = {}) => ({ ...RGBY, players: { alternate: true, ...players } });

test('in a match, the breaker takes no guess back and sets no secret', async () => {
  const lines = ['OOOO', 'PPPP', 'BBBB', '/undo', '/undo', '/undo', '/custom', 'RGBY'];
  const { stdout } = await converse(lines, { overrides: matchOf() });
  expect(stdout.match(/not allowed in a match/g)).toHaveLength(4);
  expect(stdout).toContain('Computer: 4, You: 0');
});

test('a final score stays, and is the one result that is shown', async () => {
  const player = await playerAt(tempFolder(), { overrides: matchOf() });
  for (const [type, input] of [
    ['guess', 'OOOO'],
    ['giveup'],
    ['new'],
    ['secret', ''],
    ['step'],
    ['giveup'],
    ['endMatch'],
  ])
    await player.act(type, input);
  const { score, ending } = player.view;
  expect(ending).toMatchObject({
    result: 'lost',
    headline: 'Winner: Computer.',
    verdict: 'Match score. Computer: 11, You: 0.',
  });
  expect(await player.act('secret', 'PPPP')).toEqual({
    ok: false,
    error: expect.stringContaining('final'),
  });
  expect(player.view.score).toEqual(score);
});

test('a match of two people ends with its score alone', async () => {
  const { stdout } = await converse(['RGBY', 'RRRR', 'RGBY', 'y', 'OOPP', 'OOPP', 'n'], {
    overrides: matchOf({ maker: 'human' }),
  });
  expect(stdout).toMatch(/Match score.*Winner: Player 1.\n$/);
});

test('a daily secret is shared by its date, also from a retry and from the history', async () => {
  const home = tempFolder();
  const player = await playerAt(home, { preset: 'super', choice: dailyChoice({}) });
  const invitation = {
    ok: true,
    value: expect.stringMatching(/: mastermind --preset super --daily --date 2030-06-01$/),
  };
  await player.act('guess', 'RRRRR');
  await player.act('giveup');
  expect(await player.act('share')).toEqual(invitation);
  await player.app.act({ type: 'retry', row: 1 });
  await player.act('giveup');
  expect(await player.act('share')).toEqual(invitation);
  await player.start('mastermind', { past: roundsIn(home)[0].id });
  expect(await player.act('share')).toEqual(invitation);
});

test('a second try at the daily that is given up before a guess is no loss', async () => {
  const home = tempFolder();
  await converse(['/giveup'], { home, daily: true });
  const player = await playerAt(home, { choice: dailyChoice({}) });
  expect(warningOnEnding(player.view, 'giveup')).toBeUndefined();
  await player.act('giveup');
  expect(roundsIn(home)).toHaveLength(1);
});

test('/custom after a round asks for the secret at once', async () => {
  const { stdout } = await converse(['RGBY', '/custom', 'OOPP', 'OOPP'], { overrides: RGBY });
  expect(stdout).toMatch(/it stays hidden[^]*broke the code in 1 guess/);
});

test.each([
  ['mastermind', 'share', 'once it is over'],
  ['hangman', 'review', 'Only a round of Mastermind'],
  ['mastermind', 'back', 'nothing to go back to'],
])('in %s, %s gives the true reason', async (game, type, reason) => {
  const player = await playerAt(tempFolder(), { game });
  expect((await player.act(type)).error).toContain(reason);
});

test('only rounds with a move wait', async () => {
  const player = await playerAt(tempFolder());
  await player.act('guess', 'RRGG');
  for (let pegs = 2; pegs < 5; pegs++) {
    await player.start('mastermind', { pegs });
    await player.act('cross', 'R');
  }
  expect(player.waiting()).toEqual([
    {
      id: expect.any(String),
      description: expect.stringContaining('1 move'),
      mayBeDiscarded: true,
    },
  ]);
});

test('a round that was given up, and could not be logged, is only logged later', async () => {
  const home = tempFolder();
  const player = await playerAt(home);
  await player.act('guess', 'RRGG');
  mkdirSync(join(home, 'rounds.jsonl'));
  await player.act('giveup');
  rmdirSync(join(home, 'rounds.jsonl'));
  await player.restart();
  expect(await player.resume()).toEqual({ ok: true, value: undefined });
  expect(roundsIn(home)).toMatchObject([{ won: false, guesses: 1 }]);
});

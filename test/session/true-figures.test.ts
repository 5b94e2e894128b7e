import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { warningOnEnding } from '../../src/session/leaving.js';
import { RoundLog } from '../../src/store/round-log.js';
import { command, commandJson } from '../support/cli.js';
import { tempFolder } from '../support/files.js';
import { drawing, fairly } from '../support/game.js';
import { playerAt } from '../support/player.js';
import { roundsIn, savesIn, statisticsIn } from '../support/records.js';
import { NOON, converse } from '../support/terminal.js';

const MATCH = { players: { alternate: true }, implementations: drawing('RGBY') };

test('the average, the histogram and the chart take only what one person earned', async () => {
  const home = tempFolder();
  const rebind = fairly('RGBY');
  await converse(['RRGG', 'RGBB', 'RGBY', 'y', '/hint', 'RGBY'], { home, rebind });
  await converse(['OOPP', 'OOPP'], { home, overrides: { players: { maker: 'human' } } });
  expect(statisticsIn(home).mastermind.byRules[0]).toMatchObject({
    played: 2,
    won: 2,
    average: 3,
    histogram: [0, 0, 1],
  });
  expect((await (await playerAt(home)).app.records.report()).skills).toHaveLength(1);
});

test.each([
  ['mastermind', 'hint'],
  ['mastermind', 'count'],
  ['hangman', 'hint'],
])(
  'in a match of %s there is no %s, and giving up at once costs the limit plus one',
  async (game, type) => {
    const player = await playerAt(tempFolder(), { game, overrides: MATCH });
    expect((await player.act(type)).error).toContain('not allowed in a match');
    expect(warningOnEnding(player.view, 'giveup')).toBe('roundWillCountAsLost');
    await player.act('giveup');
    expect(player.view.score.points).toEqual([game === 'hangman' ? 7 : 11, 0]);
  },
);

test('only whole pairs of rounds decide a match, also after a resume', async () => {
  const home = tempFolder();
  const overrides = { players: { maker: 'human', alternate: true } };
  const first = await converse(
    ['RGBY', 'RGBY', 'y', 'OOPP', 'RRRR', 'OOPP', 'y', 'RGBY', '/giveup'],
    { home, overrides },
  );
  expect(first.stdout).toMatch(/Player 1: 12, Player 2: 2.\nOne side has had a turn more/);
  const player = await playerAt(home);
  await player.resume();
  expect(warningOnEnding(player.view, 'endMatch')).toBe('matchWillEndUnpaired');
  await player.act('endMatch');
  expect(player.view).toMatchObject({
    standing: 'Player 1: 1, Player 2: 2',
    ending: { headline: 'Winner: Player 2.' },
  });
});

test('a round of a match tells its points, and is neither won nor lost', async () => {
  const { stdout } = await converse(['RRGG', 'RGBY', 'y', 'OOPP', 'n'], { overrides: MATCH });
  expect(stdout).toMatch(/Computer: \+2 points[^]*You: \+\d points/);
  expect(stdout).not.toMatch(/you (win|lose)/i);
});

test.each([
  ['--pegs 5', 'mastermind'],
  ['--preset bulls-and-cows --guesses 7', 'mastermind'],
  ['--preset words --guesses 8', 'mastermind'],
  ['hangman --misses 9 --category animals', 'hangman'],
])('the command for a daily of %s opens the same puzzle, also on the page', async (args, game) => {
  const homes = [tempFolder(), tempFolder(), tempFolder()];
  const input = game === 'hangman' ? ['/giveup', 'n', '/share'] : ['/giveup', '/share'];
  const [, shared] = /with: mastermind (.*)/.exec(
    (await command(`${args} --daily`, { home: homes[0], input })).stdout,
  );
  await command(shared, { home: homes[1], input });
  await (
    await playerAt(homes[2], { game, choice: { challenge: `Play: mastermind ${shared}` } })
  ).act('giveup');
  const [mine, ...others] = homes.map((home) =>
    roundsIn(home).map(({ rules, secret }) => [rules, secret]),
  );
  expect(others).toEqual([mine, mine]);
});

test('--no-save opens no saved round', async () => {
  const home = tempFolder();
  await command('--daily', { home, input: ['RRGG'] });
  const { stdout, stderr } = await command('--resume --no-save', { home, input: ['/giveup'] });
  expect([stdout, stderr]).toEqual(['', expect.stringContaining('Saving is turned off')]);
});

test('a match that ended while the log could not be written does not come back', async () => {
  const home = tempFolder();
  mkdirSync(join(home, 'rounds.jsonl'));
  await converse(['RRGG', 'RGBY', 'n'], { home, overrides: MATCH });
  rmdirSync(join(home, 'rounds.jsonl'));
  expect((await converse([], { home, resume: true })).stdout).not.toContain('Computer: 2');
  expect([roundsIn(home).length, savesIn(home)]).toEqual([1, []]);
});

test('a listing reads the log once, and a save whose round is logged goes', async () => {
  const home = tempFolder();
  await converse(['RRGG'], { home });
  const text = readFileSync(savesIn(home)[0], 'utf8');
  await converse(['/giveup'], { home, resume: true });
  const other = (id) => JSON.stringify({ ...JSON.parse(text), id });
  [text, other('b'), other('c')].forEach((save, at) =>
    writeFileSync(join(home, `saves/mastermind-${at}.4194303.json`), save),
  );
  const player = await playerAt(home);
  const reads = ['findAll', 'read'].map((method) => jest.spyOn(RoundLog.prototype, method));
  expect(player.waiting()).toHaveLength(2);
  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([1, 0]);
  expect(savesIn(home)).toHaveLength(2);
});

test('a round is read back whose Clock gave fractions', async () => {
  const home = tempFolder();
  await converse(['RRGG', '/giveup'], { home, time: NOON + 0.5 });
  expect(await commandJson('stats', { home })).toMatchObject({ mastermind: { played: 1 } });
});

test('solve plays a possible secret on the last guess', async () => {
  const { guess, secrets } = await commandJson(
    'solve --preset words fuzzy=..... vivid=..... gumbo=..... nylon=..... catch=.x...',
  );
  expect(secrets.length).toBeGreaterThan(2);
  expect(secrets).toContain(guess);
});

import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Clock, Game, HangmanGame, createContainer, loadConfig } from '../../src/index.js';
import { packageFile, tempFolder } from '../support/files.js';
import { roundsIn, savesIn, statisticsIn } from '../support/records.js';
import { NOON, converse } from '../support/terminal.js';

const DAY = 86_400_000;
const SHOWN = { showSecret: true };
const daily = async (lines, options) => (await converse(lines, { daily: true, ...options })).stdout;
const secretIn = (stdout) => /Secret: (.*)/.exec(stdout)[1];

test.each([
  ['mastermind', 'OPBO'],
  ['hangman', 'YOURS'],
])(
  'the puzzle of a date is the same in every release, whatever the generator: %s',
  async (game, secret) => {
    const overrides = { ...SHOWN, implementations: { randomGenerator: 'not-so-random' } };
    expect(secretIn(await daily([], { game, overrides }))).toBe(secret);
    expect(secretIn(await daily([], { game, overrides, time: NOON + DAY }))).not.toBe(secret);
  },
);

test('other rules have another puzzle', async () => {
  expect(secretIn(await daily([], { overrides: { ...SHOWN, guesses: 11 } }))).not.toBe('OPBO');
});

test('the rounds after the puzzle are ordinary ones, from the generator in force', async () => {
  const overrides = { ...SHOWN, implementations: { randomGenerator: 'not-so-random' } };
  const stdout = await daily(['OPBO', 'y', 'RGBY'], { overrides });
  expect(stdout.match(/Secret: \w+|puzzle of/g)).toEqual([
    'puzzle of',
    'Secret: OPBO',
    'Secret: RGBY',
  ]);
});

// Only a new process can have another time zone.
test.each([
  ['2030-05-31T13:00Z', 'Pacific/Auckland', '2030-06-01'],
  ['2030-03-31T23:30Z', 'Europe/London', '2030-04-01'],
  ['2030-10-28T00:30Z', 'Europe/London', '2030-10-28'],
])('%s in %s is the local date %s', (time, TZ, date) => {
  const script = `
    const { Clock, Terminal, createContainer, loadConfig } = require('mastermind');
    createContainer(loadConfig()).then((container) => {
      container.rebind(Clock).toConstantValue(() => ${Date.parse(time)});
      return container.get(Terminal).play('mastermind', { daily: true });
    });`;
  const stdout = execFileSync(process.execPath, ['-e', script], {
    cwd: packageFile(''),
    env: { TZ },
    input: '',
  });
  expect(String(stdout)).toContain(`puzzle of ${date}`);
});

test('the result to share has marks only, and a second try is practice', async () => {
  const home = tempFolder();
  await daily(['RRGG', '/giveup'], { home });
  const again = await daily(['RRGG', 'OPBO'], { home });
  expect(again).toMatch(
    /Mastermind 2030-06-01: X\/10\n4 pegs, 6 colours, 10 guesses\n((exact|partial|none)\s){4}\n/,
  );
  expect(again).not.toContain('2/10');
  expect(statisticsIn(home).mastermind.byRules).toMatchObject([{ played: 1, won: 0 }]);
  expect(savesIn(home)).toEqual([]);
});

test.each([{ daily: true }, { resume: true }])(
  'a half-played puzzle continues by %j',
  async (route) => {
    const home = tempFolder();
    await daily(['RRGG', '/quit'], { home });
    expect((await converse(['OPBO'], { home, ...route })).stdout).toMatch(
      /Row 1, RRGG[^]*2030-06-01: 2\/10\n/,
    );
    expect(statisticsIn(home).mastermind.byRules).toMatchObject([{ played: 1, dailyStreak: 1 }]);
    expect(savesIn(home)).toEqual([]);
  },
);

test.each([
  ['a look at the secret', 'mastermind', [], SHOWN, ['OPBO']],
  ['a hint, and then a new word', 'hangman', ['/hint', '/new'], {}, [...'yours']],
])('%s stays with the puzzle', async (_, game, before, overrides, solution) => {
  const home = tempFolder();
  await daily(before, { home, game, overrides });
  expect(await daily(solution, { home, game })).toContain('(assisted)');
  expect(statisticsIn(home)[game].byRules).toMatchObject([{ won: 1, dailyStreak: 0 }]);
});

test('a try is remembered however many rounds follow it', async () => {
  const home = tempFolder();
  await daily(['/giveup'], { home });
  const other = { ...roundsIn(home)[0], daily: undefined };
  for (let id = 0; id < 2000; id++)
    appendFileSync(join(home, 'rounds.jsonl'), `${JSON.stringify({ ...other, id: `${id}` })}\n`);
  expect(await daily([], { home })).toContain('tried it before');
});

test.each([
  ['with a folder', () => tempFolder()],
  ['with none', () => undefined],
])('two sittings that have the puzzle open share one try, %s', async (_, folder) => {
  const container = await createContainer(loadConfig(), { dataFolder: folder() });
  container.rebind(Clock).toConstantValue(() => NOON);
  const [one, other] = [container.get(Game), container.get(Game)];
  for (const game of [one, other]) await game.act({ type: 'daily' });
  await one.act({ type: 'guess', input: 'RRGG' });
  expect((await other.act({ type: 'guess', input: 'OPBO' })).value).toContain('another window');
  expect(other.view().rows.map(({ text }) => text)).toEqual(['RRGG']);
  await other.act({ type: 'giveup' });
  await one.act({ type: 'guess', input: 'OPBO' });
  await one.act({ type: 'guess', input: 'OPBO' });
  expect(one.view()).toMatchObject({
    isPractice: true,
    ending: { won: true },
    tally: { played: 0 },
  });
  expect((await container.get(HangmanGame).act({ type: 'daily' })).value).not.toContain('before');
});

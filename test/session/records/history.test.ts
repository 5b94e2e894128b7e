import { cpSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  Clock,
  Feedback,
  PositionalFeedback,
  createContainer,
  loadConfig,
} from '../../../src/index.js';
import { App } from '../../../src/session/app.js';
import { command, commandJson } from '../../support/cli.js';
import { packageFile, tempFolder } from '../../support/files.js';
import { drawing, fairly } from '../../support/game.js';
import { roundsIn, savesIn, statisticsIn } from '../../support/records.js';
import { NOON, converse } from '../../support/terminal.js';
import { withoutTimeLimits } from '../../support/time.js';

withoutTimeLimits();

const RGBY = { implementations: drawing('RGBY') };

test('finished rounds keep their rules and moves, and those of version 1 are listed without', async () => {
  const home = tempFolder();
  cpSync(packageFile('test/fixtures/version-1/data'), home, { recursive: true });
  await converse(['RRGG', 'RGBY'], { home, rebind: fairly('RGBY') });
  await converse(['crane', '/giveup'], { home, preset: 'words' });
  const [words, classic, ...old] = await commandJson('history', { home });
  expect(words).toMatchObject({ won: false, rows: [{ guess: 'CRANE' }] });
  expect(classic).toMatchObject({
    won: true,
    guesses: 2,
    secret: 'RGBY',
    rows: [
      { guess: 'RRGG', reply: '1,1' },
      { guess: 'RGBY', reply: '4,0' },
    ],
  });
  expect(old.map(({ won, secret, rows }) => [typeof won, secret, rows])).toEqual(
    Array(4).fill(['boolean', undefined, undefined]),
  );
  expect((await command('history 2', { home })).stdout).toMatch(
    /Row 1, RRGG: Black White[^]*Skill in this round/,
  );
  expect((await command('history 3', { home })).stdout).toContain('without its board');
  expect((await command('history 7', { home })).status).toBe(2);
  expect((await command('stats', { home })).stdout).toMatch(
    /Guesses per win: 2.00[^]*Perfect play: 4.34[^]*Skill in your latest rounds: \d+\n/,
  );
});

test('the finished rounds of format version 2 open with their boards', async () => {
  const home = tempFolder();
  cpSync(packageFile('test/fixtures/version-2/data'), home, { recursive: true });
  expect(await commandJson('history', { home })).toMatchObject([
    {
      game: 'hangman',
      secret: 'OTTER',
      rows: [
        { guess: 'Z', reply: 'miss' },
        { guess: 'OTTER', reply: 'hit' },
      ],
    },
    { game: 'mastermind', secret: 'RGBY' },
  ]);
});

test('a round that was played with rebound scoring is not replayed by other rules', async () => {
  const home = tempFolder();
  const rebind = (container) => void container.rebind(Feedback).to(PositionalFeedback);
  await converse(['GRYB', 'RGBY'], { home, overrides: RGBY, rebind });
  expect(await commandJson('history', { home })).toEqual([
    expect.not.objectContaining({ secret: 'RGBY' }),
  ]);
  expect((await command('history 1', { home })).stderr).toContain('other rules');
});

test('a retry compares at once, and changes no record or match', async () => {
  const home = tempFolder();
  const overrides = { ...RGBY, players: { alternate: true } };
  const { stdout } = await converse(
    ['RRGG', 'PPPP', 'RGBY', '/retry 4', '/retry 2', 'RBYG', 'RGBY', '/quit'],
    { home, overrides },
  );
  expect(stdout).toMatch(
    /no row 4[^]*Now: RBYG, good, skill 92, 4 left. Before: PPPP, wasted, skill 40, 120 left.[^]*broken in 3 guesses/,
  );
  expect(stdout).toContain('Played: 1');
  expect([roundsIn(home).length, savesIn(home).length]).toEqual([1, 1]);
});

test('every retry starts from the round as it was played, and /back shows that again', async () => {
  const { stdout } = await converse(
    ['RRGG', 'BBYY', 'OOPP', '/giveup', '/retry 1', 'PPPP', '/retry 3', 'YYYY', '/back', '/board'],
    { overrides: RGBY },
  );
  expect(stdout).toMatch(
    /Before: RRGG[^]*Now: YYYY.*Before: OOPP[^]*as you played it[^]*Row 3, OOPP/,
  );
});

describe('a visit leaves the round in play as it was', () => {
  const past = tempFolder();
  beforeAll(async () => {
    await converse(['crane', '/giveup'], { home: past, preset: 'words' });
    await converse(['q', '/giveup'], { home: past, game: 'hangman' });
  });

  /** Finds the menu's entries by their words, which takes a dialogue for each. */
  async function choose(lines, labels, options) {
    const typed = [...lines, '/menu'];
    for (const [depth, label] of labels.entries()) {
      const { stdout } = await converse(typed, options());
      const list = stdout.split(`\n${labels[depth - 1] ?? 'Menu'}\n`)[1];
      typed.push(new RegExp(`^(\\d+)\\. .*${label}`, 'm').exec(list)[1]);
    }
    return typed;
  }

  test.each([
    [['Training', 'History', 'words:'], /Row 1, CRANE[^]*Skill in this round/, ['/new', '']],
    [['Training', 'History', 'Hangman'], /The word was/, ['']],
    [['Training', 'Puzzle: Easy'], /Exactly one secret/, ['/back']],
    [['Training', 'Puzzle: Easy'], /Exactly one secret/, ['/giveup', 'n']],
  ])('%j', async (labels, seen, leaving) => {
    let home;
    const options = () => {
      cpSync(past, (home = tempFolder()), { recursive: true });
      return { home, overrides: RGBY };
    };
    const lines = await choose(['RRGG'], labels, options);
    const { stdout } = await converse(
      [...lines, ...leaving, 'RGBY', 'y', 'PPPP', '/giveup'],
      options(),
    );
    expect(stdout).toMatch(seen);
    expect(stdout).toMatch(
      /goes on where you left it.\nRow 1, RRGG[^]*Guess 2 broke[^]*Guess 2 of 10/,
    );
    expect(stdout).toContain('Played: 2');
    expect([roundsIn(home).length, savesIn(home)]).toEqual([4, []]);
  });
});

test('the time of a visit is not added to the round that waits', async () => {
  const home = tempFolder();
  const container = await createContainer(loadConfig({ overrides: RGBY }), { dataFolder: home });
  let time = NOON;
  container.rebind(Clock).toConstantValue(() => time);
  const session = container.get(App);
  await session.open('mastermind', {});
  time += 1000;
  await session.open('mastermind', { puzzle: 'easy' });
  time += 60_000;
  await session.act({ type: 'back' });
  time += 2000;
  await session.act({ type: 'guess', input: 'RGBY' });
  expect(roundsIn(home)).toMatchObject([{ won: true, ms: 3000 }]);
});

test("an earlier daily has that day's secret, and repairs no streak", async () => {
  const secretOn = async (options) =>
    /secret was (\w+)/.exec((await converse(['/giveup'], { daily: true, ...options })).stdout)[1];
  const [home, date] = [tempFolder(), '2030-05-31'];
  const secret = await secretOn({ time: NOON - 86_400_000 });
  expect((await converse([secret], { home, daily: true, date })).stdout).toContain(
    'Mastermind 2030-05-31: 1/10',
  );
  await converse([await secretOn({})], { home, daily: true });
  expect(statisticsIn(home).mastermind.byRules).toMatchObject([{ won: 2, dailyStreak: 1 }]);
});

test.each([
  ['2999-01-01', 'still to come'],
  ['2020-02-30', 'not a date'],
])('--date %s is refused', async (date, cause) => {
  expect(await command(`--daily --date ${date}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

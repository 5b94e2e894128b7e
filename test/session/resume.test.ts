import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { command, commandJson, launch, mastermind } from '../support/cli.js';
import { configFile, example, packageFile, tempFile, tempFolder } from '../support/files.js';
import { converse } from '../support/terminal.js';

const RGBY = `--config ${configFile('implementations: { randomGenerator: not-so-random }')}`;
const savesIn = (home) =>
  readdirSync(join(home, 'saves')).map((name) => readFileSync(join(home, 'saves', name), 'utf8'));

test.each([
  ['/quit', (game) => game.type('/quit')],
  ['the end of input', (game) => game.child.stdin.end()],
  ['Ctrl-C', (game) => game.child.kill('SIGINT')],
  ['kill -9', (game) => game.child.kill('SIGKILL')],
])('a round goes on after %s, under the rules that it began with', async (_, leave) => {
  const home = tempFolder();
  const game = launch(RGBY, { home });
  game.type('RROO');
  await game.shows('Guess 2');
  leave(game);
  await game.ended;
  expect(savesIn(home).join()).not.toMatch(/RGBY|0[ ,]1[ ,]2[ ,]3/);
  const { stdout } = await command('--resume --preset bulls-and-cows', { home, input: ['RGBY'] });
  expect(stdout).toMatch(/Row 1, RROO: Black\n[^]*Guess 2 broke the code/);
  expect((await commandJson('stats', { home })).mastermind).toMatchObject({
    played: 1,
    won: 1,
    lost: 0,
  });
  expect(savesIn(home)).toEqual([]);
});

test('a new round mentions the waiting one and leaves it, and --resume takes the latest first', async () => {
  const home = tempFolder();
  await command(RGBY, { home, input: ['OOOO'] });
  expect((await command(RGBY, { home, input: ['PPPP'] })).stdout).toContain(
    'An unfinished round is waiting',
  );
  for (const row of ['PPPP', 'OOOO']) {
    expect((await command('--resume', { home, input: ['RGBY'] })).stdout).toContain(
      `Row 1, ${row}`,
    );
  }
});

test('a round in play cannot be taken by a second process', async () => {
  const home = tempFolder();
  const game = launch(RGBY, { home });
  game.type('RROO');
  await game.shows('Guess 2');
  expect((await command('--resume', { home })).stdout).toContain('no round to resume');
  expect(savesIn(home)).toHaveLength(1);
});

test.each([
  ['the adversary', '--maker adversary', ['RRGG'], ['/hint'], /256 secrets remain/],
  ['a secret in the head', '--maker human --breaker computer', ['', '1,0'], [], /guess 2: RBYY/],
  [
    'a match',
    '--maker human --alternate',
    ['RRRR', 'RRRR', 'y', 'GGGG'],
    ['BBBB', 'GGGG'],
    /Player 1: 1, Player 2: 2/,
  ],
])('%s survives a resume', async (_, args, before, after, shown) => {
  const home = tempFolder();
  await command(args, { home, input: before });
  const { stdout } = await command('--resume', { home, input: [...after, '/quit'] });
  expect(stdout).not.toContain('no round to resume');
  expect(stdout).toMatch(shown);
});

test('a hint taken before a resume still marks the round as assisted', async () => {
  const home = tempFolder();
  await command('--maker human', { home, input: ['RGBY', '/hint'] });
  await command('--resume', { home, input: ['RGBY'] });
  expect((await commandJson('stats', { home })).mastermind.byRules).toMatchObject([
    { won: 1, assisted: 1 },
  ]);
});

test('Hangman resumes with its word and its misses', async () => {
  const home = tempFolder();
  await command(`hangman --misses 3 --words ${tempFile('words.txt', 'zebra')}`, {
    home,
    input: ['e', 'q'],
  });
  expect(savesIn(home).join()).not.toMatch(/zebra/i);
  expect((await command('--resume', { home })).stdout).toContain('mastermind hangman --resume');
  expect((await command('hangman --resume', { home })).stdout).toContain(
    '_ E _ _ _\nTried: E Q. Misses left: 2.',
  );
});

test('a save that needs a plug-in says so, and is kept', async () => {
  const home = tempFolder();
  const config = `--config ${example('config.yaml')}`;
  await command(`${config} --seed abc`, { home, input: ['ABAB'] });
  const saves = savesIn(home);
  expect(await command('--resume', { home })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('fruit-peg.js'),
  });
  expect(savesIn(home)).toEqual(saves);
  expect((await command(`${config} --resume`, { home })).stdout).toContain('Row 1, A-B-A-B');
});

test.each(['--no-save', `--config ${configFile('save: false')}`])(
  'saving can be switched off (%#)',
  async (args) => {
    const home = tempFolder();
    await command(`${args} --seed abc`, { home, input: ['RRRR', '/new', 'RRRR'] });
    expect(readdirSync(home)).toEqual([]);
  },
);

test('rounds that the computer breaks are not in the statistics, and seeded ones are assisted', async () => {
  const home = tempFolder();
  await command('--breaker computer', { home });
  await command('--seed abc', { home, input: ['RRRR', '/giveup'] });
  expect((await commandJson('stats', { home })).mastermind).toMatchObject({
    played: 1,
    byRules: [{ assisted: 1 }],
  });
});

describe('the files of format version 1', () => {
  function opened() {
    const home = tempFolder();
    cpSync(packageFile('test/fixtures/version-1/data'), home, { recursive: true });
    return { home };
  }

  test('give their statistics, and new rounds join them', async () => {
    const options = opened();
    await command('--seed abc', { ...options, input: ['RRRR', '/giveup'] });
    expect(await commandJson('stats', options)).toMatchObject({
      mastermind: {
        played: 4,
        won: 1,
        lost: 3,
        byRules: [{ rules: '4 pegs, 6 colours, 10 guesses', won: 1, assisted: 4 }],
      },
      hangman: { played: 1, won: 1, lost: 0 },
    });
  });

  test('resume in both games', async () => {
    const options = opened();
    expect((await command('--resume', { ...options, input: ['0123'] })).stdout).toMatch(
      /Row 1, 1045: Bulls: 0, Cows: 2[^]*Player 2 broke the code in 2/,
    );
    expect((await command('--resume', { ...options, input: ['4,0'] })).stdout).toContain(
      'The secret was RBYY',
    );
    expect((await command('hangman --resume', { ...options, input: [...'cfe'] })).stdout).toContain(
      'The word was CAFÉ',
    );
  });
});

test('saves of format version 2 resume: a stack with notes, and a match between rounds', async () => {
  const home = tempFolder();
  cpSync(packageFile('test/fixtures/version-2/data'), home, { recursive: true });
  const { stdout } = await command('--resume', { home, input: ['/cross O', 'OOOO', 'RGBY'] });
  expect(stdout).toMatch(/Row 1, RRGG[^]*Purple[^]*row 1[^]*You win! Guess 2/);
  expect((await command('hangman --resume', { home })).stdout).toContain('Player 2: Type the word');
});

test('a round that cannot be opened hides no other', async () => {
  const home = tempFolder();
  await command(RGBY, { home, input: ['OOOO'] });
  await command(`--config ${example('config.yaml')} --seed abc`, { home, input: ['ABAB'] });
  expect(await command('--resume', { home })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Row 1, OOOO'),
    stderr: expect.stringMatching(/saves.mastermind-\S+\.json.*fruit-peg\.js/),
  });
});

test("a save whose process id is now another program's resumes, and stray drafts are cleared", () => {
  const home = tempFolder();
  mastermind(RGBY, { home, input: ['OOOO'] });
  const file = join(home, 'saves', readdirSync(join(home, 'saves'))[0]);
  const held = file.replace('.json', `.${process.pid}.json`);
  renameSync(file, held);
  writeFileSync(held, readFileSync(held, 'utf8').replace(/("holder":")\d+/, `$1${process.pid}`));
  writeFileSync(`${held}.tmp`, '{');
  expect(mastermind('--resume', { home, input: ['RGBY'] }).stdout).toContain('Row 1, OOOO');
  expect(savesIn(home)).toEqual([]);
});

test('a match that is saved has no winner yet, and resumes with its score in plain mode', async () => {
  const home = tempFolder();
  const overrides = { players: { alternate: true } };
  const left = await converse(['RRGG', '/giveup', '/quit'], { home, overrides, preset: 'unique' });
  expect(left.stdout).toMatch(/match is saved[^]*Match score/);
  expect(left.stdout).not.toContain('Winner');
  expect((await converse([], { home, resume: true })).stdout).toMatch(/Round 2 · .*Computer: 11/);
});

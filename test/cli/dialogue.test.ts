import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { WordList } from '../../src/index.js';
import { launch, mastermind } from '../support/cli.js';
import { configFile } from '../support/files.js';
import { converse } from '../support/terminal.js';

const scripted = (yaml = '', sequence = '[0, 1, 2, 3]') =>
  `--config ${configFile(`${yaml}\nimplementations:\n  randomGenerator: { use: not-so-random, sequence: ${sequence} }`)}`;

const scriptedFile = (...args) => ({ file: scripted(...args).replace('--config ', '') });

test('the beginner preset holds its dialogue', async () => {
  const ready = "Ok, I've selected my secret code. Try and guess it.";
  const prompt = (number) => `Enter guess #${number} (e.g., YBRG ):`;
  const turns = (...scores) =>
    scores.flatMap(([colours, places], at) => [
      prompt(at + 1),
      `You have ${colours} colors correct`,
      `${places} are in the correct position`,
    ]);
  const win = "That's correct! You win this round. Bet you can't do it again!";
  const again = 'Play again (Y/N)?';
  const expected = [
    ...['WELCOME TO MASTERMIND', "LET'S PLAY!", ready, prompt(1)],
    'Please enter a valid guess of correct length and colors',
    ...[...turns('22', '33', '33', '40', '33'), prompt(6), win, again],
    ...[
      'Please enter a valid response (Y/N):',
      ready,
      ...turns('00', '00', '20', '33', '42', '11'),
    ],
    ...[
      'No more guesses. Sorry you lose. My sequence was YRRR',
      again,
      ready,
      prompt(1),
      win,
      again,
    ],
    ...['YOUR FINAL STATS:', 'Rounds Played: 3', 'Won: 2 Lost: 1', 'Winning Pct: 66.67%'],
  ];
  const input =
    'ZZZZZ|YYYY|YBYY|YBYR|b y b y|YBYR|YBYB|k|y|GGGG|BBBB|RYGG|RRRR|RRRY|yyyy|Y|GBYG|N'.split('|');
  const { stdout } = await converse(
    input,
    scriptedFile('extends: beginner', '[0,1,0,1, 0,2,2,2, 3,1,0,3]'),
  );
  expect(stdout.split('\n').filter((line) => expected.includes(line))).toEqual(expected);
});

test('piped guesses are all played, the last with no newline, and nothing is echoed', () => {
  const { stdout, stderr, status } = mastermind(scripted(), {
    input: 'oooo\r\npppp\nrgby\nYES\nrgby',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('Played: 2\nWon: 2\nLost: 0\nWin rate: 100.00%');
  expect(stdout).not.toContain('oooo');
  expect(stdout).not.toContain('\x1b');
});

test('the end of input in mid-round gives statistics and exit 0', () => {
  const { stdout, status } = mastermind(scripted(), { input: ['RRRR'] });
  expect(status).toBe(0);
  expect(stdout).toContain('Played: 0\nWon: 0\nLost: 0\nWin rate: 0.00%');
});

test.each([
  ['quit', 'type /quit'],
  ['/hnit', 'Did you mean /hint?'],
  ['/help', '/giveup'],
  ['/board', 'No guesses yet.'],
  ['/undo', 'no row to take back'],
  ['R'.repeat(5000), 'the limit is 4 KB'],
])('a line that is no guess costs no turn (%#)', async (line, reply) => {
  const { stdout } = await converse([line], scriptedFile());
  expect(stdout.split('Guess 1 of 10')[1]).toContain(reply);
  expect(stdout).not.toContain('Guess 2');
});

test('escape codes in labels, names and input are shown as text', async () => {
  const yaml = 'colours: ["A\\e[2J", B, C, D]\nfeedbackLabels: { exact: "\\e[31mHit" }';
  const { stdout } = await converse(['AAAA', '\x1b[2J'], scriptedFile(yaml));
  expect(stdout).toContain('\\u001b[31mHit');
  expect(stdout).not.toContain('\x1b');
});

test('a seed gives the same secrets every time, and another seed others', () => {
  const secrets = (seed) =>
    mastermind(`--seed ${seed} --show-secret`, { input: ['/new'] }).stdout.match(/Secret: \w+/g);
  expect(secrets('abc')).toEqual(['Secret: OPRO', 'Secret: PPOY']);
  expect(secrets('abd')).not.toEqual(secrets('abc'));
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the game quietly with %d', async (signal, status) => {
  const game = launch('');
  await game.shows('Guess 1');
  game.child.kill(signal);
  expect(await game.ended).toBe(status);
  expect(game.stderr).toBe('');
});

test('a closed pipe is a normal end', async () => {
  const game = launch('');
  await game.shows('Guess 1');
  game.child.stdout.destroy();
  game.type('/help', '/help', '/help');
  expect(await game.ended).toBe(0);
  expect(game.stderr).toBe('');
});

const SMALL_HEAP = ['--max-old-space-size=24'];

test('a 600 MB line is refused within a small heap', async () => {
  const game = launch(scripted(), { nodeFlags: SMALL_HEAP });
  const megabyte = Buffer.alloc(1 << 20, 'R');
  for (let sent = 0; sent < 600; sent++) {
    if (!game.child.stdin.write(megabyte)) await once(game.child.stdin, 'drain');
  }
  game.child.stdin.end('\nRGBY\n');
  expect(await game.ended).toBe(0);
  expect(game.stdout).toMatch(/too long[^]*Won: 1/);
});

/** In so small a heap, a slow machine spends most of a minute collecting garbage. */
const SLOW = 180_000;

test(
  '30,000 rounds run within a small heap',
  () => {
    const { stdout } = mastermind(`${scripted()} --no-save`, {
      input: 'RGBY\ny\n'.repeat(30_000),
      nodeFlags: ['--max-old-space-size=16'],
      timeout: SLOW,
    });
    expect(stdout.slice(-100)).toContain('Won: 30000');
  },
  SLOW,
);

test('Hangman says in words what the board would show, and asks before it shows the word', async () => {
  const { stdout } = await converse(['c', 'x', 'z', 'n', 'y', 'x', 'z', 'y', 'n'], {
    game: 'hangman',
    overrides: { hangman: { misses: 2 } },
    rebind: (container) => container.rebind(WordList).toConstantValue({ words: ['ICE CREAM'] }),
  });
  const [first, second] = stdout.split('Play again');
  expect(first).toContain('Word (8 letters): _ C _   C _ _ _ _\nTried: C X. Misses left: 1.');
  expect(first).toMatch(/has its head[^]*you lose[^]*Show the word/);
  expect(first).not.toContain('ICE CREAM');
  expect(second).toContain('The word was ICE CREAM.');
  expect(stdout).toContain('Played: 2\nWon: 0\nLost: 2');
});

test('a person scores the computer, corrects a clash, and ends a match', () => {
  const input = ['', '3,0', '0,0', '/fix 1 0,0', '4,0', 'y', 'RGBY', 'n'];
  const { stdout } = mastermind(
    `${scripted()} --maker human --breaker computer --strategy first-consistent --alternate`,
    { input },
  );
  expect(stdout).toMatch(/No secret fits row 1 and row 2[^]*guess 2: GGGG[^]*broke the code in 2/);
  expect(stdout).toContain('Match score. You: 2, Computer: 1. Winner: You.');
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends a game whose input never runs dry', async (signal, status) => {
  const game = launch('--breaker computer --no-save');
  game.type('y\n'.repeat(200_000));
  await game.shows('Play again');
  game.child.kill(signal);
  expect(await game.ended).toBe(status);
});

import { expect, test } from '@jest/globals';
import { WordList } from '../../src/index.js';
import { command } from '../support/cli.js';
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

test('the end of input in mid-round gives exit 0, and statistics only if a round has ended', async () => {
  const { stdout, status } = await command(scripted(), { input: ['RRRR'] });
  expect([status, stdout.includes('Win rate')]).toEqual([0, false]);
  expect((await command(scripted(), { input: ['RRRR', '/new'] })).stdout).toContain(
    'Played: 1\nWon: 0\nLost: 1\nWin rate: 0.00%',
  );
  expect((await command('--preset beginner', { input: [] })).stdout).toContain('Rounds Played: 0');
});

test('a clone is told the command that works there', async () => {
  const env = { MASTERMIND_COMMAND: 'npm start --' };
  expect((await command('hangman', { input: ['e'], env })).stdout).toContain(
    'npm start -- hangman --resume',
  );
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

test('a seed gives the same secrets every time, and another seed others', async () => {
  const secrets = async (seed) =>
    (await command(`--seed ${seed} --show-secret`, { input: ['/new'] })).stdout.match(
      /Secret: \w+/g,
    );
  expect(await secrets('abc')).toEqual(['Secret: OPRO', 'Secret: PPOY']);
  expect(await secrets('abd')).not.toEqual(await secrets('abc'));
});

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

test('a person scores the computer, corrects a clash, and ends a match', async () => {
  const input = ['', '3,0', '0,0', '/fix 1 0,0', '4,0', 'y', 'RGBY', 'n'];
  const { stdout } = await command(
    `${scripted()} --maker human --breaker computer --strategy first-consistent --alternate`,
    { input },
  );
  expect(stdout).toMatch(/No secret fits row 1 and row 2[^]*guess 2: GGGG[^]*broke the code in 2/);
  expect(stdout).toContain('Match score. You: 2, Computer: 1. Winner: You.');
});

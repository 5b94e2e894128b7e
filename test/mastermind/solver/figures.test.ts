// Published totals, computed afresh. Knuth, Kooi, Irving, and Koyama and Lai give the first row.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { command, commandJson } from '../../support/cli.js';
import { configFile, tempFolder } from '../../support/files.js';
import { codeOf } from '../../support/game.js';
import { inLongRun } from '../../support/long-run.js';
import { allCodes, naiveCounts, same } from '../../support/naive.js';

const BOARDS = {
  '4×6': '',
  '4×8 without repeats': `--config ${configFile('colours: 8\nrepeats: false')}`,
  'Bulls and Cows': '--preset bulls-and-cows',
  '5×8': '--preset super',
  '5×8 from RRGGB': '--preset super --opening RRGGB',
};

test.each([
  ['4×6', 'first-consistent', 7471, 9],
  ['4×6', 'knuth', 5801, 5],
  ['4×6', 'most-parts', 5668, 6],
  ['4×6', 'expected-size', 5696, 6],
  ['4×6', 'entropy', 5722, 6],
  ['4×8 without repeats', 'knuth', 8042, 6],
  ['4×8 without repeats', 'most-parts', 7944, 7],
  ['4×8 without repeats', 'expected-size', 7915, 7],
  ['4×8 without repeats', 'entropy', 7892, 7],
  ['Bulls and Cows', 'knuth', 27139, 7],
  ['Bulls and Cows', 'most-parts', 26751, 8],
  ...inLongRun(
    ['5×8 from RRGGB', 'knuth', 183775, 7],
    ['5×8 from RRGGB', 'most-parts', 181834, 8],
    ['5×8 from RRGGB', 'expected-size', 180200, 7],
    ['5×8 from RRGGB', 'entropy', 179704, 7],
  ),
  ['5×8', 'knuth', 183966, 7],
])('%s: %s takes %d guesses, %d at worst', async (board, strategy, total, worst) => {
  expect(await commandJson(`analyse ${BOARDS[board]} --strategy ${strategy}`)).toMatchObject({
    total,
    worst,
  });
});

test("Knuth's opening and distribution", async () => {
  expect(await commandJson('analyse')).toMatchObject({
    strategy: 'knuth',
    secrets: 1296,
    opening: 'RRGG',
    distribution: [1, 6, 62, 533, 694],
  });
});

test.each([
  ['--pegs 3 --colours 4', 206],
  ['--pegs 3', 854],
  ['--colours 4', 905],
  ['--colours 5', 2463],
  ['--pegs 5 --colours 3', 816],
  ['--max-depth 5', 5626],
  ...inLongRun(['--colours 7', 11228]),
  [BOARDS['4×8 without repeats'], 7817],
])('the optimum with %s is %d', async (board, total) => {
  expect((await commandJson(`analyse --strategy optimal ${board}`)).total).toBe(total);
});

test('the optimal tree, played by a naive scorer, takes 5625 guesses', async () => {
  const file = join(tempFolder(), 'tree.json');
  const { total } = await commandJson(`analyse --strategy optimal --tree ${file}`);
  const play = ({ guess, next }, secret) =>
    same(codeOf(guess), secret) ? 1 : 1 + play(next[naiveCounts(secret, codeOf(guess))], secret);
  const tree = JSON.parse(readFileSync(file, 'utf8'));
  expect(allCodes(4, 6).reduce((sum, secret) => sum + play(tree, secret), 0)).toBe(5625);
  expect(total).toBe(5625);
});

test.each(['optimal', 'knuth'])('no %s strategy fits a depth of 4', async (strategy) => {
  const { status, stderr, stdout } = await command(`analyse --strategy ${strategy} --max-depth 4`);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('within 4 guesses');
});

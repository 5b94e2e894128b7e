import { expect, test } from '@jest/globals';
import { loadConfig } from '../../../src/config/load.js';
import { createContainer } from '../../../src/container/create-container.js';
import { Solver } from '../../../src/mastermind/solver/solver.js';
import { command, commandJson } from '../../support/cli.js';
import { configFile } from '../../support/files.js';
import { containerFor, startGame } from '../../support/game.js';

const solve = (rows) => command(`solve --preset words --plain ${rows}`);

test('when no listed secret fits, solve goes on with the legal guesses that do', async () => {
  const rows = 'crane=bbybb dolts=byyyb aloft=gygby';
  expect((await solve(rows)).stdout).toMatch(/No listed secret fits[^]*Try ATOLL/);
  expect(await commandJson(`solve --preset words ${rows}`)).toMatchObject({
    guess: 'ATOLL',
    remaining: 1,
    unlisted: 1,
  });
});

test('no word is called the only one while others fit', async () => {
  const file = configFile(
    'extends: words\ncodes: { secrets: [arrow, crane], guesses: [artsy, argue] }',
  );
  const { stdout } = await command(['solve', '--config', file, 'crane=bgybb']);
  expect(stdout).toBe(
    'Try ARROW: it is the only listed secret that fits.\n1 other word fits too, but is not listed as a secret.\n',
  );
});

test.each(['standard', 'strict', 'hard'])(
  'a row that our lists lack is taken as it is: %s',
  async (errorChecker) => {
    const container = await containerFor({ implementations: { errorChecker } }, 'words');
    const { value } = await container.get(Solver).solve(['plxnt=ggbgg']);
    expect(value).toMatchObject({ guess: 'PLANT', remaining: 1 });
    expect((await container.get(Solver).solve(['plxnt=ggggg'])).value).toMatchObject({
      guess: 'PLXNT',
      solved: true,
    });
  },
);

test.each([
  ['slate=bbbbb crane=bbgbb', 'No secret fits row 1 and row 2 together'],
  ['qxzjv=ggggb', 'No word in the lists fits'],
])('the replies are blamed only if they clash: %s', async (rows, message) => {
  expect(await solve(rows)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});

test('with any guess allowed, the words that fit need be in no list', async () => {
  const container = await containerFor(
    { codes: { secrets: ['abc', 'cab'], guesses: 'any' }, pegs: 3 },
    'words',
  );
  expect((await container.get(Solver).solve(['abc=ggb'])).value).toMatchObject({
    remaining: 25,
    unlisted: 25,
  });
});

test('words that are also written with accents are legal guesses', async () => {
  const table = await startGame(
    await createContainer(loadConfig({ preset: 'words' }), { secrets: ['PLANT'] }),
  );
  await table.guess('melee', 'saute');
  expect(table.view.rows).toHaveLength(2);
});

test('a clash with a row of x says that it was read as a win, and how to write no marks', async () => {
  expect((await solve('crane=xgyxx moist=xxxxx')).stderr).toMatch(
    /Row 2 was read as a win.*write 0/,
  );
  expect((await solve('crane=xgyxx moist=0')).stdout).toContain('ARRAY');
});

import { expect, test } from '@jest/globals';
import { range } from '../../../src/core/lists.js';
import { ErrorChecker, Feedback } from '../../../src/index.js';
import { makePuzzle } from '../../../src/mastermind/puzzles/puzzle-maker.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { RandomGenerator } from '../../../src/parts/random-generator/random-generator.js';
import { LEVELS } from '../../../src/config/games.js';
import { commandJson } from '../../support/cli.js';
import { tempFolder } from '../../support/files.js';
import { containerFor } from '../../support/game.js';
import { fc } from '../../support/properties.js';
import { savesIn, statisticsIn } from '../../support/records.js';
import { converse } from '../../support/terminal.js';

const seeded = (seed) => ({ randomGenerator: { use: 'seeded', seed: String(seed) } });

/** Tries every code of 4 pegs and 6 colours against every row. */
function naiveSolver(container) {
  const [feedback, checker] = [container.get(Feedback), container.get(ErrorChecker)];
  const secrets = range(6 ** 4)
    .map((index) => [...index.toString(6).padStart(4, '0')].map(Number))
    .filter((code) => !checker.checkSecret(code));
  return (rows) =>
    secrets.filter((code) =>
      rows.every(
        ({ guess, reply }) =>
          String(code) !== String(guess) && feedback.score(code, guess) === reply,
      ),
    );
}

test('exactly one secret fits, and above easy every row is needed', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom(...LEVELS),
      fc.constantFrom('marks', 'positional', 'exact-only', 'total-only'),
      fc.constantFrom(true, false, 'guesses-only'),
      async (seed, level, feedback, repeats) => {
        const container = await containerFor({
          repeats,
          implementations: { feedback, ...seeded(seed) },
        });
        const { rows, secret } = (
          await makePuzzle(container.get(SolverKit), container.get(RandomGenerator), level)
        ).value;
        const solve = naiveSolver(container);
        expect(solve(rows)).toEqual([secret]);
        for (const index of level === 'easy' ? [] : rows.keys())
          expect(solve(rows.toSpliced(index, 1)).length).toBeGreaterThan(1);
      },
    ),
    { numRuns: 40 },
  ));

test('at a higher level, the most telling row leaves more secrets', async () => {
  const container = await containerFor({ implementations: seeded(1) });
  const solve = naiveSolver(container);
  const totals = [];
  for (const level of LEVELS) {
    const puzzles = [];
    while (puzzles.length < 8)
      puzzles.push(
        (await makePuzzle(container.get(SolverKit), container.get(RandomGenerator), level)).value,
      );
    totals.push(
      puzzles.reduce(
        (total, { rows }) => total + Math.min(...rows.map((row) => solve([row]).length)),
        0,
      ),
    );
  }
  expect([totals[0] < totals[1], totals[1] < totals[2]]).toEqual([true, true]);
});

test('a wrong answer names its row, a hint is true, and only the tally of puzzles changes', async () => {
  const home = tempFolder();
  const { rows, secret } = await commandJson('puzzle --level hard --seed a');
  const { stdout } = await converse([rows[0].guess, '/hint', secret, 'y', '/hint'], {
    home,
    puzzle: 'hard',
    overrides: { implementations: seeded('a') },
  });
  expect(stdout).toMatch(
    new RegExp(
      `contradicts row 1[^]*Place 1 holds ${secret[0]}[^]*Right, with answer 2[^]*Exactly one`,
    ),
  );
  expect(statisticsIn(home).mastermind).toMatchObject({
    played: 0,
    byRules: [],
    puzzles: [{ level: 'hard', played: 1, solved: 1, atOnce: 0 }],
  });
  expect(savesIn(home)).toEqual([]);
});

test('a word puzzle has more than one row, though a secret with an anagram needs just that', async () => {
  const container = await containerFor({ implementations: seeded(3) }, 'jotto');
  expect(
    (await makePuzzle(container.get(SolverKit), container.get(RandomGenerator), 'hard')).value.rows
      .length,
  ).toBeGreaterThan(1);
});

test('an answer that fits every row but is no listed secret is told so, and does not count', async () => {
  const codes = { secrets: ['RGBY'], guesses: ['PPPP'] };
  const { stdout } = await converse(['PPPP', 'RGBY'], { puzzle: 'hard', overrides: { codes } });
  expect(stdout).toMatch(/fits every row[^]*list of secrets[^]*your first answer/);
});

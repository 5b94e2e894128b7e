import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { run } from '../../src/core/task.js';
import { ErrorChecker, Feedback } from '../../src/index.js';
import { scoreRow } from '../../src/parts/feedback/feedback.js';
import { Analyser } from '../../src/solver/analysis/analyser.js';
import { LargeBoard } from '../../src/solver/large-board.js';
import { SecretFinder } from '../../src/solver/secret-finder.js';
import { STRATEGIES } from '../../src/solver/strategy.js';
import { containerFor } from '../support/game.js';

const boards = fc
  .record({
    size: fc.constantFrom([2, 6], [3, 4], [3, 5], [4, 3], [4, 4], [6, 2]),
    repeats: fc.constantFrom(true, true, false, 'guesses-only'),
    errorChecker: fc.constantFrom('standard', 'strict'),
    excludes: fc.boolean(),
  })
  .map(({ size: [pegs, colours], repeats, errorChecker, excludes }) => ({
    pegs,
    colours,
    repeats: pegs > colours ? true : repeats,
    exclude: excludes
      ? ['RGBYRGBY'.replace(/[BY]/g, pegs > colours ? 'G' : '$&').slice(0, pegs)]
      : [],
    implementations: { errorChecker },
  }));
const strategies = fc.constantFrom(...STRATEGIES, 'optimal');

async function treeOf(container, request) {
  return (await container.get(Analyser).analyse(request)).value.tree().value;
}

test('the kernel and the general path give the same tree', () =>
  fc.assert(
    fc.asyncProperty(boards, strategies, async (board, strategy) => {
      const [tuned, general] = [await containerFor(board), await containerFor(board)];
      const feedback = tuned.get(Feedback);
      const score = (secret, guess) => feedback.score(secret, guess);
      general.rebind(Feedback).toConstantValue(Object.assign(Object.create(feedback), { score }));
      expect([tuned, general].map((each) => each.get(SecretFinder).board.scoring)).toEqual([
        'counts',
        'custom',
      ]);
      expect(await treeOf(tuned, { strategy })).toEqual(await treeOf(general, { strategy }));
    }),
    { numRuns: 30 },
  ));

test.each([
  [{ pegs: 5, colours: 7 }, 'entropy'],
  [{ pegs: 5, colours: 7, exclude: ['RGBYO'] }, 'knuth'],
  [{}, 'optimal'],
  [{ implementations: { errorChecker: 'strict' } }, 'optimal'],
])('workers give the same tree as one thread: %j %s', async (board, strategy) => {
  const alone = await treeOf(await containerFor(board), { strategy, threads: 1 });
  expect(await treeOf(await containerFor(board), { strategy, threads: 3 })).toEqual(alone);
});

test('any number of threads gives the same tree', () =>
  fc.assert(
    fc.asyncProperty(
      boards,
      strategies,
      fc.integer({ min: 2, max: 4 }),
      async (board, strategy, threads) => {
        const alone = await treeOf(await containerFor(board), { strategy, threads: 1 });
        expect(await treeOf(await containerFor(board), { strategy, threads })).toEqual(alone);
      },
    ),
    { numRuns: 10 },
  ));

test('the search of large boards finds the secrets that the list does', () => {
  const code = fc.array(fc.nat(5), { minLength: 5, maxLength: 5 });
  const feedbacks = fc.constantFrom('marks', 'positional');
  return fc.assert(
    fc.asyncProperty(
      feedbacks,
      code,
      fc.array(code, { minLength: 3, maxLength: 4 }),
      async (name, secret, guesses) => {
        const container = await containerFor({ pegs: 5, implementations: { feedback: name } });
        const [finder, feedback] = [container.get(SecretFinder), container.get(Feedback)];
        const rows = guesses.map((guess) => scoreRow(feedback, secret, guess));
        const large = new LargeBoard(finder.board, false, feedback, container.get(ErrorChecker));
        const [found, listed] = [await run(large.locate(rows)), await run(finder.locate(rows))];
        expect(Math.abs(found.remaining / listed.remaining - 1)).toBeLessThanOrEqual(
          found.estimated ? 0.15 : 0,
        );
        expect(await run(large.firstSecret(rows))).toEqual(await run(finder.firstSecret(rows)));
      },
    ),
    { numRuns: 15 },
  );
});

import { expect, test } from '@jest/globals';
import { STRATEGIES } from '../../../src/config/players.js';
import { run } from '../../../src/core/task.js';
import { ErrorChecker, Feedback } from '../../../src/index.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { LargeBoard } from '../../../src/mastermind/solver/large-board.js';
import { scoreRow } from '../../../src/parts/feedback/feedback.js';
import { containerFor } from '../../support/game.js';
import { inLongRun, runs } from '../../support/long-run.js';
import { fc } from '../../support/properties.js';

const boards = fc
  .record({
    size: fc.constantFrom([2, 6], [3, 4], [3, 5], [4, 3], [4, 4], [6, 2]),
    repeats: fc.constantFrom(true, true, false, 'guesses-only'),
    errorChecker: fc.constantFrom('standard', 'strict'),
    feedback: fc.constantFrom(
      'marks',
      'marks',
      'positional',
      'positional',
      'exact-only',
      'total-only',
    ),
    excludes: fc.boolean(),
  })
  .map(({ size: [pegs, colours], repeats, errorChecker, feedback, excludes }) => ({
    pegs,
    colours,
    repeats: pegs > colours ? true : repeats,
    exclude: excludes
      ? ['RGBYRGBY'.replace(/[BY]/g, pegs > colours ? 'G' : '$&').slice(0, pegs)]
      : [],
    implementations: { errorChecker, feedback },
  }));
/** Wide and narrow replies, sets on both sides of the kernel's switch of method, and a blank. */
const listedBoards = fc
  .record({
    pegs: fc.constantFrom(4, 5, 6),
    feedback: fc.constantFrom('marks', 'positional', 'positional', 'total-only'),
  })
  .chain(({ pegs, feedback }) => {
    const words = (count) =>
      fc.array(fc.stringMatching(new RegExp(`^[a-g]{${pegs}}$`)), {
        minLength: count,
        maxLength: count,
      });
    const codes = fc.record({
      secrets: words(feedback === 'positional' ? 70 : 20),
      guesses: words(30),
    });
    return fc.record({
      pegs: fc.constant(pegs),
      codes,
      implementations: fc.constant({ peg: 'letter', feedback }),
    });
  });
const strategies = fc.constantFrom(...STRATEGIES, 'optimal');

async function treeOf(container, request) {
  return (await container.get(SolverKit).analyser.analyse(request)).value.tree().value;
}

/** With one number for a reply, an optimal search is too long for a test. */
const isQuick = ({ implementations: { feedback }, codes }, strategy) =>
  strategy !== 'optimal' || codes || !feedback.endsWith('only');

test.each([
  ['whole boards', boards],
  ['lists', listedBoards],
])('the kernels and the general path give the same tree on %s', (_, kind) =>
  fc.assert(
    fc.asyncProperty(kind, strategies, async (board, strategy) => {
      fc.pre(isQuick(board, strategy));
      const [tuned, general] = [await containerFor(board), await containerFor(board)];
      const feedback = tuned.get(Feedback);
      const score = (secret, guess) => feedback.score(secret, guess);
      general.rebind(Feedback).toConstantValue(Object.assign(Object.create(feedback), { score }));
      const isTuned = async (each) =>
        (await run(each.get(SolverKit).finder.locate([]))).space.scorer.tuned;
      expect([await isTuned(tuned), await isTuned(general)]).toEqual([true, false]);
      expect(await treeOf(tuned, { strategy })).toEqual(await treeOf(general, { strategy }));
    }),
    runs(12, 20),
  ),
);

test.each([
  [{ pegs: 5, colours: 7 }, 'entropy'],
  [{}, 'optimal'],
  ...inLongRun(
    [{ pegs: 5, colours: 7, exclude: ['RGBYO'] }, 'knuth'],
    [{ pegs: 5, colours: 7, implementations: { feedback: 'positional' } }, 'entropy'],
    [{ implementations: { errorChecker: 'strict' } }, 'optimal'],
  ),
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
        fc.pre(isQuick(board, strategy));
        const alone = await treeOf(await containerFor(board), { strategy, threads: 1 });
        expect(await treeOf(await containerFor(board), { strategy, threads })).toEqual(alone);
      },
    ),
    runs(4, 10),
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
        const [finder, feedback] = [container.get(SolverKit).finder, container.get(Feedback)];
        const rows = guesses.map((guess) => scoreRow(feedback, secret, guess));
        const large = new LargeBoard(
          finder.board,
          false,
          feedback,
          container.get(ErrorChecker),
          () => true,
        );
        const [found, listed] = [await run(large.locate(rows)), await run(finder.locate(rows))];
        expect(Math.abs(found.remaining / listed.remaining - 1)).toBeLessThanOrEqual(
          found.estimated ? 0.15 : 0,
        );
        expect(await run(large.firstSecret(rows))).toEqual(await run(finder.firstSecret(rows)));
      },
    ),
    runs(5, 15),
  );
});

test('5×7 with positional feedback has the known total', async () => {
  const container = await containerFor({
    pegs: 5,
    colours: 7,
    implementations: { feedback: 'positional' },
  });
  expect(
    (await container.get(SolverKit).analyser.analyse({ strategy: 'entropy' })).value.total,
  ).toBe(60005);
});

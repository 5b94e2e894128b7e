// The solver against a naive one, on random small boards under every kind of rule.
import { expect, test } from '@jest/globals';
import { Line } from '../../../src/index.js';
import { SolverKit } from '../../../src/mastermind/solver/kit.js';
import { Feedback, scoreRow } from '../../../src/parts/feedback/feedback.js';
import { example } from '../../support/files.js';
import { containerFor } from '../../support/game.js';
import { runs } from '../../support/long-run.js';
import {
  allCodes,
  naiveCounts,
  naiveGuess,
  naiveMarks,
  naiveOptimum,
  naiveTree,
  remembering,
  same,
} from '../../support/naive.js';
import { fc } from '../../support/properties.js';

const SCORERS = {
  marks: naiveCounts,
  positional: naiveMarks,
  [example('exact-only-feedback.js')]: (secret, guess) => naiveCounts(secret, guess).split(',')[0],
};
const NO_NEIGHBOURS = example('no-neighbours-checker.js');
const heuristics = fc.constantFrom(
  'first-consistent',
  'knuth',
  'most-parts',
  'expected-size',
  'entropy',
);

function boards(sizes) {
  return fc.record({
    size: fc.constantFrom(...sizes),
    repeats: fc.constantFrom(true, true, false, 'guesses-only'),
    leadingZero: fc.boolean(),
    excluded: fc.oneof(fc.constant([]), fc.array(fc.nat(999), { maxLength: 3 })),
    feedback: fc.constantFrom('marks', ...Object.keys(SCORERS)),
    errorChecker: fc.constantFrom('standard', 'standard', 'strict', NO_NEIGHBOURS),
  });
}

/** One board, for the product and for the naive solver. */
async function setUp({
  size: [pegs, colours],
  repeats,
  leadingZero,
  excluded,
  feedback,
  errorChecker,
}) {
  const isDistinct = (code) => new Set(code).size === pegs;
  const format = (code) => code.map((index) => index + (colours < 10 ? 1 : 0)).join('');
  const codes = allCodes(pegs, colours).filter(
    (code) => errorChecker !== NO_NEIGHBOURS || code.every((colour, at) => colour !== code[at + 1]),
  );
  const exclude = excluded.map((at) => format(codes[at % codes.length]));
  const secrets = codes.filter(
    (code) =>
      (repeats === true || isDistinct(code)) &&
      !exclude.includes(format(code)) &&
      (leadingZero || !format(code).startsWith('0')),
  );
  fc.pre(secrets.length > 0);
  const score = remembering(SCORERS[feedback]);
  const fitsAll = (code, rows) =>
    rows.every(([guess, reply]) => !same(code, guess) && score(code, guess) === reply);
  const guesses = (rows) =>
    codes.filter(
      (code) => (repeats || isDistinct(code)) && (errorChecker !== 'strict' || fitsAll(code, rows)),
    );
  const implementations = { peg: 'digit', feedback, errorChecker };
  const container = await containerFor({
    pegs,
    colours,
    repeats,
    leadingZero,
    exclude,
    implementations,
  });
  return { container, rules: { score, guesses }, secrets, format, fitsAll };
}

const SMALL = [
  [1, 5],
  [2, 4],
  [2, 10],
  [3, 3],
  [3, 5],
  [4, 3],
  [5, 2],
];

test('every heuristic builds the naive tree', () =>
  fc.assert(
    fc.asyncProperty(boards(SMALL), heuristics, async (board, strategy) => {
      const { container, rules, secrets, format } = await setUp(board);
      const analysis = await container.get(SolverKit).analyser.analyse({ strategy });
      expect(analysis.value.tree().value).toEqual(naiveTree(rules, strategy, secrets, format));
    }),
    runs(50, 80),
  ));

test('hints after any legal guesses are the naive choice', () =>
  fc.assert(
    fc.asyncProperty(
      boards([...SMALL, [4, 4]]),
      heuristics,
      fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
      async (board, strategy, [pick, ...picks]) => {
        const { container, rules, secrets, format, fitsAll } = await setUp(board);
        const secret = secrets[pick % secrets.length];
        const rows = [];
        for (const at of picks) {
          const guess = rules.guesses(rows)[at % rules.guesses(rows).length];
          if (!same(guess, secret)) rows.push([guess, rules.score(secret, guess)]);
        }
        const history = rows.map(([guess]) => scoreRow(container.get(Feedback), secret, guess));
        const { value } = await container.get(SolverKit).coach.advise(history, { strategy });
        const alive = secrets.filter((code) => fitsAll(code, rows));
        expect(value.remaining).toBe(alive.length);
        expect(container.get(Line).format(value.guess)).toBe(
          format(naiveGuess(rules, strategy, alive, rows)),
        );
      },
    ),
    runs(50, 80),
  ));

test('the optimal search finds the exhaustive optimum, within any depth', () =>
  fc.assert(
    fc.asyncProperty(
      boards([
        [1, 4],
        [2, 3],
        [2, 4],
        [2, 5],
        [3, 2],
        [3, 3],
        [4, 2],
      ]),
      fc.constantFrom(undefined, undefined, 2, 3, 4),
      async (board, maxDepth) => {
        const { container, rules, secrets } = await setUp(board);
        const analysis = await container
          .get(SolverKit)
          .analyser.analyse({ strategy: 'optimal', maxDepth });
        expect(analysis.ok ? analysis.value.total : Infinity).toBe(
          naiveOptimum(rules, secrets, maxDepth),
        );
      },
    ),
    runs(30, 60),
  ));

import { expect, test } from '@jest/globals';
import { languageModule } from '../../src/config/module.js';
import { coreModules } from '../../src/container/modules.js';
import { Container, NotSoRandomGenerator, RandomGenerator, loadConfig } from '../../src/index.js';
import { Round } from '../../src/mastermind/round.js';

/** A round whose secret is RGBY, from a container that has none of the features. */
function newRound(overrides = {}) {
  const container = new Container();
  container.load(languageModule, ...coreModules(loadConfig({ overrides })));
  container.rebind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([0, 1, 2, 3]));
  const round = container.get(Round);
  round.secret = round.drawSecret().value;
  return round;
}

test('the core modules alone play a round', () => {
  const round = newRound();
  expect(round.secret).toEqual([0, 1, 2, 3]);
  expect(round.guess('RGYB').value).toMatchObject({ guess: [0, 1, 3, 2], won: false });
  expect([round.isWon, round.isOver]).toEqual([false, false]);
  expect(round.guess([0, 1, 2, 3]).value.won).toBe(true);
  expect([round.isWon, round.isOver, round.rows.length]).toEqual([true, true, 2]);
});

test('the last guess ends it, and no earlier one', () => {
  const round = newRound({ guesses: 2 });
  round.guess('RRRR');
  expect(round.isOver).toBe(false);
  round.guess('GGGG');
  expect([round.isWon, round.isOver]).toEqual([false, true]);
});

test.each([
  ['', /4 pegs/],
  ['RGB', /3/],
  ['RGBYO', /5/],
  ['RGBX', /X/],
  [[0, 1, 2, 6], /4/],
  [[0, 1.5, 2, 3], /2/],
  ['RRGB', /Red/],
])('%j is refused, and takes no row', (input, reason) => {
  const round = newRound({ repeats: false });
  expect(round.guess(input)).toEqual({ ok: false, error: expect.stringMatching(reason) });
  expect(round.rows).toEqual([]);
});

test('the ErrorChecker sees the earlier rows', () => {
  const round = newRound({ implementations: { errorChecker: 'strict' } });
  expect([round.guess('RRRR').ok, round.guess('GGGG').ok]).toEqual([true, false]);
});

test('a secret is held to the rules for secrets, and a guess is not', () => {
  const round = newRound({ exclude: ['OOOO'] });
  expect([round.readSecret('OOOO').ok, round.readGuess('OOOO').ok]).toEqual([false, true]);
});

test('a draw skips secrets that are refused', () => {
  const round = newRound({ exclude: ['RRRR'] });
  expect(round.drawSecret(new NotSoRandomGenerator([0, 0, 0, 0, 1, 1, 1, 1])).value).toEqual([
    1, 1, 1, 1,
  ]);
  expect(round.drawSecret(new NotSoRandomGenerator([0])).ok).toBe(false);
});

test('a draw from a list counts only the legal secrets', () => {
  const round = newRound({ codes: { secrets: ['RRRR', 'GGGG', 'BBBB'] }, exclude: ['RRRR'] });
  expect(round.drawSecret(new NotSoRandomGenerator([1])).value).toEqual([2, 2, 2, 2]);
});

test('a guess before there is a secret is a bug in the caller', () => {
  const round = newRound();
  round.secret = undefined;
  expect(() => round.guess('RGBY')).toThrow(/no secret/);
});

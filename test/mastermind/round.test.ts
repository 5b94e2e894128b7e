import { expect, test } from '@jest/globals';
import { Language } from '../../src/config/language.js';
import { partsModule } from '../../src/container/parts-module.js';
import {
  Container,
  NotSoRandomGenerator,
  RandomGenerator,
  loadConfig,
  unpackMarks,
} from '../../src/index.js';
import { Round } from '../../src/mastermind/round.js';

/** A round whose secret is RGBY, from a container that has none of the features. */
function newRound(overrides = {}) {
  const container = new Container();
  const config = loadConfig({ overrides });
  container.load(partsModule(config));
  container.bind(Language).toConstantValue(new Language(config));
  container.bind(Round).toSelf();
  container.rebind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([0, 1, 2, 3]));
  const round = container.get(Round);
  round.setSecret(round.drawSecret(container.get(RandomGenerator)).value);
  return round;
}

test('the five parts alone play a round', () => {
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
  ['', /4 pegs, and that has none/],
  ['R', /has 1/],
  [[6, 1, 2, 3], /Peg 1/],
  [[0, '1', 2, 3], /Peg 2/],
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
  const draw = (index) => round.drawSecret(new NotSoRandomGenerator([index])).value.join('');
  expect([draw(1), draw(1), draw(0)]).toEqual(['2222', '2222', '1111']);
});

test('a guess before there is a secret is a bug in the caller', () => {
  const round = newRound();
  round.setSecret(undefined);
  expect(() => round.guess('RGBY')).toThrow(/no secret/);
});

test('a new round is neither won nor over', () => {
  expect(newRound()).toMatchObject({ isWon: false, isOver: false });
});

test('a row is scored as a guess at the secret, and not the other way round', () => {
  const round = newRound({ implementations: { feedback: 'positional' } });
  expect(unpackMarks(round.guess('GOOO').value.reply, 4)).toEqual([
    'partial',
    'none',
    'none',
    'none',
  ]);
});

test('a guess makes a new list of rows, with its own copy of the pegs', () => {
  const round = newRound();
  const [before, input] = [round.rows, [0, 0, 0, 0]];
  round.guess(input);
  input[0] = 1;
  expect([before, round.rows[0].guess]).toEqual([[], [0, 0, 0, 0]]);
});

test.each([false, 'guesses-only'])(
  'with repeats %s, a draw picks among the unused colours',
  (repeats) => {
    expect(newRound({ repeats }).drawSecret(new NotSoRandomGenerator([0])).value).toEqual([
      0, 1, 2, 3,
    ]);
  },
);

test('a scripted secret is held to the rules for secrets', () => {
  const round = newRound({ exclude: ['OOOO'] });
  const draw = (secret) => round.drawSecret({ nextInt: () => 1, nextSecret: () => secret });
  expect([draw('PPPP').value, draw('OOOO').ok, draw('').ok]).toEqual([[5, 5, 5, 5], false, false]);
  expect(draw('OOOO').error).toContain('"OOOO" is not legal');
});

test('a list serves with one legal secret, and gives the reason with none', () => {
  const drawFrom = (secrets) =>
    newRound({ codes: { secrets }, repeats: 'guesses-only' }).drawSecret(
      new NotSoRandomGenerator([0]),
    );
  expect(drawFrom(['RRRR', 'RGBO']).value).toEqual([0, 1, 2, 4]);
  expect(drawFrom(['RRRR']).error).toMatch(/no secret of the list/);
});

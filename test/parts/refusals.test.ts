import { expect, test } from '@jest/globals';
import { ErrorChecker, Feedback, createContainer, loadConfig } from '../../src/index.js';
import { countCodes } from '../../src/parts/code.js';
import { fits } from '../../src/parts/feedback/feedback.js';

const codeOf = (text) => [...text].map((key) => 'RGBYOP_'.indexOf(key));
const containerFor = (overrides) => createContainer(loadConfig({ overrides }));
const checkerFor = async (overrides) => (await containerFor(overrides)).get(ErrorChecker);
const STRICT = { errorChecker: 'strict' };

test.each([
  [{ blanks: 'guesses-only' }, 'RGB_', 'The secret may not have an empty hole.'],
  [{ codes: { secrets: ['RGBY'], guesses: 'any' } }, 'RGBO', 'That is not in the list of secrets.'],
  [{ exclude: ['RGBO'], implementations: STRICT }, 'RGBO', 'exclude that code'],
])('with %j, %s is a guess but no secret', async (settings, text, reason) => {
  const checker = await checkerFor(settings);
  expect(checker.checkSecret(codeOf(text))).toContain(reason);
  expect(checker.checkGuess(codeOf(text), [])).toBeUndefined();
});

test('a guess may come from either list, and from nowhere else', async () => {
  const checker = await checkerFor({ codes: { secrets: ['RGBY'], guesses: ['OOPP'] } });
  expect(['RGBY', 'OOPP', 'RRRR'].map((text) => checker.checkGuess(codeOf(text), []))).toEqual([
    undefined,
    undefined,
    'RRRR is not in the list.',
  ]);
});

test.each([
  ['RRRR', 'You played that in row 1'],
  ['YYYY', 'does not fit the reply in row 1'],
  ['RYYY', 'does not fit the reply in row 2'],
])('the strict checker names the row that rules out %s', async (text, reason) => {
  const container = await containerFor({ implementations: STRICT });
  const history = ['RRRR', 'GGGG'].map(codeOf).map((guess) => ({
    guess,
    reply: container.get(Feedback).score(codeOf('RGBY'), guess),
    won: false,
  }));
  expect(container.get(ErrorChecker).checkGuess(codeOf(text), history)).toContain(reason);
});

test.each([
  [{ repeats: 'guesses-only' }, 'but your guesses may repeat one.'],
  [{ blanks: true }, 'A hole may stay empty; type _ for it.'],
  [{ blanks: 'guesses-only' }, 'but not in the secret.'],
  [{ codes: { secrets: ['RGBY'], guesses: 'any' } }, 'The secret comes from a list.'],
  [{ exclude: ['RRRR', 'GGGG', 'BBBB', 'YYYY'] }, 'never RRRR, GGGG, BBBB or YYYY.'],
  [{ exclude: ['RRRR', 'GGGG', 'BBBB', 'YYYY', 'OOOO'] }, 'YYYY or 1 other excluded code.'],
  [{ implementations: STRICT }, 'more than once.\nEvery guess must fit the earlier replies.'],
])('the rules %j are explained', async (settings, words) => {
  expect((await checkerFor(settings)).explain()).toContain(words);
});

test('leading zeros are mentioned only where a peg is 0', async () => {
  const explained = async (colours) =>
    (
      await checkerFor({ colours, leadingZero: false, implementations: { peg: 'digit' } })
    ).explain();
  expect(await explained(10)).toContain('never starts with 0');
  expect(await explained(9)).not.toContain('never starts with 0');
});

test('the strict checker also keeps to the rules below it, wherever a colour repeats', async () => {
  const checker = await checkerFor({ repeats: false, implementations: STRICT });
  expect(checker.checkGuess(codeOf('RGBR'), [])).toContain('Red repeats');
});

test('only the guess itself fits a win, though other codes may get the same reply', () => {
  const feedback = { score: () => 0 };
  const row = { guess: codeOf('RGBY'), reply: 0, won: true };
  expect(['RGBY', 'YBGR'].map((text) => fits(feedback, codeOf(text), row))).toEqual([true, false]);
});

test('a board without repeats has fewer codes, and none with too few colours', () => {
  expect([countCodes(4, 6, false), countCodes(4, 6, true), countCodes(4, 2, true)]).toEqual([
    1296, 360, 0,
  ]);
});

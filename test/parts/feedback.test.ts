import { expect, test } from '@jest/globals';
import { fc } from '../support/properties.js';
import { Feedback } from '../../src/index.js';
import { codeOf, containerFor } from '../support/game.js';
import { naiveCounts, naiveMarks } from '../support/naive.js';

const feedbackOf = async (feedback, settings = {}) =>
  (await containerFor({ ...settings, implementations: { feedback } })).get(Feedback);

test.each([
  ['RGBY', 'RRRR', '1,0'],
  ['RRGB', 'GRRR', '1,2'],
  ['RGBY', 'RBOO', '1,1'],
  ['RGBY', 'OOGY', '1,1'],
  ['RGBY', 'YBGR', '0,4'],
])('secret %s and guess %s score %s', async (secret, guess, written) => {
  const feedback = await feedbackOf('marks');
  expect(feedback.write(feedback.score(codeOf(secret), codeOf(guess)))).toBe(written);
});

test.each([
  ['marks', 'GRRR', 'Black White White'],
  ['marks', 'OOOO', 'No pegs'],
  ['counts', 'GRRR', 'Colours correct: 3\nIn the right position: 1'],
  ['tally', 'GRRR', 'Black: 1, White: 2'],
  ['positional', 'GRRR', 'White Black White -'],
])('%s words secret RRGB and guess %s', async (name, guess, words) => {
  const feedback = await feedbackOf(name);
  expect(feedback.describe(feedback.score(codeOf('RRGB'), codeOf(guess)))).toBe(words);
});

test.each([
  ['marks', naiveCounts],
  ['counts', naiveCounts],
  ['tally', naiveCounts],
  ['positional', naiveMarks],
])('%s agrees with a naive scorer, and reads back what it writes', async (name, naive) => {
  for (const [pegs, colours] of [
    [1, 2],
    [4, 3],
    [7, 5],
    [20, 2],
    [20, 26],
  ]) {
    const feedback = await feedbackOf(name, { pegs, colours });
    const code = fc.array(fc.nat(colours - 1), { minLength: pegs, maxLength: pegs });
    fc.assert(
      fc.property(code, code, (secret, guess) => {
        const reply = feedback.score(secret, guess);
        expect(feedback.write(reply)).toBe(naive(secret, guess));
        expect(feedback.read(feedback.write(reply))).toEqual({ ok: true, value: reply });
      }),
    );
  }
});

test.each([
  ['marks', '3,2', 'add up to more than the 4 pegs'],
  ['marks', '1', 'two numbers'],
  ['marks', '-1,2', 'two numbers'],
  ['positional', 'xo.', 'one sign for each peg'],
  ['positional', 'xo.z', 'one sign for each peg'],
])('%s refuses the reply %s', async (name, text, reason) => {
  expect((await feedbackOf(name)).read(text).error).toContain(reason);
});

test.each([
  ['1A3B', '1,3'],
  ['black white', '1,1'],
  ['BWW', '1,2'],
  ['2 black, 1 white', '2,1'],
  ['Black: 0, White: 2', '0,2'],
  ['0', '0,0'],
  ['no pegs', '0,0'],
  ['１，２', '1,2'],
])('the reply %s is read as %s', async (text, meant) => {
  const feedback = await feedbackOf('marks');
  expect(feedback.write(feedback.read(text).value)).toBe(meant);
});

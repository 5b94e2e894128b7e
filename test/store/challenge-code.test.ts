import { expect, test } from '@jest/globals';
import { readCode, writeCode } from '../../src/session/rules/challenge-code.js';

const KEYS = { say: (key) => key };
const CODE = 'A1GC0-213SG-8JHZ3-Y';

/** The numbers that were typed, written again, or the key of the refusal. */
function rewritten(typed) {
  const read = readCode(typed, KEYS);
  return read.ok ? writeCode(Array.from({ length: 20 }, () => [read.value(32), 32])) : read.error;
}

test.each([
  'AIGCO-2L3SG-8JHZ3-Y',
  ' a1gc0 213sg8jhz3y\n',
  'Ａ１ＧＣ０-213SG-8JHZ3-Y',
  `mastermind --challenge ${CODE}`,
])('%j is read as the code that was meant', (typed) => {
  expect(rewritten(typed)).toBe(CODE);
});

// The last two have a sound check: of no numbers at all, and of a sign outside the alphabet.
test.each(['', 'A', CODE.slice(0, -1), `${CODE}0`, 'AY8J0', 'AKUFN-GJ'])(
  '%j is a typo',
  (typed) => {
    expect(rewritten(typed)).toBe('challengeMistyped');
  },
);

test('a sound code of a later version is not called a typo', () => {
  expect(rewritten('B8DWT-7MBEJ')).toBe('challengeNewer');
});

test('a code that fills its last group ends without a dash', () => {
  expect(writeCode([[32 ** 4, 32 ** 5]])).toMatch(/^\w{5}-\w{5}$/);
});

import { expect, test } from '@jest/globals';
import { ErrorChecker, Feedback, createContainer, loadConfig } from '../../src/index.js';
import { tempFile as plugIn } from '../support/files.js';

const wrapping = (members) => `export default ({ base }) => ({ ...base, ${members} })`;
const containerFor = (implementations) =>
  createContainer(loadConfig({ overrides: { implementations } }));

test('a plug-in that sorts its arguments changes neither the guess nor the history', async () => {
  const code = wrapping(
    'checkGuess(code, rows) { code.sort(); rows.forEach((row) => row.guess.sort()); }',
  );
  const container = await containerFor({ errorChecker: plugIn('sorting.mjs', code) });
  const [guess, row] = [[3, 2, 1, 0], { guess: [5, 4, 3, 2], reply: 0, won: false }];
  container.get(ErrorChecker).checkGuess(guess, [row]);
  expect([guess.join(''), row.guess.join('')]).toEqual(['3210', '5432']);
});

test('a class cannot inject a part that is built on its own', async () => {
  const code = `import { ErrorChecker, inject, injectable } from 'mastermind';
    export default class Early { constructor(checker) {} }
    inject(ErrorChecker)(Early, undefined, 0);
    injectable()(Early);`;
  const container = await containerFor({ line: plugIn('early.mjs', code) });
  expect(() => container.get(Symbol.for('mastermind.Line'))).toThrow(
    'Early is a line, and cannot inject the errorChecker, which is built on it.',
  );
});

test.each([
  ['by its file, not as that built-in', 'heir.mjs', '', 'heir.mjs'],
  ['as it says, if it does', 'named.mjs', 'rulesLabel() { return "mine"; }', 'mine'],
])('a subclass of a built-in is labelled %s', async (_, name, members, label) => {
  const code = `import { ExactOnlyFeedback } from 'mastermind';
    export default class extends ExactOnlyFeedback { score(secret) { return secret[0] % 2; } ${members} }`;
  const container = await containerFor({ feedback: plugIn(name, code) });
  expect(container.get(Feedback).rulesLabel()).toBe(label);
});

test.each([
  [
    'only words things otherwise has the label of its base',
    'worded.mjs',
    'explain: () => "Hm."',
    '',
  ],
  ['has a check of its own is named by its file', 'own.mjs', 'checkSecret: () => ""', 'own.mjs'],
])('a checker that %s', async (_, name, members, label) => {
  const container = await containerFor({ errorChecker: plugIn(name, wrapping(members)) });
  expect(container.get(ErrorChecker).rulesLabel?.() ?? '').toBe(label);
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import * as timers from 'node:timers';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, jest, test } from '@jest/globals';

// Fake timers replace only the globals.
jest.unstable_mockModule('node:timers', () => ({
  ...timers,
  setInterval: (...args) => globalThis.setInterval(...args),
  clearInterval: (timer) => globalThis.clearInterval(timer),
}));
const { Codemaker, ErrorChecker, Feedback, createContainer, loadConfig } =
  await import('../../src/index.js');

const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => void jest.useRealTimers());

function plugIn(name, code, options = {}) {
  writeFileSync(join(folder, name), code);
  return { use: join(folder, name), ...options };
}
const wrapping = (members) => `export default ({ base }) => ({ ...base, ${members} })`;
const containerFor = (implementations) =>
  createContainer(loadConfig({ overrides: { implementations } }));

test('scoring that starts to waver after start-up is caught within 64 calls', async () => {
  const code = `let calls = 0;
    ${wrapping('score: (secret, guess) => secret.join("") === "5555" ? calls++ % 2 : base.score(secret, guess)')}`;
  const feedback = (await containerFor({ feedback: plugIn('wavering.mjs', code) })).get(Feedback);
  feedback.score([0, 1, 2, 3], [0, 1, 2, 3]);
  expect(() => {
    for (let call = 0; call < 64; call++) feedback.score([5, 5, 5, 5], [0, 1, 2, 3]);
  }).toThrow('wavering.mjs is broken: score gave two replies to the same guess.');
});

test('a plug-in that sorts its arguments changes neither the guess nor the history', async () => {
  const code = wrapping(
    'checkGuess(code, rows) { code.sort(); rows.forEach((row) => row.guess.sort()); }',
  );
  const container = await containerFor({ errorChecker: plugIn('sorting.mjs', code) });
  const [guess, row] = [[3, 2, 1, 0], { guess: [5, 4, 3, 2], reply: 0, won: false }];
  container.get(ErrorChecker).checkGuess(guess, [row]);
  expect([guess.join(''), row.guess.join('')]).toEqual(['3210', '5432']);
});

describe('a wrapper with 5 s, around a base that takes 60', () => {
  const SECRET = { ok: true, value: [0, 1, 2, 3] };
  const SLOW = `makeSecret: () => new Promise((done) => setTimeout(done, 60_000, ${JSON.stringify(SECRET)}))`;

  async function outcome(name, members) {
    const codemaker = [
      plugIn('slow.mjs', wrapping(SLOW), { timeLimit: 100 }),
      plugIn(name, wrapping(members), { timeLimit: 5 }),
    ];
    const maker = (await containerFor({ codemaker })).get(Codemaker);
    jest.useFakeTimers();
    let result = 'still waiting';
    maker.makeSecret().then(
      (secret) => (result = secret),
      (error) => (result = error.message),
    );
    await jest.advanceTimersByTimeAsync(70_000);
    expect(jest.getTimerCount()).toBe(0);
    return result;
  }

  test("is not charged with the base's time", async () => {
    expect(await outcome('patient.mjs', 'makeSecret: () => base.makeSecret()')).toEqual(SECRET);
  });

  test('is charged again once the base has answered', async () => {
    const hanging = 'makeSecret: () => base.makeSecret().then(() => new Promise(() => {}))';
    expect(await outcome('hanging.mjs', hanging)).toContain(
      'hanging.mjs is broken: makeSecret gave no answer in 5 s',
    );
  });
});

test('a class cannot inject a part that is built on its own', async () => {
  const code = `import { ErrorChecker, inject, injectable } from 'mastermind';
    export default class Early { constructor(checker) {} }
    inject(ErrorChecker)(Early, undefined, 0);
    injectable()(Early);`;
  await expect(containerFor({ line: plugIn('early.mjs', code) })).rejects.toThrow(
    'a line cannot inject the errorChecker, which is built on it.',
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
  ['accepts with empty text is', 'empty.mjs', 'checkSecret: () => ""', ''],
  [
    'throws in a long round is not',
    'throwing.mjs',
    'checkGuess(code, rows) { if (rows.length > 5) throw new Error("oops"); }',
    'throwing.mjs',
  ],
])('a checker that %s taken for its base', async (_, name, members, label) => {
  const container = await containerFor({ errorChecker: plugIn(name, wrapping(members)) });
  expect(container.get(ErrorChecker).rulesLabel()).toBe(label);
});

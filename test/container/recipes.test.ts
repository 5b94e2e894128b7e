// The recipes of docs/architecture.md leave no step to memory: a missing one fails here.
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Line, MarksFeedback, Peg, StandardErrorChecker, Wording } from '../../src/index.js';
import { FEEDBACKS } from '../../src/parts/feedback/built-ins.js';
import { labelOfPart } from '../../src/parts/identity.js';
import { Rules } from '../../src/parts/rules.js';
import { command, mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';
import { containerFor } from '../support/game.js';

test('the solver and challenge codes know every rule that StandardErrorChecker reads', async () => {
  const container = await containerFor();
  const read = new Set();
  const rules = new Proxy(container.get(Rules), {
    get: (target, key) => (read.add(key), target[key]),
  });
  const checker = new StandardErrorChecker(
    rules,
    container.get(Peg),
    container.get(Line),
    container.get(Wording),
  );
  checker.checkSecret([0, 1, 2, 3]);
  checker.checkGuess([0, 1, 2, 3], []);

  const known = ['blanks', 'colours', 'exclude', 'leadingZero', 'listed', 'repeats'];
  const missing = [...read]
    .filter((key) => !known.includes(key))
    .map(
      (key) =>
        `${key}: turn the shortcuts off for it in describeBoard (solver/board.ts), give it a trait and a code in game/rules.ts, then list it here`,
    );
  expect(missing).toEqual([]);
  expect([...read]).toContain('repeats');
});

test('a new built-in Feedback is labelled by its name', async () => {
  class Halved extends MarksFeedback {
    score(secret, guess) {
      return super.score(secret, guess) >> 1;
    }
  }
  FEEDBACKS.halved = Halved;
  try {
    expect(labelOfPart('feedback', Object.create(Halved.prototype))).toBe('halved');
  } finally {
    delete FEEDBACKS.halved;
  }
});

test('after an edit of a Feedback plug-in, the history says so and shows no other replies', async () => {
  const scoring = (modulus) =>
    `export default ({ base }) => ({ ...base, score: (s, g) => base.score(s, g) % ${modulus} })`;
  const file = configFile(
    'implementations: { feedback: ./mine.mjs, randomGenerator: { use: not-so-random, secrets: [RGBY] } }',
    { 'mine.mjs': scoring(100) },
  );
  const home = tempFolder();
  await command(`--config ${file}`, { home, input: ['RGYB', '/giveup'] });
  expect(mastermind(`history 1 --config ${file}`, { home }).stdout).toContain(
    'Black Black White White',
  );
  writeFileSync(join(dirname(file), 'mine.mjs'), scoring(5));
  const { stdout, stderr } = mastermind(`history 1 --config ${file}`, { home });
  expect(stdout).not.toContain('RGYB');
  expect(stderr).toMatch(/changed/);
});

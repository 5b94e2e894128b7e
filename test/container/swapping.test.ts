import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { mastermind } from '../support/cli.js';
import { configFile, example, tempFile, tempFolder } from '../support/files.js';
import { codeOf, containerFor, mastermindWith, sitDown } from '../support/game.js';

const { Codebreaker, Codemaker, Feedback, Game, NotSoRandomGenerator, RandomGenerator } = api;
const { createContainer, loadConfig } = api;

test('the public API is what was promised', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    'Codebreaker Codemaker ErrorChecker Feedback Game HangmanGame Line NotSoRandomGenerator Peg RandomGenerator createContainer loadConfig',
  );
});

test('NotSoRandomGenerator is swapped in by YAML', async () => {
  const file = configFile(
    'implementations:\n  randomGenerator: { use: NotSoRandom, sequence: [0, 1, 0, 1] }',
  );
  const table = await sitDown(await createContainer(loadConfig({ file })));
  await table.guess('RGRG');
  expect(table.view).toMatchObject({ ending: { won: true }, assisted: true });
});

test('NotSoRandomGenerator is swapped in by rebinding', async () => {
  const container = await containerFor();
  container.rebind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([5, 4]));
  const table = await sitDown(container);
  await table.guess('POPO');
  expect(table.view).toMatchObject({ ending: { won: true }, assisted: true });
});

test('each round gets its own Codemaker, and a Codebreaker sees only the history', async () => {
  const container = await containerFor({ players: { breaker: 'computer' } });
  const secrets = ['GGGG', 'RRRR'];
  const seen = [];
  container.rebind(Codemaker).toDynamicValue(() => {
    const value = codeOf(secrets.shift());
    return { makeSecret: () => ({ ok: true, value }) };
  });
  container.rebind(Codebreaker).toConstantValue({
    nextGuess: (...given) => (
      seen.push(given),
      { ok: true, value: Array(4).fill(given[0].length) }
    ),
  });
  const table = await sitDown(container);
  await table.watch();
  expect(seen).toEqual([[[]], [[{ guess: [0, 0, 0, 0], reply: 0, won: false }]]]);
  await table.act('new');
  await table.watch();
  expect(table.view.secret.text).toBe('RRRR');
});

test('the Game can be rebound, and the five slots are singletons', async () => {
  const container = await containerFor();
  for (const slot of [api.Peg, api.Line, Feedback, api.ErrorChecker, RandomGenerator]) {
    expect(container.get(slot)).toBe(container.get(slot));
  }
  const real = container.get(Game);
  const actions = [];
  container.rebind(Game).toConstantValue({
    view: () => real.view(),
    act: (action) => (actions.push(action.type), real.act(action)),
  });
  await sitDown(container);
  expect(actions).toEqual(['new']);
});

test('a win is decided from the codes, whatever the Feedback replies', async () => {
  const container = await containerFor({ implementations: { randomGenerator: 'not-so-random' } });
  const blind = Object.assign(Object.create(container.get(Feedback)), { score: () => 0 });
  container.rebind(Feedback).toConstantValue(blind);
  const table = await sitDown(container);
  await table.guess('RRRR', 'RGBY');
  expect(table.view.rows.map(({ won }) => won)).toEqual([false, true]);
});

test('a container saves nothing unless it is given a folder', async () => {
  await (await mastermindWith('RGBY')).guess('RRRR', 'RGBY');
  expect(readdirSync(process.env.MASTERMIND_HOME)).toEqual([]);
  const dataFolder = tempFolder();
  const table = await sitDown(
    await createContainer(loadConfig({ overrides: { guesses: 1 } }), { dataFolder }),
  );
  await table.guess('RRRR');
  expect(readdirSync(dataFolder)).toContain('rounds.jsonl');
});

test('the example plug-ins play a round together', () => {
  const input = ['A-A-B-C', 'apple banana 🍎 b', '/hint', '/giveup', '/review'];
  const { stdout, status } = mastermind(['--config', example('config.yaml'), '--seed', 'abc'], {
    input,
  });
  expect(status).toBe(0);
  expect(stdout).toContain('Fruits: A = Apple 🍎');
  expect(stdout).toContain('Apple may not stand next to itself.');
  expect(stdout).toMatch(/^\d in place\n[^]*Try \w-\w-\w-\w\.[^]*Row 1, A-B-A-B: skill/m);
});

test('a plug-in that sorts its arguments changes no guess', async () => {
  const errorChecker = tempFile(
    'sorter.mjs',
    `export default ({ base }) => ({
      ...base,
      checkGuess: (code, rows) => void [code, ...rows.map((row) => row.guess)].map((c) => c.sort()),
    })`,
  );
  const table = await mastermindWith('YBGR', { implementations: { errorChecker } });
  await table.guess('PORR', 'YBGR');
  expect(table.view.rows.map(({ text }) => text)).toEqual(['PORR', 'YBGR']);
  expect(table.view.ending.won).toBe(true);
});

test('the example generator favours the first colour', async () => {
  const randomGenerator = { use: example('loaded-dice-generator.js'), rolls: 500 };
  const table = await sitDown(
    await containerFor({ showSecret: true, implementations: { randomGenerator } }),
  );
  expect(table.view.secret.text).toBe('RRRR');
});

test.each([
  ['feedback', 'export default (', 'does not load'],
  ['feedback', 'export const make = () => ({})', 'needs a factory function'],
  ['feedback', 'export default () => { throw new Error("oops") }', 'its factory threw: oops'],
  ['feedback', 'export default () => ({ score: () => 0 })', 'no method describe'],
  [
    'feedback',
    'export default ({ base }) => ({ ...base, score: () => "1,0" })',
    'score must return a whole number',
  ],
  [
    'line',
    'export default ({ base }) => ({ ...base, format: () => "RRRR" })',
    'parse does not read back',
  ],
  ['peg', 'export default () => ({ noun: "cat", faces: [] })', 'faces must list 6'],
  [
    'errorChecker',
    'export default ({ base }) => ({ ...base, checkGuess: () => true })',
    'checkGuess must return',
  ],
  [
    'randomGenerator',
    'export default () => ({ nextInt: (bound) => bound })',
    'nextInt must return',
  ],
])('a broken %s fails before the first prompt: %s', (slot, code, cause) => {
  const file = configFile(`implementations: { ${slot}: ./mine.mjs }`, { 'mine.mjs': code });
  for (const command of ['play', 'config check']) {
    const { status, stdout, stderr } = mastermind(`${command} --config ${file}`);
    expect(status).toBe(2);
    expect(stdout).not.toContain('Guess 1');
    expect(stderr).toMatch(
      new RegExp(`^The ${slot} plug-in \\S+mine\\.mjs [^\\n]*${cause}[^\\n]*\\n$`),
    );
  }
});

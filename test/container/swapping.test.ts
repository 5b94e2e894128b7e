import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Container } from 'inversify';
import * as api from '../../src/index.js';
import { command } from '../support/cli.js';
import { configFile, example, tempFile, tempFolder } from '../support/files.js';
import { codeOf, containerFor, drawing, mastermindWith, startGame } from '../support/game.js';
import { converse } from '../support/terminal.js';
import { withCountedTime } from '../support/time.js';

withCountedTime();

const { Codebreaker, Codemaker, Feedback, Game, NotSoRandomGenerator, RandomGenerator } = api;
const { createContainer, loadConfig } = api;

test('the public API is what was promised', () => {
  expect(Object.keys(api).sort().join(' ')).toBe(
    [
      'Clock Codebreaker Codemaker ColourPeg Config Container ContainerModule CountsFeedback DigitPeg ErrorChecker',
      'ExactOnlyFeedback Feedback Game HangmanGame HardErrorChecker LetterPeg LettersLine Line MarksFeedback NotSoRandomGenerator Peg',
      'PlugInOptions PositionalFeedback RandomGenerator Rules SecureGenerator SeededGenerator Solver StandardErrorChecker',
      'Streams StrictErrorChecker SymbolPeg TallyFeedback Terminal TotalOnlyFeedback WordList Wording WordsLine createContainer',
      'decorate inject injectFromBase injectFromHierarchy injectable loadConfig multiInject named optional packCounts packMarks',
      'playDialogue postConstruct preDestroy tagged unmanaged unpackCounts unpackMarks wrapPart',
    ].join(' '),
  );
});

test('NotSoRandomGenerator is swapped in by YAML', async () => {
  const file = configFile(
    'implementations:\n  randomGenerator: { use: NotSoRandom, sequence: [0, 1, 0, 1] }',
  );
  const table = await startGame(await createContainer(loadConfig({ file })));
  await table.guess('RGRG');
  expect(table.view).toMatchObject({ ending: { won: true }, assisted: true });
});

test('NotSoRandomGenerator is swapped in by rebinding', async () => {
  const container = await containerFor();
  container.rebind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([5, 4]));
  const table = await startGame(container);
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
  const table = await startGame(container);
  await table.watch();
  expect(seen).toEqual([
    [[], 10],
    [[{ guess: [0, 0, 0, 0], reply: 0, won: false }], 9],
  ]);
  await table.act('new');
  await table.watch();
  expect(table.view.secret.text).toBe('RRRR');
});

test('the five slots are singletons', async () => {
  const container = await containerFor();
  for (const slot of [api.Peg, api.Line, Feedback, api.ErrorChecker, RandomGenerator]) {
    expect(container.get(slot)).toBe(container.get(slot));
  }
});

test('the terminal plays the Game that is rebound', async () => {
  const other = await containerFor({ guesses: 3, implementations: drawing('PPOO') });
  const game = other.get(Game);
  const actions = [];
  const { stdout } = await converse(['RGBY', 'PPOO', 'n'], {
    overrides: { implementations: drawing('RGBY') },
    rebind: (container) =>
      container.rebind(Game).toConstantValue({
        view: () => game.view(),
        act: (action) => (actions.push(action.type), game.act(action)),
      }),
  });
  // The container's own Game has ten guesses, and RGBY would have won it.
  expect(stdout).toMatch(/Guess 2 of 3[^]*Guess 2 broke the code/);
  expect(actions).toEqual(['new', 'guess', 'guess', 'quit']);
});

test('a win is decided from the codes, whatever the Feedback replies', async () => {
  const container = await containerFor({ implementations: { randomGenerator: 'not-so-random' } });
  const blind = Object.assign(Object.create(container.get(Feedback)), { score: () => 0 });
  container.rebind(Feedback).toConstantValue(blind);
  const table = await startGame(container);
  await table.guess('RRRR', 'RGBY');
  expect(table.view.rows.map(({ won }) => won)).toEqual([false, true]);
});

test('a container saves nothing unless it is given a folder', async () => {
  await (await mastermindWith('RGBY')).guess('RRRR', 'RGBY');
  expect(readdirSync(process.env.MASTERMIND_HOME)).toEqual([]);
  const dataFolder = tempFolder();
  const table = await startGame(
    await createContainer(loadConfig({ overrides: { guesses: 1 } }), { dataFolder }),
  );
  await table.guess('RRRR');
  expect(readdirSync(dataFolder)).toContain('rounds.jsonl');
});

test('the example plug-ins play a round together', async () => {
  const input = ['A-A-B-C', 'apple banana 🍎 b', '/hint', '/giveup', '/review'];
  const { stdout, status } = await command(['--config', example('config.yaml'), '--seed', 'abc'], {
    input,
  });
  expect(status).toBe(0);
  expect(stdout).toContain('Fruits: A = Apple 🍎');
  expect(stdout).toContain('Apple may not stand next to itself.');
  expect(stdout).toMatch(/^\d in place\n[^]*Try \w-\w-\w-\w \([^]*Row 1, A-B-A-B: .*\(best\)/m);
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
  const table = await startGame(
    await containerFor({ showSecret: true, implementations: { randomGenerator } }),
  );
  expect(table.view.secret.text).toBe('RRRR');
});

test('a built-in is swapped in by its class, and a subclass of one too', async () => {
  class Shouting extends api.MarksFeedback {
    describe(reply) {
      return super.describe(reply).toUpperCase();
    }
  }
  api.injectFromBase()(Shouting);
  const container = await containerFor();
  container.rebind(RandomGenerator).to(NotSoRandomGenerator);
  container.rebind(Feedback).to(Shouting);
  const table = await startGame(container);
  await table.guess('RRGG');
  expect(table.view.rows[0].reply).toBe('BLACK WHITE');
});

test("a child container overrides its parent's parts", async () => {
  const child = new Container({ parent: await containerFor({ showSecret: true }) });
  child.bind(RandomGenerator).toConstantValue(new NotSoRandomGenerator([5]));
  expect((await startGame(child)).view.secret.text).toBe('PPPP');
});

test('without a data folder, a part is not called to work out a label', async () => {
  const container = await containerFor();
  const guesses = [];
  const checkGuess = (code) => void guesses.push(code.join(''));
  container.rebind(api.ErrorChecker).toConstantValue({ checkSecret: () => undefined, checkGuess });
  await (await startGame(container)).guess('PPOO');
  expect(guesses).toEqual(['5544']);
});

test('under a plug-in that checks rows, a hint asks about each code a limited number of times', async () => {
  const container = await containerFor({ implementations: drawing('PYGO') });
  const base = container.get(api.ErrorChecker);
  let checks = 0;
  container.rebind(api.ErrorChecker).toConstantValue({
    ...base,
    checkGuess: (code) => (checks++, code[0] === 0 ? 'No' : undefined),
  });
  const table = await startGame(container);
  while (!table.view.ending) {
    checks = 0;
    await table.act('hint');
    expect(checks).toBeLessThan(500 * 1296);
    await table.guess(table.view.hint.text);
  }
  expect(table.view.ending.won).toBe(true);
});

test('a checker that changes its mind is asked anew for each secret from a list', async () => {
  const container = await containerFor({
    codes: { secrets: ['RRRR', 'GGGG'] },
    implementations: { randomGenerator: 'not-so-random' },
  });
  const base = container.get(api.ErrorChecker);
  let barred = 0;
  container
    .rebind(api.ErrorChecker)
    .toConstantValue({ ...base, checkSecret: (code) => (code[0] === barred ? 'No' : undefined) });
  const maker = container.get(Codemaker);
  expect(maker.makeSecret().value).toEqual([1, 1, 1, 1]);
  barred = 1;
  expect(maker.makeSecret().value).toEqual([0, 0, 0, 0]);
});

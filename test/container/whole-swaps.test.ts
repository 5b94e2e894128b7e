import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import * as api from '../../src/index.js';
import { App } from '../../src/session/app.js';
import { configFile, example, tempFolder } from '../support/files.js';
import { containerFor, startGame } from '../support/game.js';

const { ContainerModule, Feedback, HangmanGame, NotSoRandomGenerator, RandomGenerator } = api;
const { createContainer, loadConfig, playDialogue, wrapPart } = api;

const rebinding = (token, value) =>
  new ContainerModule(({ rebind }) => void rebind(token).toConstantValue(value));

async function secretsOf(container, count, token = api.Game) {
  const table = await startGame(container, token);
  const secrets = [];
  while (secrets.length < count) {
    secrets.push(table.view.secret.text ?? table.view.secret);
    await table.act('new');
  }
  return secrets;
}

describe('secrets by name', () => {
  const scripted = (secrets, more = '') =>
    createContainer(
      loadConfig({
        file: configFile(
          `${more}\nshowSecret: true\nimplementations:\n  randomGenerator: { use: not-so-random, secrets: ${secrets} }`,
        ),
      }),
    );

  test.each([
    ['', '[RGBY, OOPP]', ['RGBY', 'OOPP', 'RGBY']],
    ['', 'red green blue yellow', ['RGBY', 'RGBY']],
    ['repeats: false', '[POYB]', ['POYB']],
    ['extends: words', '[plant]', ['PLANT']],
    ['extends: bulls-and-cows', '[0123, 9876]', ['0123', '9876']],
  ])('%j deals %s in turn, then again', async (rules, secrets, dealt) => {
    expect(await secretsOf(await scripted(secrets, rules), dealt.length)).toEqual(dealt);
  });

  test.each([
    ['repeats: false', 'RRGG'],
    ['', 'RGB'],
    ['extends: words', 'XXXXX'],
  ])('under %j, %s is an error that names it', async (rules, secret) => {
    await expect(playDialogue(await scripted(`[${secret}]`, rules), [])).rejects.toThrow(
      `"${secret}" is not legal`,
    );
  });

  test('an empty list is a config error', () => {
    expect(() => scripted('[]')).toThrow(/secrets must be a list/);
  });

  test('Hangman takes its words from them', async () => {
    expect(await secretsOf(await scripted('[otter, sea lion]'), 2, HangmanGame)).toEqual([
      'OTTER',
      'SEA LION',
    ]);
  });

  test('a puzzle takes its secret from them', async () => {
    const game = (await scripted('[OOPP]')).get(App);
    await game.open('mastermind', { puzzle: 'easy' });
    expect(game.view().secret.text).toBe('OOPP');
  });

  test('they pass through a plug-in that knows nothing of them', async () => {
    const file = configFile(
      'showSecret: true\nimplementations:\n  randomGenerator: [{ use: not-so-random, secrets: [OOPP] }, ./old.mjs]',
      { 'old.mjs': 'export default ({ base }) => ({ nextInt: (bound) => base.nextInt(bound) })' },
    );
    expect(await secretsOf(await createContainer(loadConfig({ file })), 1)).toEqual(['OOPP']);
  });
});

describe('playDialogue', () => {
  test('plays either game, and can play again on the same container', async () => {
    const container = await createContainer(loadConfig(), { secrets: ['RGBY', 'ox'] });
    expect(await playDialogue(container, ['RGBY', 'n'])).toMatch(/You win[^]*Won: 1/);
    expect(await playDialogue(container, ['o', 'x', 'n'], { game: 'hangman' })).toMatch(
      /OX[^]*Won: 1/,
    );
  });

  test('keeps a swap when the menu changes the rules', async () => {
    const modules = [
      new ContainerModule(({ rebind }) => void rebind(Feedback).to(api.TallyFeedback)),
    ];
    const container = await createContainer(loadConfig(), { secrets: ['RGBY'], modules });
    const numberOf = (label, output) =>
      [...output.matchAll(new RegExp(`^(\\d+)\\. ${label}`, 'gm'))].at(-1)[1];
    const lines = ['/menu'];
    for (const label of ['Settings', 'Guesses'])
      lines.push(numberOf(label, await playDialogue(container, lines)));
    expect(await playDialogue(container, [...lines, '12', 'RRGG'])).toMatch(
      /of 12[^]*Black: 1, White: 1/,
    );
  });
});

describe('a swap that cannot work says why', () => {
  const faces = (count) => [...'ABCDEFGH'.slice(0, count)].map((key) => ({ name: key, key }));

  test.each([
    ['three faces', api.Peg, { noun: 'letter', faces: faces(3) }, /Peg has 3 faces.*colours: 3/],
    ['eight faces', api.Peg, { noun: 'letter', faces: faces(8) }, /Peg has 8 faces.*colours: 8/],
    [
      'a Config',
      api.Config,
      loadConfig({ preset: 'super' }),
      /^Config .* cannot be rebound.*loadConfig/,
    ],
    ['Rules', api.Rules, { ...loadConfig(), pegs: 5 }, /Rules cannot be rebound.*loadConfig/],
    [
      'a key twice',
      api.Peg,
      { noun: 'letter', faces: [...faces(5), { name: 'Small a', key: 'a' }] },
      /The Peg is broken: two faces have the same key/,
    ],
    [
      'a number out of range',
      RandomGenerator,
      { nextInt: () => 6 },
      /RandomGenerator is broken: nextInt .* returned 6/,
    ],
  ])('%s', async (_, token, value, message) => {
    const bare = await containerFor();
    bare.rebind(token).toConstantValue(value);
    await expect(playDialogue(bare, [])).rejects.toThrow(message);
    const withModule = await createContainer(loadConfig(), { modules: [rebinding(token, value)] });
    await expect(playDialogue(withModule, [])).rejects.toThrow(message);
  });

  test.each([
    [
      'a score below 0',
      wrapPart(Feedback, (base) => ({ ...base, score: () => -1 })),
      /Feedback is broken: score .* returned -1/,
    ],
    [
      'a wrapper without its base',
      wrapPart(Feedback, () => ({ describe: String })),
      /Feedback .* no method score.*\.\.\.base/,
    ],
    ['a wrapper that returns nothing', wrapPart(api.Line, () => {}), /Line .* no method parse/],
    [
      'a dodge to half a row',
      wrapPart(api.Codemaker, (base) => ({
        makeSecret: () => base.makeSecret(),
        dodge: () => [0, 1],
      })),
      /Codemaker.dodge must return a row/,
    ],
  ])('%s', async (_, module, message) => {
    const container = await createContainer(loadConfig(), { modules: [module] });
    await expect(playDialogue(container, ['RGBY'])).rejects.toThrow(message);
  });

  test('an empty WordList', async () => {
    const modules = [rebinding(api.WordList, { words: [] })];
    const container = await createContainer(loadConfig(), { modules });
    await expect(playDialogue(container, [], { game: 'hangman' })).rejects.toThrow(
      /WordList is empty/,
    );
  });

  test('an empty WordList, for the daily puzzle', async () => {
    const modules = [rebinding(api.WordList, { words: [] })];
    const game = (await createContainer(loadConfig(), { modules })).get(HangmanGame);
    await expect(game.act({ type: 'daily' })).rejects.toThrow(/WordList is empty/);
  });

  test('wrapPart on a token that is no slot', () => {
    expect(() => wrapPart(api.Clock, (base) => base)).toThrow(/use rebind/);
  });

  test.each([
    ['ColourPeg', api.Peg],
    ['WordsLine', api.Line],
    ['MarksFeedback', Feedback],
    ['StandardErrorChecker', api.ErrorChecker],
    ['StrictErrorChecker', api.ErrorChecker],
  ])('a subclass of %s without its decorator', async (name, token) => {
    const container = await containerFor();
    container.rebind(token).to(class Mine extends api[name] {});
    await expect(playDialogue(container, [])).rejects.toThrow(/^Mine .*@injectFromBase\(\)/);
  });
});

test('a Wording can be spread, as the five parts can', async () => {
  const container = await createContainer(loadConfig(), { secrets: ['RGBY'] });
  const base = container.get(api.Wording);
  const say = (key, values) => base.say(key, values).toUpperCase();
  container.rebind(api.Wording).toConstantValue({ ...base, say });
  expect(await playDialogue(container, ['RGBY', 'n'])).toContain('YOU WIN');
});

test('a generator that is bound by its class runs on from round to round', async () => {
  const container = await containerFor({ showSecret: true });
  container.rebind(RandomGenerator).to(NotSoRandomGenerator).inSingletonScope();
  expect(await secretsOf(container, 3)).toEqual(['RGBY', 'OPRG', 'BYOP']);
});

test('one class wraps a part in YAML and in a test, and wrappers stack', async () => {
  const file = configFile('implementations:\n  feedback: ./starred.mjs', {
    'starred.mjs': `import { Feedback, inject } from 'mastermind';
      export default class Starred {
        constructor(base) { Object.assign(this, base, { describe: (reply) => '*' + base.describe(reply) }); }
      }
      inject(Feedback)(Starred, undefined, 0);`,
  });
  class Starred {
    constructor(base) {
      Object.assign(this, base, { describe: (reply) => `*${base.describe(reply)}` });
    }
  }
  api.inject(Feedback)(Starred, undefined, 0);
  const modules = [wrapPart(Feedback, Starred), wrapPart(Feedback, Starred)];
  const container = await createContainer(loadConfig({ file }), { secrets: ['RGBY'], modules });
  expect(await playDialogue(container, ['RPPP'])).toMatch(/^\*{3}Black$/m);
});

test('the example of the game slot refuses hints, and its rounds count under the same label', async () => {
  const dataFolder = tempFolder();
  const config = loadConfig({
    overrides: { implementations: { game: example('no-hints-game.js') } },
  });
  const container = await createContainer(config, { secrets: ['RGBY'], dataFolder });
  expect(await playDialogue(container, ['/hint', 'RGBY', 'n'])).toContain('No hints today.');
  expect(JSON.parse(readFileSync(`${dataFolder}/rounds.jsonl`, 'utf8')).rules).toBe(
    '4 pegs, 6 colours, 10 guesses',
  );
});

test('the helpers read and make the replies of the built-ins', async () => {
  const scoreBy = async (feedback) =>
    (await containerFor({ implementations: { feedback } }))
      .get(Feedback)
      .score([0, 1, 2, 3], [0, 2, 5, 5]);
  const [counts, marks] = [{ exact: 1, partial: 1 }, ['exact', 'partial', 'none', 'none']];
  expect([
    api.unpackCounts(await scoreBy('marks'), 4),
    api.unpackMarks(await scoreBy('positional'), 4),
  ]).toEqual([counts, marks]);
  expect([api.packCounts(counts, 4), api.packMarks(marks)]).toEqual([
    await scoreBy('marks'),
    await scoreBy('positional'),
  ]);
});

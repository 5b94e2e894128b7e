import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { PRESETS } from '../../src/config/keys.js';
import { writeConfig } from '../../src/config/write.js';
import { packageFile } from '../../src/core/package-file.js';
import { loadConfig } from '../../src/index.js';
import { mastermind } from '../support/cli.js';
import { configFile, tempFolder } from '../support/files.js';

const rulesOf = (config) => ({
  ...config,
  source: undefined,
  readings: undefined,
  hintStrategy: undefined,
});
const load = (yaml, others) => rulesOf(loadConfig({ file: configFile(yaml, others) }));
const keysOf = (yaml) =>
  load(yaml)
    .colours.map(({ key }) => key)
    .join('');

describe('however the file was saved', () => {
  const yaml = 'pegs: 5\ncolours: [Grün, Rot, Café]\nplayers:\n  maker: human\n';
  test.each([
    ['BOM', `\ufeff${yaml}`],
    ['CRLF', yaml.replaceAll('\n', '\r\n')],
    ['CR', yaml.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${yaml}`, 'utf16le').swap16()],
    ['UTF-16 with no mark', Buffer.from(yaml, 'utf16le')],
    ['big-endian UTF-16 with no mark', Buffer.from(yaml, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(yaml, 'latin1')],
    ['decomposed accents', yaml.normalize('NFD')],
    ['no-break spaces', yaml.replaceAll(' ', '\u00a0')],
    ['document markers', `---\n${yaml}...\n`],
  ])('%s reads the same', (_, bytes) => expect(load(bytes)).toEqual(load(yaml)));
});

test('config check names the encoding of a file that is not Unicode', () => {
  const yaml = 'colours: [Grün, Rot]';
  const check = (bytes) =>
    mastermind('config check config.yaml', { cwd: dirname(configFile(bytes)) }).stdout;
  expect(check(Buffer.from(yaml, 'latin1'))).toContain('config.yaml: read as Windows-1252');
  expect(check(Buffer.from(yaml, 'utf16le'))).not.toContain('read as');
});

test.each(['"Hi\u00a0!"', "'Hi\u00a0!'"])('%s keeps its no-break space', (value) => {
  for (const space of [' ', '\u00a0'])
    expect(load(`messages:\n${space}welcome:${space}${value}`).messages.welcome).toBe('Hi\u00a0!');
});

test.each([
  ['<<: { colours: 3 }\nColors: 4', 'colours: 4'],
  ['<<: [{ Pegs: 3 }, { pegs: 5 }]', 'pegs: 3'],
  ['colors: 3', 'colours: [Red, Green, Blue]'],
  ['Pegs: 5', 'pegs: 5'],
  ['pegs: "5"', 'pegs: 5'],
  ['repeats: no', 'repeats: false'],
  ['repeats: Guesses_Only', 'repeats: guesses-only'],
  ['colours: Red, Green, Blue', 'colours: 3'],
  ['colours: Red, Green and Blue', 'colours: 3'],
  ['colours: "Red, Green\u00a0and\u00a0Blue"', 'colours: 3'],
  ['colours: Red; Green; Blue', 'colours: 3'],
  ['colours: Red, Green,\n  Blue', 'colours: 3'],
  ['colours: [“Red”, ‘Green’]', 'colours: 2'],
  ['show_secret: on', 'showSecret: true'],
  ['exclude: [[Red, Red, Red, Blue]]', 'exclude: RRRB'],
  [
    'implementations: { randomGenerator: NotSoRandom }',
    'implementations: { randomGenerator: not-so-random }',
  ],
  ['# nothing\n', 'extends: classic'],
  ['', 'players:\nmessages:\nexclude:'],
])('%j is read as %j', (typed, meant) => expect(load(typed)).toEqual(load(meant)));

test('text stays text', () => {
  expect(load('extends: bulls-and-cows\nexclude: [0123]').exclude).toEqual([[0, 1, 2, 3]]);
  expect(keysOf('colours: [R, Y, N]')).toBe('RYN');
  expect(load('feedbackLabels: { none: No }').feedbackLabels.none).toBe('No');
  expect(
    load('implementations: { randomGenerator: { use: seeded, seed: 007 } }').implementations
      .randomGenerator.options,
  ).toEqual({ seed: '007' });
});

test.each([
  ['[Purple, Pink]', 'PI'],
  ['[Blue, Black, Lime]', 'BAL'],
  ['[Blue, { name: Black, key: B }]', 'LB'],
  ['[Aa, Aaa]', 'AB'],
])('the colours %s get the keys %s', (colours, keys) =>
  expect(keysOf(`colours: ${colours}`)).toBe(keys),
);

test('extends merges maps by key, and replaces lists and slots whole', () => {
  const config = load('extends: unique\ncolours: 5\nfeedbackLabels: { partial: Grey }');
  expect(config).toMatchObject({
    repeats: 'guesses-only',
    feedbackLabels: { exact: 'Red', partial: 'Grey' },
  });
  expect(config.colours).toHaveLength(5);
});

test("a preset's exclusions are dropped when they no longer fit", () => {
  expect(load('extends: beginner').exclude).toEqual([[0, 0, 0, 0]]);
  expect(load('extends: beginner\npegs: 5').exclude).toEqual([]);
  expect(loadConfig({ preset: 'beginner', overrides: { pegs: 3 } }).exclude).toEqual([]);
});

test.each(['100% fun', 'a%2Fb', 'why? #1'])('a config in a folder called %j is read', (name) => {
  const file = join(tempFolder({ [`${name}/config.yaml`]: 'pegs: 3' }), name, 'config.yaml');
  expect(loadConfig({ file }).pegs).toBe(3);
});

test('paths are relative to the file', () => {
  const file = configFile('hangman: { words: lists/mine.txt }');
  expect(loadConfig({ file }).hangman.words).toBe(join(dirname(file), 'lists/mine.txt'));
});

test.each([
  ['classic', 4, 'RGBYOP', 10, true],
  ['beginner', 4, 'YBRG', 6, true],
  ['unique', 4, 'BKOWYRGP', 10, 'guesses-only'],
  ['super', 5, 'RGBYOPCW', 12, true],
  ['bulls-and-cows', 4, 'RGBYOPCWMT', 10, false],
])('the preset %s', (preset, pegs, keys, guesses, repeats) => {
  expect(loadConfig({ preset })).toMatchObject({ pegs, guesses, repeats });
  expect(keysOf(`extends: ${preset}`)).toBe(keys);
});

test.each(PRESETS)('%s reads back the same once it is written out', (preset) => {
  const config = loadConfig({ preset });
  for (const explained of [true, false])
    expect(load(writeConfig(config, explained))).toEqual(rulesOf(config));
});

test('a version 1 config that uses every key still opens whole', () => {
  const file = packageFile('test/fixtures/version-1/config.yaml');
  expect(load(readFileSync(file), { 'sky.png': '' })).toMatchObject({
    pegs: 3,
    colours: [{ key: 'R' }, { name: 'Sky', key: 'K', hex: '#87ceeb', symbol: '*' }, {}, {}],
    guesses: 7,
    repeats: 'guesses-only',
    leadingZero: false,
    exclude: [[0, 1, 2]],
    showSecret: true,
    save: false,
    feedbackLabels: { exact: 'Hit', partial: 'Near', none: 'Miss' },
    players: { maker: 'human', breaker: 'computer', alternate: true, strategy: 'entropy' },
    implementations: { line: { use: 'words' }, randomGenerator: { options: { seed: 'abc' } } },
    messages: { welcome: 'Hello', win: '{secret} in {number}' },
    hangman: { misses: 9, difficulty: 'hard', words: expect.stringMatching(/words\.txt$/) },
  });
});

test('extends takes files and presets in a list, and later ones win', () => {
  const config = load('extends: [beginner, ./family/rules.yaml]\nguesses: 7', {
    'family/rules.yaml': 'extends: ../more.yaml\npegs: 5\nhangman: { words: words.txt }',
    'more.yaml': 'pegs: 3\nrepeats: guesses-only\ncolours: 8\nguesses: 2',
  });
  expect(config).toMatchObject({
    pegs: 5,
    guesses: 7,
    repeats: 'guesses-only',
    messages: { start: "LET'S PLAY!" },
    hangman: { words: expect.stringMatching(/family.words\.txt$/) },
  });
});

test.each([
  'hangman: { words: null }\nmessages: { welcome: ~ }\npegs: ~',
  'messages:\n  <<: { welcome: Hi }\n  welcome: null',
])('%j sets nothing', (yaml) => expect(load(yaml)).toEqual(load('')));

test.each([
  '<<: [{ pegs: 3 }, { pegs: 5, guesses: 7 }]',
  '<<: { pegs: 3 }\n<<: { pegs: 5, guesses: 7 }',
  'messages: { welcome: &key pegs }\n<<: { pegs: 5 }\n*key : 3',
  '!!merge <<: { pegs: 3 }',
  'guesses: 7\n<<: { pegs: 3, guesses: 9 }',
  'messages: { welcome: &key pegs }\n*key : 3',
  'implementations:\n  line: &a { use: words }\n  peg: { <<: [*a], use: digit }',
])('%j is read as the yaml library reads it', (yaml) => {
  expect(load(yaml)).toEqual(load(JSON.stringify(parse(yaml, { merge: true, uniqueKeys: false }))));
});

test('a relative XDG folder is ignored', () => {
  const [cwd, HOME] = [
    tempFolder({ 'here/mastermind/config.yaml': 'pegs: 2' }),
    tempFolder({ '.config/mastermind/config.yaml': 'pegs: 3' }),
  ];
  const env = { HOME, XDG_CONFIG_HOME: 'here', MASTERMIND_HOME: '', MASTERMIND_CONFIG: '' };
  expect(mastermind('config show', { cwd, env }).stdout).toContain('pegs: 3');
});

test('an empty HOME does not lead into the current folder', () => {
  const cwd = tempFolder({ '.config/mastermind/config.yaml': 'pegs: 2' });
  const env = { HOME: '', MASTERMIND_HOME: '', MASTERMIND_CONFIG: '' };
  expect(mastermind('config show', { cwd, env }).stdout).toMatch(
    /^# Rules from (?!.*mastermind-\w{6}\b)/,
  );
});

test.each(['1.10', '1.0', '007', '1e3', '7'])('the seed %s is the same as after --seed', (seed) => {
  const randomGenerator = { use: 'seeded', seed };
  expect(load(`implementations: { randomGenerator: { use: seeded, seed: ${seed} } }`)).toEqual(
    rulesOf(loadConfig({ overrides: { implementations: { randomGenerator } } })),
  );
});

test('an unknown phrase is reported at its line, and the file is used', () => {
  expect(load('messages:\n  helpHiint: x\n  welcome: Hi')).toMatchObject({
    messages: { welcome: 'Hi' },
    warnings: [expect.stringMatching(/:2:3: .*did you mean helpHint/)],
  });
  expect(load('language: ./fr.yaml', { 'fr.yaml': 'locale: fr\nrowSkill: x' }).warnings).toEqual([
    expect.stringMatching(/fr\.yaml:2:1: Unknown phrase "rowSkill"/),
  ]);
});

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { PRESETS } from '../../src/config/files.js';
import { writeConfig } from '../../src/config/write.js';
import { loadConfig } from '../../src/index.js';
import { configFile } from '../support/files.js';

const rulesOf = (config) => ({ ...config, source: undefined });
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
    ['Latin-1', Buffer.from(yaml, 'latin1')],
    ['decomposed accents', yaml.normalize('NFD')],
    ['no-break spaces', yaml.replaceAll(' ', '\u00a0')],
    ['document markers', `---\n${yaml}...\n`],
  ])('%s reads the same', (_, bytes) => expect(load(bytes)).toEqual(load(yaml)));
});

test.each([
  ['colors: 3', 'colours: [Red, Green, Blue]'],
  ['Pegs: 5', 'pegs: 5'],
  ['pegs: "5"', 'pegs: 5'],
  ['repeats: no', 'repeats: false'],
  ['repeats: Guesses_Only', 'repeats: guesses-only'],
  ['colours: Red, Green, Blue', 'colours: 3'],
  ['colours: Red, Green and Blue', 'colours: 3'],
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
  const file = new URL('../fixtures/version-1/config.yaml', import.meta.url);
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

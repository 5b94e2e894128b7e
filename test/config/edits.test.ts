// An edit does what it says, or is told.

import { expect, test } from '@jest/globals';
import { PRESETS } from '../../src/config/keys.js';
import { writeCommented } from '../../src/config/write-commented.js';
import { editionIn } from '../../src/container/game-factory.js';
import { omit } from '../../src/core/lists.js';
import { HangmanGame, createContainer, loadConfig } from '../../src/index.js';
import { presetOfLabel } from '../../src/session/rules/presets.js';
import { command } from '../support/cli.js';
import { configFile } from '../support/files.js';
import { startGame } from '../support/game.js';

const SHIPPED = writeCommented(loadConfig(), {
  schema: 'config.schema.json',
  command: 'mastermind',
});
const load = (yaml) => loadConfig({ file: configFile(yaml) });
const play = async (yaml, options, token) =>
  startGame(await createContainer(load(yaml), options), token);
const withPreset = (name) => SHIPPED.replace('# preset: classic', `preset: ${name}`);

test.each(PRESETS)('preset: %s in the shipped file is that preset', (preset) => {
  const rules = (config) => omit(config, 'source', 'warnings');
  expect(rules(load(withPreset(preset)))).toEqual(rules(loadConfig({ preset })));
});

test('a changed line holds on top of a preset, and play names those that gave way', async () => {
  const file = configFile(withPreset('super').replace('guesses: 10', 'guesses: 7'));
  const { stdout, stderr } = await command(['--config', file]);
  expect(stdout).toMatch(/5 pegs[^]*Guess 1 of 7/);
  expect(stderr).toMatch(
    /^The preset replaces pegs \(line \d+\) and colours \(line \d+\) of config.yaml. To keep one, delete the comment[^\n]*\n$/,
  );
});

test.each([
  ['two lines', 'preset: kids\npegs: 4', { pegs: 4 }],
  [
    'a line without its comment',
    withPreset('kids').replace(/^pegs: 4.*/m, 'pegs: 4'),
    { pegs: 4, guesses: 9 },
  ],
  [
    'a count',
    withPreset('bulls-and-cows').replace(/^colours: \[.*?\]/m, 'colours: 6'),
    { colours: { length: 6 } },
  ],
])('under a preset, a default that was typed holds: %s', (_, yaml, rules) => {
  const { pegs, guesses, colours, warnings = [] } = load(yaml);
  expect({ pegs, guesses, colours: { length: colours.length } }).toMatchObject(rules);
  expect(warnings.join()).not.toContain('overrides');
});

test('a file of the first release that undoes its preset says so', () => {
  const old = SHIPPED.replace(/ +# .*/g, '');
  expect(load(`preset: super\n${old}`).warnings).toEqual([
    expect.stringMatching(/overrides super .*remove those lines/),
  ]);
});

test('colours: 1-9 is nine digits', () => {
  expect(
    load('colours: 1-9')
      .colours.map(({ key }) => key)
      .join(''),
  ).toBe('123456789');
});

test.each([
  ['feedbackLabels: { none: "" }', 'Write a word or a sign'],
  ['codes: [cat, dog]', '{ secrets: [cat, dog] }'],
  ['rounds: 3\nplayers: { alternate: true }', 'even number'],
])('%s gets true advice', (yaml, advice) => {
  expect(() => load(yaml)).toThrow(advice);
});

test('extends in the shipped file points to preset, and in a file of its own says nothing', () => {
  expect(load(`extends: super\n${SHIPPED}`).warnings).toEqual([
    expect.stringContaining('write preset in place of extends'),
  ]);
  const { warnings, readings } = load('extends: words\npegs: 4\ncodes: { secrets: [bear, wolf] }');
  expect([warnings, readings]).toEqual([undefined, undefined]);
});

test('a short list makes a playable game that gives nothing away', async () => {
  const table = await play('extends: words\npegs: 3\ncodes: { secrets: [cat, dog, cow, pig] }');
  expect(table.view.table.faces).toHaveLength(26);
  expect(table.view.table.example).toBe('ABC');
  expect((await table.guess('hat')).ok).toBe(true);
});

test('a word is played without its accents', async () => {
  const table = await play('extends: words\ncodes: { secrets: [élève] }');
  await table.guess('eleve');
  expect(table.view.rows).toMatchObject([{ text: 'ÉLÈVE', won: true }]);
});

test('Hangman leaves a row of pegs to Mastermind', async () => {
  const { view } = await play('showSecret: true', { secrets: ['RGBY'] }, HangmanGame);
  expect(view.secret).not.toBe('RGBY');
});

test.each([
  ['colours: [0, 1]\nimplementations: { peg: digit }', [{ key: '0' }, { key: '1' }]],
  ['colours: ["#ff0000", "#0F0"]', [{ hex: '#ff0000' }, { hex: '#00ff00' }]],
  ['```yaml\ncolours: [Red, Blue]\n```', [{ key: 'R' }, { key: 'B' }]],
])('%j gives those pegs', async (yaml, faces) => {
  expect((await play(yaml)).view.table.faces).toMatchObject(faces);
});

test('labels that the feedback does not use get a warning', () => {
  expect(
    load('feedbackLabels: { exact: Hit }\nimplementations: { feedback: counts }').warnings,
  ).toEqual([expect.stringContaining('no effect')]);
});

test.each([
  ['# Mine\n\n preset: super\n\npegs: 4', /:3:1: .*first key is indented.*remove the space/],

  ['implementations:\n  feedback: tally.', /Unknown feedback "tally\.": did you mean tally\?/],
  ['feedbackLabels:\n  exact: *\n  partial: -', /exact: "\*"[^]*partial: "-"/],
])('%j gets true advice', (yaml, advice) => {
  expect(() => load(yaml)).toThrow(advice);
});

test('English words are said to be so in another language', async () => {
  expect((await command('--preset words --language de')).stdout).toContain(
    'Die Wörter sind englisch.',
  );
  expect((await command('--preset words')).stdout).not.toContain('English');
});

test.each(PRESETS)('the label of %s is known as that preset', async (preset) => {
  const edition = editionIn(await createContainer(loadConfig({ preset })), 'mastermind');
  expect(presetOfLabel(edition.label())).toBe(preset);
});

test("with a preset, a file's own lines still hold over what it extends", () => {
  const file = configFile('preset: mini\nextends: ./base.yaml\npegs: 4\nguesses: 10', {
    'base.yaml': 'pegs: 5\nguesses: 20\nrepeats: false',
  });
  expect(loadConfig({ file })).toMatchObject({ pegs: 4, guesses: 10, repeats: false });
});

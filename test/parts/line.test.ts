import { expect, test } from '@jest/globals';
import { fc } from '../support/properties.js';
import { Line } from '../../src/index.js';
import { containerFor } from '../support/game.js';

const lineOf = async (settings) => (await containerFor(settings)).get(Line);

test.each([
  'RGBY',
  'ＲＧＢＹ',
  'r g b y',
  'R,G,B,Y',
  'red green blue yellow',
  'RGBY\r',
  ' Red, g BY ',
])('%j is RGBY to both lines', async (text) => {
  for (const line of ['letters', 'words']) {
    expect((await lineOf({ implementations: { line } })).parse(text).value).toEqual([0, 1, 2, 3]);
  }
});

test.each([
  ['letters', 'RGBY'],
  ['words', 'Red Green Blue Yellow'],
])('%s writes %s', async (line, text) => {
  expect((await lineOf({ implementations: { line } })).format([0, 1, 2, 3])).toBe(text);
});

const PALETTES = [
  ['colour', 26],
  ['colour', ['Blue', 'Black', 'Light Blue', 'Light', 'Grün']],
  ['colour', ['Red', 'Ebony', 'Denim']],
  ['digit', 10],
  ['digit', 9],
  ['symbol', ['🍎', '👍🏽', '❤️', '★', '猫', 'Fish']],
];

test.each(PALETTES)('%s pegs %j make a round trip', async (peg, colours) => {
  for (const [name, pegs] of [
    ['letters', 1],
    ['letters', 3],
    ['words', 3],
    ['words', 20],
  ]) {
    const line = await lineOf({ pegs, colours, implementations: { peg, line: name } });
    const code = fc.array(fc.nat((colours.length ?? colours) - 1), {
      minLength: pegs,
      maxLength: pegs,
    });
    fc.assert(
      fc.property(code, (row) => void expect(line.parse(line.format(row)).value).toEqual(row)),
    );
  }
});

test('an unknown peg is named, with the ones that exist', async () => {
  const line = await lineOf({});
  expect(line.parse('RGBZ').error).toBe('"Z" is not one of the colours (R G B Y O P).');
  expect(line.parse('red grean blue red').error).toContain('If you meant Green');
});

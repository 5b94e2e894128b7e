import { expect, test } from '@jest/globals';
import { Line, Peg, createContainer, loadConfig } from '../../src/index.js';

const containerFor = (overrides) => createContainer(loadConfig({ overrides }));
const facesOf = async (colours, peg = 'colour') =>
  (await containerFor({ colours, implementations: { peg } })).get(Peg).faces;
const keysOf = async (...settings) => (await facesOf(...settings)).map(({ key }) => key).join('');

test.each([
  ["the loser of a clash takes nobody's first letter", ['Blue', 'Black', 'Lime'], 'BAL'],
  ['a key that is given is not handed out', ['Red', { name: 'Blue', key: 'R' }], 'ER'],
  ["a key is never another colour's name", ['Red', 'R'], 'ER'],
  ['a letter need not be Latin', ['Белый', 'Синий'], 'БС'],
])('%s', async (_, colours, keys) => {
  expect(await keysOf(colours)).toBe(keys);
});

test.each([
  ['digit', 9, '123456789'],
  ['digit', 10, '0123456789'],
  ['letter', ['X', 'Y', 'Z'], 'XYZ'],
  ['letter', ['X', 'Yellow', 'Z'], 'ABC'],
])('%s pegs for %j are typed as %s', async (peg, colours, keys) => {
  expect(await keysOf(colours, peg)).toBe(keys);
});

test.each([
  ['red', '#d92f35'],
  ['Light-Blue', '#add8e6'],
  ['Grün', '#2fa44f'],
  ['gruen', '#2fa44f'],
  [{ name: 'Red', hex: '#010203' }, '#010203'],
])('%j has the shade %s', async (colour, hex) => {
  expect((await facesOf([colour, 'White']))[0].hex).toBe(hex);
});

test('an unknown name gets the muted shade furthest from the others', async () => {
  const [, first, second] = (await facesOf(['Black', 'Cat', 'Dog'])).map(({ hex }) => hex);
  expect(first).toBe('#d8d8d8');
  expect(second).not.toBe(first);
});

test('a symbol is written as itself, and read without its emoji selector', async () => {
  const settings = { pegs: 2, colours: ['❤️', 'Fish'], implementations: { peg: 'symbol' } };
  const line = (await containerFor(settings)).get(Line);
  expect(line.format([0, 1])).toBe('❤️F');
  expect(line.parse('\u2764f').value).toEqual([0, 1]);
});

test('colours that a translation would give one name keep their own', async () => {
  const settings = { language: 'de', colours: ['Red', 'Rot'], implementations: { line: 'words' } };
  expect((await containerFor(settings)).get(Line).format([0, 1])).toBe('Red Rot');
});

test('a row of capitals is not taken for a misspelt name', async () => {
  expect((await containerFor({})).get(Line).parse('BLUR').error).not.toContain('If you meant');
});

test("where a rebound peg's faces share a spelling, it means the first", async () => {
  const container = await containerFor({ pegs: 1, colours: 2 });
  const faces = ['a', 'b'].map((key) => ({ name: 'Star', key }));
  container.rebind(Peg).toConstantValue({ noun: 'star', faces });
  expect(container.get(Line).parse('star').value).toEqual([0]);
});

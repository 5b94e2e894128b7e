// Nothing of a teacher's file is cut, dropped or dealt as a word in silence.
import { expect, test } from '@jest/globals';
import { ENGLISH } from '../../src/config/catalogues.js';
import { openWordList } from '../../src/hangman/word-list.js';
import { tempFile } from '../support/files.js';
import { hangmanWith } from '../support/game.js';
import { command } from '../support/cli.js';

const open = (text, name = 'words.txt') =>
  openWordList({ words: tempFile(name, text.replaceAll(' / ', '\n')) }, ENGLISH);

test.each([
  ['otter: swims / theme: an idea / mole: digs', ['OTTER swims', 'THEME an idea', 'MOLE digs']],
  ['Easy come, easy go. / No pain, no gain.', ['EASY COME, EASY GO.', 'NO PAIN, NO GAIN.']],
  [
    'Mamma Mia! / Mr. Bean / Lilo & Stitch / Apollo 13 / Frozen',
    ['MAMMA MIA!', 'MR. BEAN', 'LILO & STITCH', 'APOLLO 13', 'FROZEN'],
  ],
  [
    'Category: Birds / heron / robin / Category: Fish / trout',
    ['HERON Birds', 'ROBIN Birds', 'TROUT Fish'],
  ],
  [
    'Animals: / otter, heron, mole / Fruit: / apple, pear, plum',
    ['OTTER Animals', 'HERON Animals', 'MOLE Animals', 'APPLE Fruit', 'PEAR Fruit', 'PLUM Fruit'],
  ],
  [
    'Easy,Medium,Hard / cat,garden,rhythm / dog,pencil,sphinx',
    ['CAT Easy', 'GARDEN Medium', 'RHYTHM Hard', 'DOG Easy', 'PENCIL Medium', 'SPHINX Hard'],
  ],
  [
    '"apple" , "a fruit, red" / "otter" , "it swims, well"',
    ['APPLE a fruit, red', 'OTTER it swims, well'],
  ],
])('%s', (text, entries) => {
  const { words, clueOf } = open(text).value;
  expect(words.map((word) => `${word} ${clueOf(word) ?? ''}`.trim())).toEqual(entries);
});

test.each([
  ['Easy come, easy go / No pain, no gain', 'played whole, with its comma'],
  ['Apollo 13 / Rocky 2', 'the numbers were taken for counts'],
])('%s can be read in two ways, and says so', (text, doubt) => {
  expect(open(text).value.warnings).toEqual([expect.stringContaining(doubt)]);
});

test('a spreadsheet is to be saved as CSV', () => {
  expect(open('PK\x03\x04\0', 'words.xlsx').error).toContain('Save it as CSV');
});

test('signs and digits show from the start, and a person may type them in a secret', async () => {
  const table = await hangmanWith('Mr. Bean 2!');
  expect(table.view.pattern.map((shown) => shown ?? '_').join('')).toBe('__. ____ 2!');
  await table.act('word', 'mr bean 2');
  expect(table.view.ending.won).toBe(true);
  await table.act('custom');
  await table.act('new');
  expect((await table.act('secret', 'Apollo 13')).ok).toBe(true);
});

test('a whole word that differs from a miss only by a space is free', async () => {
  const table = await hangmanWith('otter');
  await table.act('word', 'sea lion');
  expect((await table.act('word', 'sealion')).ok).toBe(false);
  expect(table.view.missesLeft).toBe(5);
});

test('a chosen category is named', async () => {
  expect((await command('hangman --category animals')).stdout).toContain('Category: animals');
});

import { expect, test } from '@jest/globals';
import { ENGLISH } from '../../src/config/catalogues.js';
import { categoriesOf, openWordList } from '../../src/hangman/word-list.js';
import { tempFile } from '../support/files.js';

const read = (contents, name = 'words.txt', others = {}) =>
  openWordList({ words: tempFile(name, contents, others) }, ENGLISH);
const shown = ({ words, clueOf }) =>
  words.map((word) => [word, clueOf(word)].filter(Boolean).join('=')).join(' ');

test.each([
  ['Wort;Erklärung\nHund;bellt\nKatze;miaut', 'HUND=bellt KATZE=miaut'],
  ['Palabra;Significado\nperro;ladra', 'PERRO=ladra'],
  ['Word,Translation\ndog,Hund', 'DOG=Hund'],
  ['Word,Example,Clue 1\ndog,My dog is old,barks', 'DOG=barks'],
  ['Перевод;Слово\ncat;кошка', 'КОШКА=cat'],
  ['Vocabulary word,Student-friendly definition\nOtter,Swims\nMole,Digs', 'OTTER=Swims MOLE=Digs'],
  ['Word,Added,Points,Picture,Sense\notter,2024-09-01,3,otter.png,swims', 'OTTER=swims'],
  [
    'Timestamp,Your word,What is it?\n9/12/2024 10:01:22,otter,It swims well',
    'OTTER=It swims well',
  ],
  ['Word,Sense\n1. otter,swims, dives\nWord,Sense\n2. mole,digs', 'OTTER=swims, dives MOLE=digs'],
  ['Word,Sense\n[Pets],\ncat,\ndog,barks', 'CAT=Pets DOG=barks'],
  ['| Word | Sense |\n|---|:---|\n| otter | swims |', 'OTTER=swims'],
  ['word,clue\notter,"swims\nbadger,digs\nwalrus,"tusks"', 'OTTER=swims BADGER=digs WALRUS=tusks'],
  ['word,clue\notter,"swims\nbadger,"digs\nwalrus,"tusks', 'OTTER=swims BADGER=digs WALRUS=tusks'],
  ['[{"id":"w1","word":"otter","hintEn":"swims"}]', 'OTTER=swims'],
  ['[{"id":"w1","wort":"Hund","erklärung":"bellt"}]', 'HUND=bellt'],
  ['[{"word":"otter","hints":["swims","dives"]}]', 'OTTER=swims'],
  ['{"otter":{"hintEn":"swims"}}', 'OTTER=swims'],
  ['1 - otter\n2 - mole', 'OTTER MOLE'],
  ['1.otter\n2.mole', 'OTTER MOLE'],
  ['1 otter - swims\n2 mole - digs', 'OTTER=swims MOLE=digs'],
])('%j is read as %s, with no warning', (contents, expected) => {
  const list = read(contents).value;
  expect([shown(list), list.warnings]).toEqual([expected, []]);
});

test.each([
  ['English,Spanish\ndog,perro\ncat,gato', 'DOG=perro CAT=gato', 'column 1, starting at line 2'],
  [
    'Key term,What it means\nCell wall,Outer layer of a cell',
    'CELL WALL=Outer layer of a cell',
    'starting at line 2',
  ],
  [
    'word,a unit of language\notter,it swims\nmole,it digs',
    'OTTER=it swims MOLE=it digs',
    'starting at line 2',
  ],
  ['单词,释义\napple,苹果\npear,梨', 'APPLE=苹果 PEAR=梨', 'starting at line 2'],
  [
    'Tier;Was\nHund;Er bellt laut.\nIgel;Er sticht.',
    'HUND=Er bellt laut. IGEL=Er sticht.',
    'line 2',
  ],
  ['Tier;Animal\nHund;Dog', 'TIER=Animal HUND=Dog', 'starting at line 1'],
  ['answer,respuesta\ndog,perro', 'DOG=perro', 'starting at line 2'],
  ['My list,\nword,clue\notter,swims', 'OTTER=swims', 'starting at line 3'],
  ['Name:;\nListe 3;\nWort;Erklärung\nHund;bellt', 'HUND=bellt', 'starting at line 4'],
  ['Word,Clue,,Word,Clue\notter,swims,,fig,sweet', 'OTTER=swims', 'from column 1'],
  ['el perro\tthe dog\nla casa\tthe house', 'EL PERRO=the dog LA CASA=the house', 'column 1'],
  ['pets|cat\npets|dog\npets|rat', 'CAT=pets DOG=pets RAT=pets', 'from column 2'],
  ['AL,Alabama\nNY,New York', 'ALABAMA=AL NEW YORK=NY', 'from column 2'],
  ['plum      fruit\nsea otter   animal', 'PLUM=fruit SEA OTTER=animal', 'from column 1'],
  ['ice cream,dessert\notter,animal', 'ICE CREAM=dessert OTTER=animal', 'from column 1'],
  ['[["otter","swims"],["plum","fruit"]]', 'OTTER=swims PLUM=fruit', 'from column 1'],
  ['Parola\tTraduzione\tEsempio\ngatto\tcat\tIl gatto dorme.', 'GATTO=cat', 'clues were taken'],
  ['[{"word":"cat","de":"Katze","es":"gato"}]', 'CAT=Katze', 'from column "de"'],
  ['word,clue\notter,"swims\nmole,digs"', 'OTTER=swims mole,digs', 'join line 2'],
  ['Word,Sense\nANIMALS,\notter,swims', 'ANIMALS OTTER=swims', 'line 2 was taken for a word'],
  ['Spelling List\n\n1. otter\n2. plum', 'OTTER PLUM', 'line 1 was taken for a title'],
  ['Spelling words\notter\nplum', 'OTTER PLUM', 'line 1 was taken for a title'],
  ['Wort: Erklärung\nHund: bellt\nIgel: sticht', 'HUND=bellt IGEL=sticht', 'for a title'],
  ['mole\notter - it swims\nseal', 'MOLE OTTER - IT SWIMS SEAL', 'line 2 is played whole'],
  [
    'otter: swims\nmole: digs\nseal - dives',
    'OTTER=swims MOLE=digs SEAL - DIVES',
    'line 3 is played whole',
  ],
  ['Tales - One\nTales - Two', 'TALES - ONE TALES - TWO', 'line 1 is played whole'],
  ['Monday\notter\nplum', 'MONDAY OTTER PLUM', 'line 1 was taken for a word'],
  ['[\n"otter",\n\n"123"\n]', 'OTTER', 'line 4 skipped'],
])('%j is read as %s, and the player is told %j', (contents, expected, told) => {
  const list = read(contents).value;
  expect([shown(list), list.warnings]).toEqual([expected, [expect.stringContaining(told)]]);
});

test.each([
  'Wort;Art;Erklärung\nHund;Tier;bellt\nIgel;Tier;sticht',
  '[{"wort":"Hund","art":"Tier","sinn":"bellt"},{"wort":"Igel","art":"Tier","sinn":"sticht"}]',
])('in %j, what repeats is the category', (contents) => {
  expect(categoriesOf({ words: tempFile('words.txt', contents) }, ENGLISH)).toEqual(['Tier']);
  expect(shown(read(contents).value)).toBe('HUND=bellt IGEL=sticht');
});

test('the reading names a column that is not used', () => {
  expect(read('word,clue,example\ncat,purrs,My cat').value.reading).toContain(
    'nothing from column 3',
  );
});

test.each([
  ['[\n"otter",\n"plum",\n]', 4],
  ['[\n"otter"\n"plum",\n"fig"\n]', 3],
  ['[\n"otter",\n"plum,\n"fig"\n]', 3],
  ['[\n"otter",\n\nplum\n]', 4],
  ['[\n"otter",\n"plum"\n\n', 3],
  ['{"word":"otter"}\n\n{"word":"plum"}\n{"word" "fig"}\n{"word":"cat"}', 4],
])('the mistake in %j is on line %d', (contents, line) => {
  expect(read(contents).error).toContain(`not valid at line ${line}.`);
});

test.each([
  ['FORBIDDENWORD !\nNEEDAFFIX X', 'otter/S\noter/S!\nmol/X'],
  ['FLAG long\nFORBIDDENWORD ab', 'otter/xabx\noter/xxab'],
  ['FLAG num\nFORBIDDENWORD 1', 'otter/11\noter/2,1'],
  ['AF 2\nAF S # 1\nAF S! # 2\nFORBIDDENWORD !', 'otter/1\noter/2 po:noun'],
])('with the hunspell rules %j, no misspelling is dealt', (aff, stems) => {
  const { words, reading } = read(`2\n${stems}`, 'en.dic', { 'en.aff': aff }).value;
  expect(words).toEqual(['OTTER']);
  expect(reading).toContain('marks as no word');
});

test('a hunspell dictionary in an old encoding is refused, with a remedy that works', () => {
  const aff = { 'pl.aff': 'SET ISO8859-2' };
  const old = Buffer.from('2\n\xbf\xf3\xb3w/A\nkot', 'latin1');
  expect(read(old, 'pl.dic', aff).error).toContain('ISO8859-2, as its .aff file says');
  expect(read('2\nżółw/A\nkot', 'pl.dic', aff).value.words).toEqual(['ŻÓŁW', 'KOT']);
});

test('a long clue is cut between words, and shows that it was', () => {
  const { clueOf } = read(`otter: ${'swims well '.repeat(30)}`).value;
  expect(clueOf('OTTER')).toBe(`${'swims well '.repeat(18).trim()}…`);
});

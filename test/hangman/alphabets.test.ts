import { expect, test } from '@jest/globals';
import { HangmanGame } from '../../src/index.js';
import { containerFor, hangmanWith, startGame } from '../support/game.js';

const shown = ({ view }) => view.pattern.map((letter) => letter ?? '_').join(' ');

test.each([
  ['שלום', undefined, 'מ', '_ _ _ ם'],
  ['שָׁלוֹם', undefined, 'ש', `${'שָׁ'.normalize()} _ _ _`],
  ['사과', undefined, 'ㅅㅏ', 'ㅅ ㅏ _ _ ㅏ'],
  ['किताब', undefined, 'कब', 'कि _ ब'],
  ['cœur', undefined, 'oe', '_ O E _ _'],
  ['می\u200cروم', undefined, 'ی', '_ ی\u200c _ _ _'],
  ['col·legi', undefined, 'l', '_ _ L · L _ _ _'],
  ['coŀlegi', undefined, 'l', '_ _ L · L _ _ _'],
  ['año', undefined, 'n', '_ Ñ _'],
  ['añón', ['ñ'], 'no', '_ _ Ó N'],
  ['café', false, 'ea', '_ A _ _'],
  ['kirpi', ['İ'], 'ık', 'K _ _ _ _'],
  ['kirpi', ['İ'], 'i', '_ İ _ _ İ'],
  ['sıcaktı ki', undefined, 'ı', '_ I _ _ _ _ I   _ _'],
])('%s with foldAccents %j, after %s, shows %s', async (word, foldAccents, letters, expected) => {
  const table = await hangmanWith(word, { hangman: { foldAccents } });
  for (const letter of letters) expect(await table.guess(letter)).toMatchObject({ ok: true });
  expect(shown(table)).toBe(expected);
  await table.act('word', word);
  expect(table.view.ending.won).toBe(true);
});

test.each([
  ['їжак\nкіт', undefined, 'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ'],
  ['cœur', undefined, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'],
  ['año', ['Ñ'], 'ABCDEFGHIJKLMNÑOPQRSTUVWXYZ'],
  ['båt\nöl\nägg', false, 'ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ'],
  ['שלום', undefined, 'אבגדהוזחטיכלמנסעפצקרשת'],
])('the keyboard for %j is its own alphabet, in order', async (list, foldAccents, alphabet) => {
  expect((await hangmanWith(list, { hangman: { foldAccents } })).view.alphabet.join('')).toBe(
    alphabet,
  );
});

test('a letter of another alphabet is refused, and costs nothing', async () => {
  const table = await hangmanWith('кошка');
  expect((await table.guess('a')).error).toContain('not in this word');
  expect(table.view.missesLeft).toBe(6);
});

test('a Hebrew word runs right to left before any letter shows', async () => {
  expect((await hangmanWith('שלום')).view.isRightToLeft).toBe(true);
  expect((await hangmanWith('cat')).view.isRightToLeft).toBe(false);
});

test('the language chooses the words, and Spanish keeps Ñ apart', async () => {
  const start = async (overrides) =>
    (await startGame(await containerFor(overrides), HangmanGame)).view;
  expect((await start({ language: 'es' })).alphabet).toContain('Ñ');
  expect((await start({ language: 'es', hangman: { language: 'en' } })).alphabet).toHaveLength(26);
});

test('Spanish keeps Ñ apart in your own list, and adds no key to a Russian one', async () => {
  const table = await hangmanWith('año', { language: 'es' });
  await table.guess('n', 'ñ');
  expect(table.view).toMatchObject({ pattern: [null, 'Ñ', null], missed: ['N'] });
  expect((await hangmanWith('кот', { language: 'es' })).view.alphabet).toHaveLength(33);
});

test('a word with a middle dot fits a hint, and is found without the dot', async () => {
  const table = await hangmanWith('col·legi');
  expect((await table.act('hint')).value).toContain('the only word that fits');
  await table.act('word', 'collegi');
  expect(table.view).toMatchObject({ letters: 7, ending: { won: true } });
});

test.each([
  ['किताब', 'पानी'],
  ['แมว', 'ปลา'],
  ['կատու', 'շուն'],
  ['கடல்', 'மரம்'],
])('a list of only %s has the same keyboard as one of only %s', async (one, other) => {
  const { alphabet } = (await hangmanWith(one)).view;
  expect(alphabet).toEqual((await hangmanWith(other)).view.alphabet);
  expect(alphabet.length).toBeLessThan(60);
});

test('a short Chinese list gets other characters too, but not thousands', async () => {
  const { length } = (await hangmanWith('图书馆\n熊猫')).view.alphabet;
  expect(length).toBeGreaterThan(100);
  expect(length).toBeLessThanOrEqual(200);
});

test('a solved Korean word is shown as it is written', async () => {
  const [byLetter, byWord] = [await hangmanWith('사과'), await hangmanWith('사과')];
  await byLetter.guess(...'ㅅㅏㄱㅗ');
  await byWord.act('word', '사과');
  expect([shown(byLetter), shown(byWord)]).toEqual(['사 과', '사 과']);
});

test('a whole word in another alphabet is refused, and costs nothing', async () => {
  const table = await hangmanWith('strasse');
  expect((await table.act('word', 'кошка')).error).toContain('К is not in this word');
  expect(table.view).toMatchObject({ missesLeft: 6, wrongWords: [] });
  await table.act('word', 'straße');
  expect(table.view.ending.won).toBe(true);
});

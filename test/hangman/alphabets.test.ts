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

import { range } from '../core/lists.js';
import { fold, isGap, tidy } from './letters.js';

const ALPHABETS: readonly string[] = [
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  'ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ',
  'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
];
/** Roughly by frequency, for words in an alphabet that the list says nothing about. */
const COMMONEST = 'EARTINOLSC' + 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓ' + 'ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧ';
const BLOCK = 128;

export function commonestFirst(letters: readonly string[]): string[] {
  return [...new Set([...COMMONEST, ...letters])].filter((letter) => letters.includes(letter));
}

function lettersIn(text: string): string[] {
  const characters = [...new Set(text)].filter((letter) => letter !== '\n' && !isGap(letter));
  return [...new Set(fold(characters.join('')))].sort();
}

/** The letters of a tidy text, filled out to whole alphabets where we know them. */
export function alphabetOf(text: string): string[] {
  // One Latin letter brings all the others, and a long list is mostly those.
  const letters = lettersIn(text.replace(/[A-Z][A-Z '-]*/g, 'A'));
  const known = ALPHABETS.filter((alphabet) => letters.some((letter) => alphabet.includes(letter)));
  return [...new Set([...known.join(''), ...letters])];
}

/**
 * The keyboard for one word. Adding just the letters that the list lacks would give the word
 * away, so each brings its neighbours in Unicode along.
 */
export function keyboardFor(word: string, listAlphabet: readonly string[]): readonly string[] {
  const letters = lettersIn(word);
  if (letters.every((letter) => listAlphabet.includes(letter))) return listAlphabet;
  const isRare = (letter: string): boolean => !ALPHABETS.join('').includes(letter);
  return alphabetOf(word + letters.filter(isRare).map(neighboursOf).join(''));
}

function neighboursOf(letter: string): string {
  const first = Math.floor(letter.codePointAt(0)! / BLOCK) * BLOCK;
  const block = range(BLOCK).map((offset) => String.fromCodePoint(first + offset));
  return tidy(
    block.filter((other) => /[\p{L}\p{M}]/u.test(other) && !/[ªµº]/.test(other)).join(' '),
  );
}

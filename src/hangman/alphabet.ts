import { type HangmanRules, lettersApart } from '../config/hangman.js';
import { range } from '../core/lists.js';
import { inAlphabeticalOrder } from '../core/text.js';
import { type Token, token } from '../core/token.js';
import { tidy } from '../word-files/tidy.js';
import { HANGUL_LETTERS } from './hangul.js';
import { isGap } from './letters.js';
import type { Spelling } from './spelling.js';
import type { WordList } from './word-list.js';

const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** For each script, its alphabets in their own order. The first that has all of a list's letters serves. */
const SCRIPTS: readonly (readonly [RegExp, readonly string[]])[] = [
  [/[A-Z\u00c0-\u024f\u1e00-\u1eff]/, [LATIN]],
  [/[\u0370-\u03ff]/, ['ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ']],
  [
    /[\u0400-\u052f]/,
    [
      'АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ',
      'АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
      'АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ',
      'АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ',
      'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ',
    ],
  ],
  [/[\u05d0-\u05ea]/, ['אבגדהוזחטיכלמנסעפצקרשת']],
  [/[\u0620-\u06d3]/, ['ابتثجحخدذرزسشصضطظعغفقكلمنهوي', 'ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی']],
  [/[\u3131-\u3163]/, [HANGUL_LETTERS]],
];

/** Letters that tell of a language whose order is not the usual one. */
const ORDERS: readonly (readonly [RegExp, string])[] = [
  [/İ/, 'tr'],
  [/[ÆØ]/, 'da'],
  [/Å/, 'sv'],
  [/[پچژگکی]/, 'fa'],
];

/** Roughly by frequency, for words in an alphabet that the list says nothing about. */
const COMMONEST = 'EARTINOLSC' + 'ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓ' + 'ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧ';
const BLOCK = 128;

export function commonestFirst(letters: readonly string[]): string[] {
  return [...new Set([...COMMONEST, ...letters])].filter((letter) => letters.includes(letter));
}

/** The keys of a text in their order, filled out to whole alphabets where we know them. */
function alphabetOf(keys: string): string[] {
  // One Latin letter brings all the others, and a long list is mostly those.
  let letters = [...new Set(keys.replace(/[A-Z][A-Z '\n-]*/g, 'A'))].filter(
    (letter) => letter !== '\n' && !isGap(letter),
  );
  const known = SCRIPTS.flatMap(([script, alphabets]) => {
    const used = letters.filter((letter) => script.test(letter));
    letters = letters.filter((letter) => !used.includes(letter));
    if (used.length === 0) return [];
    const lacking = (alphabet: string): string[] =>
      used.filter((letter) => !alphabet.includes(letter));
    const nearest = alphabets.reduce((best, each) =>
      lacking(each).length < lacking(best).length ? each : best,
    );
    return lacking(nearest).length === 0
      ? [...nearest]
      : collated([...nearest, ...lacking(nearest)]);
  });
  return [...known, ...collated(letters)];
}

function collated(letters: readonly string[]): string[] {
  return inAlphabeticalOrder(letters, ORDERS.find(([tell]) => tell.test(letters.join('')))?.[1]);
}

/**
 * The keyboard for one word. Adding just the letters that the list lacks would give the word
 * away, so one that is in no known alphabet brings its neighbours in Unicode along.
 */
export function keyboardFor(
  keys: string,
  listAlphabet: readonly string[],
  spelling: Spelling,
): readonly string[] {
  const letters = [...new Set(keys)].filter((letter) => !isGap(letter));
  if (letters.every((letter) => listAlphabet.includes(letter))) return listAlphabet;
  const isRare = (letter: string): boolean =>
    !SCRIPTS.some(([, alphabets]) => alphabets.join('').includes(letter));
  return alphabetOf(keys + spelling.keysOf(letters.filter(isRare).map(neighboursOf).join(' ')));
}

function neighboursOf(letter: string): string {
  const first = Math.floor(letter.codePointAt(0)! / BLOCK) * BLOCK;
  const block = range(BLOCK).map((offset) => String.fromCodePoint(first + offset));
  return tidy(block.filter((other) => /\p{L}/u.test(other) && !/[ªµº]/.test(other)).join(' '));
}

export function isRightToLeft(keys: string): boolean {
  return /[\u0590-\u08ff]/.test(keys);
}

/** The letters that can be guessed, under the word list in force. */
export const Alphabet: Token<readonly string[]> = token('Alphabet');

/** A letter that is kept apart is always there, or its key would give a word away. */
export function alphabetFor(
  rules: HangmanRules,
  { words }: WordList,
  spelling: Spelling,
): readonly string[] {
  const apart = lettersApart(rules);
  const always = apart === 'all' ? '' : tidy(apart.join('\n'));
  return alphabetOf(spelling.keysOf(`${words.join('\n')}\n${always}`));
}

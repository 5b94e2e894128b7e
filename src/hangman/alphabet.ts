import { type HangmanRules, lettersApart } from '../config/hangman.js';
import { range } from '../core/lists.js';
import { inAlphabeticalOrder } from '../core/text.js';
import { SCRIPTS, nearestAlphabet } from '../word-files/alphabets.js';
import { tidy } from '../word-files/tidy.js';
import { isGap } from './letters.js';
import type { Spelling } from './spelling.js';
import type { WordList } from './word-list.js';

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
const MAX_KEYS = 200;

export function commonestFirst(letters: readonly string[]): string[] {
  return [...new Set([...COMMONEST, ...letters])].filter((letter) => letters.includes(letter));
}

/** The keys of a text in their order, filled out so that they give no word away. */
function alphabetOf(keys: string): string[] {
  // One Latin letter brings all the others, and a long list is mostly those.
  let letters = [...new Set(keys.replace(/[A-Z][A-Z '\n-]*/g, 'A'))].filter(
    (letter) => letter !== '\n' && !isGap(letter),
  );
  const known = SCRIPTS.flatMap(([script, alphabets]) => {
    const used = letters.filter((letter) => script.test(letter));
    letters = letters.filter((letter) => !used.includes(letter));
    if (used.length === 0) return [];
    const nearest = nearestAlphabet(alphabets, used);
    const lacking = used.filter((letter) => !nearest.includes(letter));
    return lacking.length === 0 ? [...nearest] : collated([...nearest, ...lacking]);
  });
  return [...known, ...collated(withNeighbours(letters, BLOCK))];
}

/**
 * For a script whose alphabet is not listed, its block in Unicode stands in. Chinese would fill
 * many blocks, so there they are made smaller until the keyboard can be used.
 */
function withNeighbours(letters: readonly string[], size: number): readonly string[] {
  const isUnlisted = (letter: string): boolean =>
    /[\p{Lo}\p{Lu}]/u.test(letter) &&
    !/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}]/u.test(letter);
  if (letters.length === 0 || letters.length >= MAX_KEYS) return letters;
  const neighbours = letters
    .filter(isUnlisted)
    .flatMap((letter) => [...neighboursOf(letter, size)]);
  const all = [...new Set([...letters, ...neighbours.filter(isUnlisted)])];
  return all.length <= MAX_KEYS || size === 1 ? all : withNeighbours(letters, size / 2);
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
  const neighbours = letters.filter(isRare).map((letter) => neighboursOf(letter, BLOCK));
  return alphabetOf(keys + spelling.keysOf(neighbours.join(' ')));
}

function neighboursOf(letter: string, size: number): string {
  const first = Math.floor(letter.codePointAt(0)! / size) * size;
  const block = range(size).map((offset) => String.fromCodePoint(first + offset));
  return tidy(block.filter((other) => /\p{L}/u.test(other) && !/[ªµº]/.test(other)).join(' '));
}

export function isRightToLeft(keys: string): boolean {
  return /[\u0590-\u08ff]/.test(keys);
}

/** A letter that is kept apart is always there with its script, or its key would give a word away. */
export function alphabetFor(
  rules: HangmanRules,
  { words }: WordList,
  spelling: Spelling,
): readonly string[] {
  const apart = lettersApart(rules);
  const keys = spelling.keysOf(words.join('\n'));
  const always = [...(apart === 'all' ? '' : spelling.keysOf(tidy(apart.join(''))))].filter(
    (letter) => SCRIPTS.some(([script]) => script.test(letter) && script.test(keys)),
  );
  return alphabetOf(keys + always.join(''));
}

import { type HangmanRules, lettersApart, namesTurkishLetter } from '../config/hangman.js';
import { type Result, fail, ok } from '../core/result.js';
import { narrowed, quoted } from '../core/text.js';
import { looksTurkish, tidy } from '../word-files/tidy.js';
import type { Wording } from '../wording/wording.js';
import { lettersOfSyllable } from '../word-files/hangul.js';
import { checkWord, shortened } from './letters.js';
import type { WordList } from './word-list.js';

/** A stroke is an accent too, but Unicode does not take it apart. */
const STROKED: Readonly<Record<string, string>> = { Ø: 'O', Ł: 'L', Đ: 'D', Ħ: 'H' };
const LIGATURES: Readonly<Record<string, string>> = { Œ: 'OE', Ĳ: 'IJ', Ŀ: 'L·' };
/** The form that a Hebrew letter takes at the end of a word is the same letter. */
const FINAL_FORMS: Readonly<Record<string, string>> = { ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
/** Latin, Greek, and alif with a hamza or madda. Й is no accented И. */
const ACCENTED = /[\u00c0-\u024f\u0370-\u03ff\u1e00-\u1fff\u0622\u0623\u0625]/g;

const isPlain = (text: string): boolean => /^[\n -~]*$/.test(text);

/** What the letters of a word are, and which guess finds each. */
export class Spelling {
  private readonly isTurkish: boolean;
  /** The accented letters that are letters of their own, or all of them. */
  private readonly apart: readonly string[] | 'all';

  constructor(
    rules: HangmanRules,
    { words }: WordList,
    private readonly wording: Wording,
  ) {
    const apart = lettersApart(rules);
    this.isTurkish = namesTurkishLetter(rules) || looksTurkish(words);
    this.apart =
      apart === 'all'
        ? apart
        : [...apart.map((letter) => tidy(letter)), ...(this.isTurkish ? ['İ'] : [])];
  }

  /** A tidy word's letters and gaps as they are guessed. */
  cellsOf(word: string): string[] {
    return writtenCells(spelledOut(word));
  }

  /** The letters that guess a tidy text: one code point for each of its cells. */
  keysOf(text: string): string {
    if (isPlain(text)) return text;
    const { apart } = this;
    const keys = spelledOut(text)
      .replace(/(?<=.)[\p{M}\p{Join_Control}]+/gu, '')
      .replace(/[ךםןףץ]/g, (final) => FINAL_FORMS[final]!);
    if (apart === 'all') return keys;
    return keys.replace(ACCENTED, (letter) => {
      const bare = letter.normalize('NFD').charAt(0);
      return apart.includes(letter)
        ? letter
        : apart.includes(bare)
          ? bare
          : (STROKED[bare] ?? bare);
    });
  }

  parseWord(text: string): Result<string> {
    const word = tidy(shortened(text.trim()), this.isTurkish).trim();
    const fault = checkWord(word, this.wording);
    return fault ? fail(fault) : ok(word);
  }

  parseLetter(text: string): Result<string> {
    const { wording } = this;
    const letter = this.keysOf(tidy(shortened(narrowed(text).trim()), this.isTurkish));
    if (letter === '') return fail(wording.say('noLetterTyped'));
    if (!/^[A-Z]$/.test(letter) && !/^\p{L}+$/u.test(letter))
      return fail(wording.say('notALetter', { typed: quoted(text.trim()) }));
    return [...letter].length > 1 ? fail(wording.say('oneLetterOnly')) : ok(letter);
  }
}

/** A vowel sign or a point stays with its letter. A Korean syllable or a ligature is one cell. */
export function writtenCells(word: string): string[] {
  return isPlain(word) ? [...word] : (word.match(/.[\p{M}\p{Join_Control}]*/gu) ?? []);
}

function spelledOut(text: string): string {
  return text
    .replace(/[ŒĲĿ]/g, (ligature) => LIGATURES[ligature]!)
    .replace(/[가-힣]/g, lettersOfSyllable);
}

import type { Difficulty, HangmanRules } from '../config/hangman.js';
import { range } from '../core/lists.js';
import type { WordList } from './word-list.js';

/** Letters by how many entries of the shipped list contain them. */
const COMMONEST_FIRST = 'EARTINOLSCUDPMHGYBFVWKXQJZ';

/** By character code: a bit at the letter's place in that order. Every start grades the whole list. */
const BITS: readonly number[] = range(128).map((code) => {
  const place = COMMONEST_FIRST.indexOf(String.fromCharCode(code));
  return place < 0 ? 0 : 1 << place;
});

/** The misses of a player who tries letters from the commonest down, whatever shows. */
function missesInOrder(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= BITS[word.charCodeAt(at)] ?? 0;
  let misses = 32 - Math.clz32(letters);
  for (; letters !== 0; letters &= letters - 1) misses--;
  return misses;
}

/** The words of a list that the rules allow. */
export function poolOf(
  { words, category, difficulty }: HangmanRules,
  list: WordList,
): readonly string[] {
  const graded =
    words || category ? [] : list.words.filter((word) => difficultyOf(word) === difficulty);
  // A list that a test binds may have no word of that difficulty.
  return graded.length > 0 ? graded : list.words;
}

/** The limits cut the shipped list into rough thirds. */
export function difficultyOf(word: string): Difficulty {
  const misses = missesInOrder(word);
  return misses <= 8 ? 'easy' : misses <= 12 ? 'normal' : 'hard';
}

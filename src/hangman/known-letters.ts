import { GAPS, isGap } from './letters.js';
import type { Spelling } from './spelling.js';

/** All that the guesser knows. */
export interface KnownLetters {
  /** The word's letters and gaps, with `null` for each one still hidden. */
  readonly pattern: readonly (string | null)[];
  readonly tried: readonly string[];
  readonly missed: readonly string[];
  /** Whole words that were guessed in vain. Each is one miss. */
  readonly wrongWords: readonly string[];
}

export const NOTHING_KNOWN: KnownLetters = { pattern: [], tried: [], missed: [], wrongWords: [] };

export function knownLetters(
  word: string,
  { tried, wrongWords }: Pick<KnownLetters, 'tried' | 'wrongWords'>,
  spelling: Spelling,
): KnownLetters {
  const keys = [...spelling.keysOf(word)];
  return {
    pattern: spelling
      .cellsOf(word)
      .map((cell, at) => (isGap(keys[at]!) || tried.includes(keys[at]!) ? cell : null)),
    tried,
    missed: tried.filter((letter) => !keys.includes(letter)),
    wrongWords,
  };
}

export function isSolved({ pattern }: KnownLetters): boolean {
  return !pattern.includes(null);
}

export function missesOf({ missed, wrongWords }: KnownLetters): number {
  return missed.length + wrongWords.length;
}

/** Whether the keys of a word fit all that is known. */
export function wordMatcher(
  { pattern, tried, wrongWords }: KnownLetters,
  spelling: Spelling,
): (keys: string) => boolean {
  const blank = `[^${tried.join('')}${GAPS}]`;
  const shape = new RegExp(
    `^${pattern.map((shown) => (shown ? spelling.keysOf(shown) : blank)).join('')}$`,
    'u',
  );
  const wrong = wrongWords.map((word) => spelling.keysOf(word));
  return (keys) => shape.test(keys) && !wrong.includes(keys);
}

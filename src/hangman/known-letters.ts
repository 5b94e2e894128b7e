import { isGap } from './letters.js';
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
  const shown = pattern.map((cell) => cell && spelling.keysOf(cell));
  const wrong = wrongWords.map((word) => spelling.keysOf(word));
  const fitsAt = (key: string, at: number): boolean =>
    shown[at] ? key === shown[at] : !tried.includes(key) && !isGap(key);
  return (keys) => {
    // A key is one or two units long, so most words fail before they are taken apart.
    if (keys.length < shown.length || keys.length > 2 * shown.length) return false;
    let at = 0;
    for (const key of keys) if (at === shown.length || !fitsAt(key, at++)) return false;
    return at === shown.length && !wrong.includes(keys);
  };
}

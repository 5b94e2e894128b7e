import { fold, isGap } from './letters.js';

/** All that the guesser knows. */
export interface Puzzle {
  /** The word's characters, with `null` for each one still hidden. */
  readonly pattern: readonly (string | null)[];
  readonly tried: readonly string[];
  readonly missed: readonly string[];
}

export function puzzleOf(word: string, tried: readonly string[]): Puzzle {
  const letters = fold(word);
  return {
    pattern: [...word].map((shown) => (isGap(shown) || tried.includes(fold(shown)) ? shown : null)),
    tried,
    missed: tried.filter((letter) => !letters.includes(letter)),
  };
}

export function isSolved({ pattern }: Puzzle): boolean {
  return !pattern.includes(null);
}

import { GAPS, isGap } from './letters.js';
import type { Spelling } from './spelling.js';

/** All that the guesser knows. */
export interface Puzzle {
  /** The word's letters and gaps, with `null` for each one still hidden. */
  readonly pattern: readonly (string | null)[];
  readonly tried: readonly string[];
  readonly missed: readonly string[];
  /** Whole words that were guessed in vain. Each is one miss. */
  readonly wrongWords: readonly string[];
}

export const NO_PUZZLE: Puzzle = { pattern: [], tried: [], missed: [], wrongWords: [] };

export function puzzleOf(
  word: string,
  { tried, wrongWords }: Pick<Puzzle, 'tried' | 'wrongWords'>,
  spelling: Spelling,
): Puzzle {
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

export function isSolved({ pattern }: Puzzle): boolean {
  return !pattern.includes(null);
}

export function missesOf({ missed, wrongWords }: Puzzle): number {
  return missed.length + wrongWords.length;
}

/** Whether the keys of a word fit all that is known. */
export function testOf(
  { pattern, tried, wrongWords }: Puzzle,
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
